// Shows a run's progress on standard error: a bar on a terminal, or plain lines with --progress.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "parallel/cli/commands/arguments.h"
#include "parallel/schedule/progress.h"
#include "parallel/system/ticker.h"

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
    meter_.add(pieceOrChunk);
  }

 private:
  void watch();
  [[nodiscard]] std::string describe(bool terminal);

  ProgressMeter meter_;
  bool suggestJournal_;
  std::mutex mutex_;  // for the pace, which both threads below use
  Pace pace_;
  std::optional<Ticker> watcher_;
  StatusLine line_;
};

}  // namespace nqueens::cli
