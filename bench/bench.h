// What the benchmarks share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "core/catalogue/instruction_sets.h"
#include "core/catalogue/methods.h"

namespace nqueens::bench {

// Without `sizes`, these two take their own.
void registerCounting(const std::vector<int>& sizes);
void registerListing(const std::vector<int>& sizes);

void registerColour();
void registerBlocks();

// Measured in real time, since the work runs on other threads too.
void add(const std::string& name, const std::function<void(benchmark::State&)>& body);

// A wrong answer marks the benchmark as failed, and makes the program exit with 1.
void check(benchmark::State& state, Count answer, Count expected);

// A counter of so many things each iteration, shown as a rate.
benchmark::Counter perSecond(Count things);

// The instruction sets of this CPU.
std::vector<const Kernels*> availableKernels();

// 1, 2, 4 and so on, up to the usable cores and including that number.
std::vector<int> threadCounts();

}  // namespace nqueens::bench
