#include "parallel/system/file.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"
#include "parallel/system/platform.h"

namespace nqueens {
namespace {

struct stat statusOf(int descriptor) {
  struct stat status {};
  fstat(descriptor, &status);
  return status;
}

// A new file takes the lowest free descriptor. Were that a closed standard stream's, all that the process
// prints would go into the file.
int openAboveStandardStreams(const std::string& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

// Repeats a read or write that a signal interrupted, or that a non-blocking pipe put off.
template <class Transfer>
ssize_t patiently(int descriptor, short readiness, Transfer transfer) {
  while (true) {
    const ssize_t bytes = transfer();
    if (bytes >= 0 || (errno != EINTR && errno != EAGAIN)) return bytes;
    pollfd wanted{descriptor, readiness, 0};
    poll(&wanted, 1, -1);
  }
}

}  // namespace

File::File(const std::string& path, int flags, const std::string& name)
    : descriptor_(openAboveStandardStreams(path, flags)), owned_(true) {
  int error = descriptor_ < 0 ? errno : 0;
  name_ = name.empty() ? quote(path) : name;
  if (error == 0 && S_ISDIR(statusOf(descriptor_).st_mode)) {
    close(descriptor_);
    error = EISDIR;
  }
  if (error == EISDIR) throw InvalidInput(name_ + " is a folder; name a file");
  if (error != 0) throw InvalidInput("cannot open " + name_ + ": " + std::generic_category().message(error));
}

File::File(int descriptor, std::string name)
    : descriptor_(descriptor), owned_(false), name_(std::move(name)) {}

File::~File() {
  if (owned_) close(descriptor_);
}

void File::rewind() const {
  lseek(descriptor_, 0, SEEK_SET);
  peeked_.clear();
}

std::string_view File::peek(std::size_t size) const {
  for (std::string block(size, '\0'); peeked_.size() < size;) {
    const std::size_t filled = readOn(block);
    if (filled == 0) break;
    peeked_.append(block, 0, filled);
  }
  return std::string_view(peeked_).substr(0, size);
}

std::size_t File::read(std::span<char> buffer) const {
  if (peeked_.empty()) return readOn(buffer);
  const std::size_t copied = peeked_.copy(buffer.data(), buffer.size());
  peeked_.erase(0, copied);
  return copied;
}

std::size_t File::readOn(std::span<char> buffer) const {
  const ssize_t bytes =
      patiently(descriptor_, POLLIN, [&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
  if (bytes < 0) fail("read");
  return bytes;
}

std::optional<std::string> File::readAll(std::size_t limit) const {
  if (isRegular() && size() > limit) return std::nullopt;
  std::string bytes;
  std::string block(1 << 16, '\0');
  while (const std::size_t filled = read(block)) {
    if (bytes.append(block, 0, filled).size() > limit) return std::nullopt;
  }
  return bytes;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written =
        patiently(descriptor_, POLLOUT, [&] { return ::write(descriptor_, bytes.data(), bytes.size()); });
    if (written < 0) fail("write to");
    bytes.remove_prefix(written);
  }
}

void File::sync() const {
  if (syncData(descriptor_) != 0 && errno != EINVAL) fail("save");
}

void File::truncate(std::size_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("shorten");
}

// Some cluster file systems have no locks at all. That must not keep a count from running there.
bool File::tryLock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

bool File::isAt(const std::string& path) const {
  const struct stat own = statusOf(descriptor_);
  struct stat named {};
  return stat(path.c_str(), &named) == 0 && named.st_dev == own.st_dev && named.st_ino == own.st_ino;
}

void File::copyRightsOf(const File& other) const {
  const struct stat status = statusOf(other.descriptor_);
  std::ignore = fchown(descriptor_, static_cast<uid_t>(-1), status.st_gid);
  std::ignore = fchown(descriptor_, status.st_uid, static_cast<gid_t>(-1));
  fchmod(descriptor_, status.st_mode & 0777);
}

bool File::isRegular() const { return S_ISREG(statusOf(descriptor_).st_mode); }

std::size_t File::size() const { return statusOf(descriptor_).st_size; }

std::size_t File::links() const { return statusOf(descriptor_).st_nlink; }

void File::fail(const char* action) const {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), std::string("cannot ") + action + " " + name_);
}

bool isSameFile(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::path path = fs::weakly_canonical(fs::absolute(a, unknown), unknown);
  return fs::equivalent(a, b, unknown) ||
         (!path.empty() && path == fs::weakly_canonical(fs::absolute(b, unknown), unknown));
}

bool namesDescriptor(const std::string& path) {
  std::error_code unknown;
  const std::string folder =
      std::filesystem::canonical(std::filesystem::absolute(path).parent_path(), unknown);
  return folder == "/dev" || folder == "/dev/fd" || folder.starts_with("/proc/");
}

std::string firstLine(const std::string& path) {
  std::string line;
  std::getline(std::ifstream(path), line);
  return line;
}

std::size_t numberAfter(const std::string& path, std::string_view label) {
  std::ifstream file(path);
  std::size_t number = 0;
  for (std::string word; file >> word;) {
    if (word == label && file >> number) break;
  }
  return number;
}

}  // namespace nqueens
