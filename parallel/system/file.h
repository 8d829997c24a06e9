// An open file whose every failure is an exception that names it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "nqueens/error.h"

namespace nqueens {

class File {
 public:
  // `flags` are those of open(2). Throws InvalidInput if it cannot be opened, or is a folder. Messages give
  // it by `name`, or else by its path.
  File(const std::string& path, int flags, const std::string& name = {});
  // Borrows a descriptor that is already open, such as standard output's.
  File(int descriptor, std::string name);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  // Goes back to the start, to read it again.
  void rewind() const;

  // Fills some of the buffer, and returns how much: 0 at the end.
  std::size_t read(std::span<char> buffer) const;

  // Up to `size` of the next bytes, which are still there to be read, also from a pipe.
  [[nodiscard]] std::string_view peek(std::size_t size) const;

  // All the rest. Nothing if that is more than `limit` bytes, and a regular file is then not read at all.
  [[nodiscard]] std::optional<std::string> readAll(std::size_t limit) const;

  // These throw std::system_error.
  void write(std::string_view bytes) const;
  void sync() const;
  void truncate(std::size_t size) const;

  // Takes the file for this process until it is closed. False if another has it.
  [[nodiscard]] bool tryLock() const;

  // Whether `path` still leads to this file.
  [[nodiscard]] bool isAt(const std::string& path) const;

  // Gives it the other's permissions and, where that is allowed, its owner.
  void copyRightsOf(const File& other) const;

  [[nodiscard]] bool isRegular() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t links() const;  // how many names it has

  // The file's name as messages give it: a quoted path, or such as "standard input".
  [[nodiscard]] const std::string& name() const { return name_; }

  // Calls `parse`, and puts the file's name before the message of any InvalidInput.
  template <class Parse>
  auto naming(Parse parse) const try {  // NOLINT(modernize-use-nodiscard): some return nothing
    return parse();
  } catch (const InvalidInput& error) {
    throw InvalidInput(name_ + ": " + error.what());
  }

 private:
  [[noreturn]] void fail(const char* action) const;
  [[nodiscard]] std::size_t readOn(std::span<char> buffer) const;

  int descriptor_;
  bool owned_;
  std::string name_;
  mutable std::string peeked_;
};

// Whether two paths lead to one file, also where that is not there yet.
bool isSameFile(const std::string& a, const std::string& b);

// Whether the path is such as /dev/stdin or /dev/fd/63, which means another file in each process.
bool namesDescriptor(const std::string& path);

// Reads one of the system's one-line files. The line is empty if it cannot be read.
std::string firstLine(const std::string& path);

// Reads a number from a file that has a label and a number in each line. It gives 0 if the label is not
// there.
std::size_t numberAfter(const std::string& path, std::string_view label);

}  // namespace nqueens
