// How the program ends: by an error or a signal, and with which exit status.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace nqueens::cli {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;
constexpr int kGaveUp = 3;
constexpr int kStoppedBySignal = 128;  // plus the signal's number

// The message for a failed allocation, in a command that has these options for using less.
std::string outOfMemory(const std::vector<std::string>& options);

// Runs a program's body. It prints any exception as one line, and returns the exit status for it.
int reportingErrors(const std::function<int()>& body);

// From the first call on, SIGINT, SIGTERM, SIGUSR1 and SIGHUP no longer end the process, but request this
// stop.
std::stop_token stopOnSignals();

// The first of those signals that has come, or 0.
int stopSignal();

}  // namespace nqueens::cli
