// nqueens info: the program, and what it finds on this machine.

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/catalogue/instruction_sets.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/system/cores.h"
#include "parallel/system/host.h"

namespace nqueens::cli {

int runInfo(const Arguments& arguments) {
  const Topology layout = topology();
  const MemoryLimit memory = memoryLimits().front();
  std::vector<std::string> sets;
  for (const InstructionSet& set : instructionSets()) {
    if (set.kernels != nullptr) sets.emplace_back(set.name);
  }

  if (arguments.json) {
    Json json = {{"version", version()},
                 {"build", buildDescription()},
                 {"cpu", cpuName()},
                 {"isas", sets},
                 {"usable_cores", usableCores()},
                 {"logical_cores", layout.cpus.size()},
                 {"physical_cores", layout.physicalCores},
                 {"numa_nodes", cpusByNode(layout.cpus).size()},
                 {"memory", memory.bytes}};
    for (const Method& method : methods()) {
      json["methods"].push_back({{"name", method.name},
                                 {"summary", method.summary},
                                 {"max_n", method.maxSize},
                                 {"uses_isa", method.usesKernels},
                                 {"takes_split_depth", method.goesByRows}});
    }
    for (const PlanKind& kind : planKinds()) {
      // Scripts give each of the "plans" an empty board.
      const char* const list = kind.reach.has(Problem(8)) ? "plans" : "symmetric_plans";
      json[list].push_back({{"name", kind.name}, {"methods", kind.methods}});
    }
    answerJson(json);
    return kDone;
  }

  std::string text = fmt::format(
      "version:          {} ({})\n"
      "CPU:              {}\n"
      "instruction sets: {} (auto takes the first)\n"
      "usable cores:     {} (logical {}, physical {}, NUMA nodes {})\n"
      "usable memory:    {} ({})\n"
      "methods:\n",
      version(), buildDescription(), cpuName(), join(sets, ", "), usableCores(), layout.cpus.size(),
      layout.physicalCores, cpusByNode(layout.cpus).size(), formatBytes(static_cast<double>(memory.bytes)),
      memory.source);
  for (const Method& method : methods()) text += fmt::format("  {:<9} {}\n", method.name, method.summary);
  text += "plans:\n";
  for (const PlanKind& kind : planKinds()) text += fmt::format("  {:<15} {}\n", kind.name, kind.summary);
  answer(text);
  return kDone;
}

}  // namespace nqueens::cli
