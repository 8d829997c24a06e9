#include "parallel/cli/console/ending.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <new>
#include <system_error>
#include <tuple>

#include <unistd.h>

#include "core/base/text.h"
#include "parallel/cli/console/console.h"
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
    for (const int signal : {SIGINT, SIGTERM, SIGUSR1, SIGHUP}) {
      struct sigaction action {};
      // A count under nohup is meant to outlive its terminal.
      if (signal == SIGHUP && sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN)
        continue;
      action.sa_handler = onSignal;
      action.sa_flags = SA_RESTART;
      sigaction(signal, &action, nullptr);
    }
    return source.get_token();
  }();
  return kToken;
}

int stopSignal() { return firstSignal; }

std::string outOfMemory(const std::vector<std::string>& options) {
  return "out of memory; " + (options.empty() ? "" : "give a smaller " + join(options, " or ") + ", or ") +
         "raise a limit such as 'ulimit -v'";
}

int reportingErrors(const std::function<int()>& body) {
  // A file size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  holdStandardStreams();
  try {
    return body();
  } catch (const InvalidInput& error) {
    remark(error.what());
    return kWrongUsage;
  } catch (const Stopped&) {
    return kStoppedBySignal + (stopSignal() != 0 ? stopSignal() : SIGTERM);
  } catch (const std::bad_alloc&) {
    remark(outOfMemory({}));
  } catch (const std::system_error& error) {
    // The reader has had enough, as in `list 20 | head`, and SIGPIPE was being ignored.
    if (error.code() == std::errc::broken_pipe) return kStoppedBySignal + SIGPIPE;
    remark(error.what());
  } catch (const std::exception& error) {
    remark(error.what());
  }
  return kFailed;
}

}  // namespace nqueens::cli
