#include "parallel/cli/commands/own_journal.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

namespace fs = std::filesystem;

// A count is long once it has run for so many seconds.
constexpr double kLongSeconds = 30;

// It is sure to be long where its pace after the first of these times points to the second. The margin is
// wide because a count starts slowly.
constexpr double kFirstSeconds = 2;
constexpr double kSureSeconds = 120;

// By the XDG Base Directory Specification, which has a relative path ignored. It is empty if there is no
// home.
fs::path stateFolder() {
  const auto variable = [](const char* name) {
    return fs::path(std::getenv(name) != nullptr ? std::getenv(name) : "");
  };
  if (variable("XDG_STATE_HOME").is_absolute()) return variable("XDG_STATE_HOME") / "nqueens";
  return variable("HOME").is_absolute() ? variable("HOME") / ".local/state/nqueens" : fs::path();
}

std::string stemOf(const std::string& command, const Puzzle& puzzle, const std::string& options) {
  Fingerprint fingerprint;
  fingerprint.add(seedOf({.puzzle = puzzle}));
  for (const unsigned char c : options) fingerprint.add(c);
  return fmt::format("{}-{}-{:016x}", command, puzzle.size(), fingerprint.value());
}

}  // namespace

OwnJournal::OwnJournal(const std::string& command, const Puzzle& puzzle, const std::string& options,
                       Remarks remarks)
    : folder_(stateFolder()),
      stem_(stemOf(command, puzzle, options)),
      remarks_(std::move(remarks)),
      start_(wallSeconds()) {}

// After each step it writes what is held, if the count has proved to be long by then.
void OwnJournal::guarded(const std::function<void()>& step) {
  const std::lock_guard lock(mutex_);
  if (state_ == State::kGivenUp) return;
  try {
    step();
    if (state_ == State::kHolding && held_.back().header &&
        (hasResumed_ || isSureToBeLong_ || wallSeconds() - start_ >= kLongSeconds))
      writeHeld();
  } catch (const std::exception& error) {
    state_ = State::kGivenUp;
    file_.reset();
    held_.clear();
    remarks_.warn(
        fmt::format("this count goes on without a journal, so a stop would lose its work: {}", error.what()));
  }
}

Journal* OwnJournal::open(const Puzzle& puzzle, const std::string& suffix) {
  guarded([&] {
    if (state_ == State::kWriting) held_.clear();
    file_.reset();
    held_.push_back({folder_ / (stem_ + suffix + ".journal")});
    if (folder_.empty() || !file_.emplace(held_.back().path).contents()) return;
    try {
      const JournalHeader& header = contents().value().header;
      if (jobOf(header).puzzle != puzzle) throw InvalidInput("it is the journal of another problem");
    } catch (const InvalidInput& error) {
      throw InvalidInput(name() + ": " + error.what());
    }
    if (!std::exchange(hasResumed_, true))
      remarks_.warn(
          fmt::format("resuming from {}, which this command has left; --no-journal counts afresh", name()));
  });
  return this;
}

std::string OwnJournal::name() const {
  return quote(held_.empty() ? folder_.string() : held_.back().path.string());
}

const std::optional<JournalContents>& OwnJournal::contents() const {
  static const std::optional<JournalContents> kNone;
  return file_ ? file_->contents() : kNone;
}

void OwnJournal::begin(const JournalHeader& header) {
  guarded([&] {
    held_.back().header = header;
    if (state_ == State::kWriting) write(held_.back(), file_.value());
  });
}

void OwnJournal::append(const Record& record) {
  guarded([&] { state_ == State::kWriting ? file_.value().append(record) : hold(record); });
}

void OwnJournal::append(const Start& start) {
  guarded(
      [&] { state_ == State::kWriting ? file_.value().append(start) : void(held_.back().start = start); });
}

void OwnJournal::sync() {
  guarded([&] {
    if (state_ == State::kWriting) file_.value().sync();
  });
}

void OwnJournal::tick() {
  const double seconds = wallSeconds() - start_;
  const bool isSure =
      kFirstSeconds <= seconds && seconds < kLongSeconds && fraction_() * kSureSeconds < seconds;
  guarded([&] { isSureToBeLong_ |= isSure; });
}

// A count that holds its records has resumed nothing, so each has a single effort.
void OwnJournal::hold(const Record& record) {
  Held& held = held_.back();
  if (record.portion) return void(held.portions.insert_or_assign(record.chunk, record));
  held.portions.erase(record.chunk);
  Effort maker = record.efforts.back();
  maker.cpuSeconds = 0;
  const auto place = static_cast<std::uint32_t>(std::ranges::find(makers_, maker) - makers_.begin());
  if (place == makers_.size()) makers_.push_back(maker);
  held.chunks.push_back({record.chunk, place, record.cpuSeconds(), record.time, record.sum, record.nodes});
}

void OwnJournal::writeHeld() {
  if (folder_.empty()) throw std::runtime_error("neither XDG_STATE_HOME nor HOME names a folder");
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw std::system_error(error, "cannot create " + quote(folder_.string()));
  for (; held_.size() > 1; held_.pop_front()) {
    JournalFile earlier(held_.front().path);
    if (!earlier.contents()) write(held_.front(), earlier);
  }
  write(held_.back(), file_.value());
  state_ = State::kWriting;
  if (!hasResumed_) remarks_.advise(fmt::format("this count is long, so it keeps its work in {}", name()));
}

void OwnJournal::write(const Held& held, JournalFile& file) {
  file.begin(held.header.value());
  written_.push_back(held.path);
  if (held.start) file.append(*held.start);
  for (const auto& [chunk, maker, cpuSeconds, time, sum, nodes] : held.chunks) {
    Record record{.chunk = chunk, .sum = sum, .nodes = nodes, .efforts = {makers_[maker]}, .time = time};
    record.efforts[0].cpuSeconds = cpuSeconds;
    file.append(record);
  }
  for (const auto& [chunk, record] : held.portions) file.append(record);
  file.sync();
}

void OwnJournal::finish(bool isSound) {
  for (const fs::path& path : written_) {
    std::error_code error;
    isSound ? void(fs::remove(path, error))
            : fs::rename(path, fs::path(path).replace_extension("mismatch"), error);
    if (error) remarks_.warn(fmt::format("cannot delete {}: {}", quote(path.string()), error.message()));
  }
  if (!isSound && !written_.empty())
    remarks_.warn(
        fmt::format("its journal is kept as '{}*.mismatch', for an audit", (folder_ / stem_).string()));
}

}  // namespace nqueens::cli
