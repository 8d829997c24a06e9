// Shows a run's progress on standard error: a bar on a terminal, or plain lines with --progress.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "parallel/cli/arguments.h"
#include "parallel/progress.h"
#include "parallel/ticker.h"

namespace nqueens::cli {

// After a second, and then at intervals, shows what `describe` returns. It is told whether to draw for a
// terminal, and is called on another thread.
class StatusLine {
 public:
  StatusLine(const Arguments& arguments, std::function<std::string(bool terminal)> describe);
  StatusLine(const StatusLine&) = delete;
  ~StatusLine();

 private:
  std::optional<Ticker> ticker_;
};

// The progress of a count. Its functions may be called from any thread.
class CountDisplay {
 public:
  // With `suggestJournal` it says so, once, if the count will take long.
  CountDisplay(const Arguments& arguments, const Plan& plan, const Chunks& chunks, bool suggestJournal);

  template <class Finished>
  void add(const Finished& pieceOrChunk) {
    const std::lock_guard lock(mutex_);
    if (meter_) meter_->add(pieceOrChunk);
  }

 private:
  [[nodiscard]] Progress progress();
  void warnIfLong();

  std::mutex mutex_;
  std::optional<ProgressMeter> meter_;
  bool warned_ = false;
  std::optional<Ticker> warner_;
  std::optional<StatusLine> line_;
};

}  // namespace nqueens::cli
