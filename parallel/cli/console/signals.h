// Turns SIGINT, SIGTERM and SIGUSR1 into a request on a stop token.
#pragma once

#include <stop_token>

namespace nqueens::cli {

// From the first call on, those signals no longer end the process.
std::stop_token stopOnSignals();

// The first of those signals that has come, or 0.
int stopSignal();

}  // namespace nqueens::cli
