// nqueens info: the program, and what it finds on this machine.

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/system/machine.h"
#include "parallel/system/version.h"

namespace nqueens::cli {

int runInfo(const Arguments& arguments) {
  const Topology layout = topology();
  std::vector<std::string> sets;
  for (const InstructionSet& set : instructionSets()) {
    if (set.kernels != nullptr) sets.emplace_back(set.name);
  }

  if (arguments.json) {
    std::vector<std::string> table;
    for (const Method& method : methods()) {
      table.push_back(fmt::format(R"({{"name":"{}","max_n":{},"uses_isa":{},"takes_split_depth":{}}})",
                                  method.name, method.maxSize, method.usesKernels, method.goesByRows));
    }
    answer(fmt::format(
        R"({{"version":"{}","build":"{}","cpu":"{}","isas":["{}"],"usable_cores":{},"logical_cores":{},)"
        R"("physical_cores":{},"numa_nodes":{},"memory":{},"methods":[{}]}})"
        "\n",
        version(), buildDescription(), cpuName(), join(sets, R"(",")"), usableCores(), layout.cpus.size(),
        layout.physicalCores, layout.numaNodes, usableMemory(), join(table, ",")));
    return kDone;
  }

  std::string text = fmt::format(
      "version:          {} ({})\n"
      "CPU:              {}\n"
      "instruction sets: {} (auto takes the first)\n"
      "usable cores:     {} (logical {}, physical {}, NUMA nodes {})\n"
      "usable memory:    {}\n"
      "methods:\n",
      version(), buildDescription(), cpuName(), join(sets, ", "), usableCores(), layout.cpus.size(),
      layout.physicalCores, layout.numaNodes, formatBytes(static_cast<double>(usableMemory())));
  for (const Method& method : methods()) text += fmt::format("  {:<9} {}\n", method.name, method.summary);
  answer(text);
  return kDone;
}

}  // namespace nqueens::cli
