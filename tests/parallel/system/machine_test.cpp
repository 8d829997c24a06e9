#include "parallel/system/machine.h"

#include <fstream>
#include <map>

#include <gtest/gtest.h>
#include <unistd.h>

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
                                          {"sys/fs/cgroup/job/step/cpu.max", "max 100000"},
                                          {"sys/fs/cgroup/job/step/memory.max", "1000"}});
  EXPECT_EQ(limits.cores, 1.5);
  EXPECT_EQ(limits.bytes, 1000U);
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

}  // namespace
}  // namespace nqueens::test
