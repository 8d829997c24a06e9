// nqueens bench: this machine's speed on a fixed workload, in a few lines to paste.

#include "parallel/run/bench.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/system/cores.h"
#include "parallel/system/host.h"

namespace nqueens::cli {

int runBench(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  const std::stop_token stop = stopOnSignals();
  remark("measuring, for about 20 seconds; keep the machine idle");
  const Benchmark result = benchmark(resources, stop);
  const Topology layout = topology();
  const double speedUp = result.speedOfAll / result.speedOfOne;
  if (result.wasShortOfMemory) remark("the workload did not fit in memory, so these speeds are too low");
  if (arguments.json) {
    answerJson({{"version", version()},
                {"build", buildDescription()},
                {"cpu", cpuName()},
                {"isa", resources.kernels->isa},
                {"physical_cores", layout.physicalCores},
                {"numa_nodes", cpusByNode(layout.cpus).size()},
                {"workload", Benchmark::kWorkload},
                {"threads", result.threads},
                {"speed_one", result.speedOfOne},
                {"speed_all", result.speedOfAll},
                {"efficiency", speedUp / result.threads},
                {"q24_seconds", result.secondsFor24},
                {"q27_seconds", result.secondsFor27}});
    return kDone;
  }
  answer(
      fmt::format("program:     nqueens {} ({})\n", version(), buildDescription()) +
      fmt::format("machine:     {}, {}, {}, {}\n", cpuName(), resources.kernels->isa,
                  counted(layout.physicalCores, "physical core"),
                  counted(cpusByNode(layout.cpus).size(), "NUMA node")) +
      fmt::format("workload:    {}, {} pieces of the count for n = 24; all sums are right\n",
                  Benchmark::kWorkload, result.pieces) +
      fmt::format("one thread:  {:.2f} pieces a second\n", result.speedOfOne) +
      fmt::format("all threads: {:.2f} pieces a second, on {}\n", result.speedOfAll, result.threads) +
      fmt::format("efficiency:  {:.0f}%, a speed-up of {:.2f}\n", 100 * speedUp / result.threads, speedUp) +
      fmt::format("Q(24):       about {}, extrapolated\n", formatDuration(result.secondsFor24)) +
      fmt::format("Q(27):       about {}, extrapolated\n", formatDuration(result.secondsFor27)));
  return kDone;
}

}  // namespace nqueens::cli
