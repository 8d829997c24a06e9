#include <fstream>
#include <map>

#include <gtest/gtest.h>
#include <unistd.h>

#include "parallel/schedule/resources.h"
#include "parallel/system/cgroup.h"
#include "parallel/system/cores.h"
#include "parallel/system/thread.h"

namespace nqueens::test {
namespace {

CgroupLimits limitsWith(const std::map<std::string, std::string>& files) {
  const std::filesystem::path root = testing::TempDir() + "nqueens-cgroup-test-" + std::to_string(getpid());
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << "\n";
  }
  const CgroupLimits limits = cgroupLimits(root);
  std::filesystem::remove_all(root);
  return limits;
}

TEST(Cgroups, VersionTwoTakesTheTightestOfAllParents) {
  const CgroupLimits limits = limitsWith({{"proc/self/cgroup", "0::/job/step"},
                                          {"sys/fs/cgroup/job/cpu.max", "150000 100000"},
                                          {"sys/fs/cgroup/job/memory.max", "2000"},
                                          {"sys/fs/cgroup/job/memory.high", "900"},
                                          {"sys/fs/cgroup/job/step/cpu.max", "max 100000"},
                                          {"sys/fs/cgroup/job/step/memory.max", "1000"}});
  EXPECT_EQ(limits.cores, 1.5);
  EXPECT_EQ(limits.bytes, 1000U);
  EXPECT_EQ(limits.throttledBytes, 900U);
}

TEST(Cgroups, VersionOneHasAFolderForEachController) {
  const CgroupLimits limits = limitsWith({{"proc/self/cgroup", "4:cpu,cpuacct:/box\n3:memory:/box"},
                                          {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "400000"},
                                          {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"},
                                          {"sys/fs/cgroup/memory/box/memory.limit_in_bytes", "4096"}});
  EXPECT_EQ(limits.cores, 4);
  EXPECT_EQ(limits.bytes, 4096U);
}

TEST(Cgroups, MayHaveNoLimits) {
  const CgroupLimits limits = limitsWith({{"proc/self/cgroup", "0::/"}, {"sys/fs/cgroup/memory.max", "max"}});
  EXPECT_FALSE(limits.cores || limits.bytes);
}

TEST(Cores, MayBeMoreThanAPlainMaskHolds) {
  const auto ask = [](pid_t /*thread*/, std::size_t bytes, cpu_set_t* set) {
    errno = EINVAL;
    if (8 * bytes < 3000) return -1;
    CPU_ZERO_S(bytes, set);
    CPU_SET_S(5, bytes, set);
    CPU_SET_S(2999, bytes, set);
    return 0;
  };
  const std::vector<int> cpus = allowedCpus(0, ask);
  EXPECT_EQ(cpus, (std::vector{5, 2999}));
  const CpuMask mask(cpus);
  EXPECT_TRUE(CPU_ISSET_S(2999, mask.bytes(), mask.data()));
  EXPECT_EQ(CPU_COUNT_S(mask.bytes(), mask.data()), 2);
}

TEST(Cores, PinningToOneThatIsNotThereIsAnError) {
  EXPECT_THROW(Thread([] {}, Thread::kSmallStack, {100'000}), std::system_error);
}

TEST(Resources, KeepToTheLimits) {
  constexpr std::size_t kGiB = 1 << 30;
  const std::vector<MemoryLimit> limits = {{2 * kGiB, "soft", false}, {4 * kGiB, "hard"}};
  EXPECT_EQ(resourcesFor({}, limits).memory, kGiB);
  EXPECT_EQ(resourcesFor({.memory = 3 * kGiB}, limits).memory, 3 * kGiB);
  EXPECT_TRUE(resourcesFor({.memory = 3 * kGiB}, limits).notes.empty());
  EXPECT_EQ(resourcesFor({.memory = 5 * kGiB}, limits).memory, 4 * kGiB);
  EXPECT_EQ(resourcesFor({.memory = 5 * kGiB}, limits).notes.size(), 1U);

  const Resources reserved =
      resourcesFor({.threads = 100, .memory = kGiB}, {{kGiB, "addresses", true, true}});
  EXPECT_EQ(reserved.threads, 8);
  EXPECT_LT(reserved.memory, kGiB * 6 / 10);
}

}  // namespace
}  // namespace nqueens::test
