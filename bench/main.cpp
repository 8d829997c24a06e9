#include <algorithm>
#include <cstdio>

#include "bench/bench.h"
#include "core/base/text.h"
#include "parallel/system/cores.h"
#include "parallel/system/host.h"

namespace nqueens::bench {
namespace {

bool anyWrong = false;

// The list is empty unless each size has a published count to check it by.
std::vector<int> parseSizes(std::string_view text) {
  std::vector<int> sizes;
  for (const std::string_view word : words(text, ",")) {
    const Count size = parseDecimal(word).value_or(0);
    if (size < 4 || size > 27) return {};
    sizes.push_back(static_cast<int>(size));
  }
  return sizes;
}

}  // namespace

void add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->MeasureProcessCPUTime();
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
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);  // --benchmark_time_unit overrides it.
  benchmark::Initialize(&argc, argv, [] {
    benchmark::PrintDefaultHelp();
    std::puts("          [--sizes=<n>,<n>,...]");
  });
  std::vector<int> sizes;
  constexpr std::string_view kFlag = "--sizes=";
  const auto isSizes = [&](std::string_view word) { return word.starts_with(kFlag); };
  if (char** const word = std::find_if(argv + 1, argv + argc, isSizes); word != argv + argc) {
    sizes = parseSizes(*word + kFlag.size());
    if (sizes.empty()) {
      std::fputs("--sizes takes sizes from 4 to 27, such as --sizes=12,14\n", stderr);
      return 2;
    }
    std::swap(*word, argv[--argc]);
  }
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("cpu", nqueens::cpuName());
  benchmark::AddCustomContext("build", nqueens::buildDescription());
  registerCounting(sizes);
  registerColour();
  registerBlocks();
  registerListing(sizes);
  if (benchmark::RunSpecifiedBenchmarks() == 0) return 2;
  benchmark::Shutdown();
  return anyWrong ? 1 : 0;
}
