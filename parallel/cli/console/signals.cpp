#include "parallel/cli/console/signals.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <tuple>

#include <unistd.h>

#include "parallel/system/thread.h"

namespace nqueens::cli {
namespace {

std::atomic<int> firstSignal = 0;
int signalPipe[2];

// A stop request runs callbacks, which a handler must not do. Writing to a pipe is safe.
void onSignal(int signal) {
  int none = 0;
  if (firstSignal.compare_exchange_strong(none, signal)) std::ignore = write(signalPipe[1], "", 1);
}

}  // namespace

std::stop_token stopOnSignals() {
  static const std::stop_token kToken = [] {
    std::stop_source source;
    if (pipe(signalPipe) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot wait for signals");
    // It is never joined, as most runs get no signal.
    [[maybe_unused]] static const Thread* const kWaiter = new Thread([source]() mutable {
      for (char byte = 0; read(signalPipe[0], &byte, 1) != 1;) {
      }
      source.request_stop();
    });
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1}) {
      struct sigaction action {};
      action.sa_handler = onSignal;
      action.sa_flags = SA_RESTART;
      sigaction(signal, &action, nullptr);
    }
    return source.get_token();
  }();
  return kToken;
}

int stopSignal() { return firstSignal; }

}  // namespace nqueens::cli
