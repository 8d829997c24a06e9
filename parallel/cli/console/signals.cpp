#include "parallel/cli/console/signals.h"

#include <atomic>
#include <csignal>

#include <semaphore.h>

#include "parallel/system/thread.h"

namespace nqueens::cli {
namespace {

std::atomic<int> firstSignal = 0;
sem_t signalled;

// A stop request runs callbacks, which a handler must not do. Posting a semaphore is safe.
void onSignal(int signal) {
  int none = 0;
  if (firstSignal.compare_exchange_strong(none, signal)) sem_post(&signalled);
}

}  // namespace

std::stop_token stopOnSignals() {
  static const std::stop_token kToken = [] {
    std::stop_source source;
    sem_init(&signalled, 0, 0);
    // It is never joined, as most runs get no signal.
    [[maybe_unused]] static const Thread* const kWaiter = new Thread([source]() mutable {
      while (sem_wait(&signalled) != 0) {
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
