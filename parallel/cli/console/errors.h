// Turns exceptions into a line on standard error and an exit status.
#pragma once

#include <functional>

namespace nqueens::cli {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;
constexpr int kGaveUp = 3;
constexpr int kStoppedBySignal = 128;  // plus the signal's number

// Runs a program's body. It prints any exception as one line, and returns the exit status for it.
int reportingErrors(const std::function<int()>& body);

}  // namespace nqueens::cli
