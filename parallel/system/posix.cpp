#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "parallel/system/platform.h"

namespace nqueens {

std::vector<int> affinityOfProcess() { return {}; }
std::vector<int> affinityOfThread() { return {}; }
int setAffinity(pthread_attr_t& /*attributes*/, const std::vector<int>& /*cpus*/) { return ENOTSUP; }
std::filesystem::path systemRoot() { return "/dev/null"; }

// On macOS, fsync leaves the data in the drive's cache. Not all of its file systems have the stronger call.
int syncData(int descriptor) {
#ifdef F_FULLFSYNC
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  return fsync(descriptor);
}

}  // namespace nqueens
