#include <cerrno>

#include <unistd.h>

#include "parallel/system/platform.h"

namespace nqueens {

std::vector<int> affinityOfProcess() { return {}; }
std::vector<int> affinityOfThread() { return {}; }
int setAffinity(pthread_attr_t& /*attributes*/, const std::vector<int>& /*cpus*/) { return ENOTSUP; }
int syncData(int descriptor) { return fsync(descriptor); }
std::filesystem::path systemRoot() { return "/dev/null"; }

}  // namespace nqueens
