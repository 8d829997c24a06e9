#include "parallel/cli/console/errors.h"

#include <csignal>
#include <new>
#include <system_error>

#include "nqueens/error.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/signals.h"

namespace nqueens::cli {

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
    remark("out of memory; give a smaller --memory or fewer --threads, or raise a limit such as 'ulimit -v'");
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
