#include "parallel/system/linux.h"

#include <algorithm>
#include <cerrno>

#include <sys/syscall.h>
#include <unistd.h>

#include "parallel/system/platform.h"

namespace nqueens {

// A plain cpu_set_t holds only 1,024 CPUs. The system refuses a mask that is shorter than its own, and does
// not say how long that is.
std::vector<int> affinityOf(pid_t thread, int (*ask)(pid_t, std::size_t, cpu_set_t*)) {
  constexpr std::size_t kMostSets = 1024;
  std::vector<int> cpus;
  for (std::vector<cpu_set_t> sets(1); sets.size() <= kMostSets; sets.resize(2 * sets.size())) {
    const std::size_t bytes = sets.size() * sizeof(cpu_set_t);
    if (ask(thread, bytes, sets.data()) == 0) {
      for (std::size_t cpu = 0; cpu < 8 * bytes; ++cpu) {
        if (CPU_ISSET_S(cpu, bytes, sets.data())) cpus.push_back(static_cast<int>(cpu));
      }
      break;
    }
    if (errno != EINVAL) break;  // a sandbox may forbid the question
  }
  return cpus;
}

// The process's mask is that of its main thread.
std::vector<int> affinityOfProcess() { return affinityOf(getpid()); }
std::vector<int> affinityOfThread() { return affinityOf(0); }

int setAffinity(pthread_t thread, const std::vector<int>& cpus) {
  std::vector<cpu_set_t> sets(std::ranges::max(cpus) / CPU_SETSIZE + 1);
  const std::size_t bytes = sets.size() * sizeof(cpu_set_t);
  for (const int cpu : cpus) CPU_SET_S(cpu, bytes, sets.data());
  return pthread_setaffinity_np(thread, bytes, sets.data());
}

int threadId() { return static_cast<int>(syscall(SYS_gettid)); }
bool hasThread(int id) { return syscall(SYS_tgkill, getpid(), id, 0) == 0; }

int syncData(int descriptor) { return fdatasync(descriptor); }
std::filesystem::path systemRoot() { return "/"; }

}  // namespace nqueens
