#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "parallel/system/platform.h"

namespace nqueens {

std::vector<int> affinityOfProcess() { return {}; }
std::vector<int> affinityOfThread() { return {}; }
int setAffinity(pthread_t /*thread*/, const std::vector<int>& /*cpus*/) { return ENOTSUP; }
int threadId() { return 0; }
bool hasThread(int /*id*/) { return false; }
std::filesystem::path systemRoot() { return "/dev/null"; }

// On macOS, fsync leaves the data in the drive's cache. Not all of its file systems have the stronger call.
int syncData(int descriptor) {
#ifdef F_FULLFSYNC
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  return fsync(descriptor);
}

}  // namespace nqueens
