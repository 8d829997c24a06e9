#include "parallel/schedule/arena.h"

#include <gtest/gtest.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include "nqueens/nqueens.h"
#include "parallel/system/cores.h"
#include "parallel/system/thread.h"
#include "tests/support/meeting.h"

#if defined(__linux__) && !defined(NQUEENS_POSIX_ONLY)
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace nqueens::test {
namespace {

// Calls `body` on so many threads of the arena at once.
void onEachSlot(int threads, const std::function<void()>& body) {
  Meeting all(threads);
  const auto attend = [&](int) {
    EXPECT_TRUE(all.attend());
    body();
  };
  tbb::parallel_for(0, threads, attend, tbb::simple_partitioner());
}

TEST(Arena, MayHaveMoreThreadsThanCores) {
  const int threads = usableCores() + 3;
  EXPECT_EQ(runInArena(threads, false, [&] { onEachSlot(threads, [] {}); }), threads);
}

TEST(Arena, KeepsToTheApplicationsLimit) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(count(10, {.threads = 8}).threads, 1);
}

#if defined(__linux__) && !defined(NQUEENS_POSIX_ONLY)
TEST(Arena, BindsItsWorkersAndGoesOnWhereThatFails) {
  const std::vector<int> all = allowedCpus();
  for (const int cpu : {all.back(), 100'000}) {
    const auto check = [&] {
      EXPECT_EQ(affinityOfThread(), arenaSlot() == 0 || cpu == 100'000 ? all : std::vector{cpu});
    };
    EXPECT_EQ(runBound(3, {{cpu}}, [&] { onEachSlot(3, check); }), 3);
  }
}

// The filter holds for one thread of the test, and for those that it starts.
TEST(Arena, RefusesToPinWhereTheSystemForbidsIt) {
  const Thread forbidden([] {
    sock_filter rules[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                           BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_sched_setaffinity, 0, 1),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
                           BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const sock_fprog filter{std::size(rules), rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
      GTEST_SKIP() << "the system has no seccomp";
    EXPECT_THROW(count(8, {.threads = 2, .pin = true}), std::system_error);
  });
}
#endif

}  // namespace
}  // namespace nqueens::test
