#include "bench/bench.h"
#include "parallel/system/cores.h"
#include "parallel/system/host.h"

namespace nqueens::bench {
namespace {

bool anyWrong = false;

}  // namespace

void add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->UseRealTime()
      ->MeasureProcessCPUTime()
      ->Unit(benchmark::kMillisecond);
}

void check(benchmark::State& state, Count answer, Count expected) {
  if (answer == expected) return;
  anyWrong = true;
  state.SkipWithError(("the answer is " + toString(answer) + ", not " + toString(expected)).c_str());
}

benchmark::Counter perSecond(Count things) {
  return {static_cast<double>(things), benchmark::Counter::kIsIterationInvariantRate};
}

std::vector<const Kernels*> availableKernels() {
  std::vector<const Kernels*> all;
  for (const InstructionSet& set : instructionSets()) {
    if (set.kernels != nullptr) all.push_back(set.kernels);
  }
  return all;
}

std::vector<int> threadCounts() {
  std::vector<int> counts;
  for (int threads = 1; threads < usableCores(); threads *= 2) counts.push_back(threads);
  counts.push_back(usableCores());
  return counts;
}

}  // namespace nqueens::bench

int main(int argc, char** argv) {
  using namespace nqueens::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("cpu", nqueens::cpuName());
  benchmark::AddCustomContext("build", nqueens::buildDescription());
  registerCounting();
  registerColour();
  registerBlocks();
  registerListing();
  if (benchmark::RunSpecifiedBenchmarks() == 0) return 2;
  benchmark::Shutdown();
  return anyWrong ? 1 : 0;
}
