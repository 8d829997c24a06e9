// Runs plans on one thread, for the tests of core/, which do without parallel/.
#pragma once

#include <map>
#include <vector>

#include "core/catalogue/instruction_sets.h"
#include "core/catalogue/plans.h"

namespace nqueens {
extern const Kernels kEmulatedAvx512Kernels, kEmulatedAvx512bwKernels;
}  // namespace nqueens

namespace nqueens::test {

// Those that this CPU runs and, in place of AVX-512 where it lacks that, the emulated ones.
inline std::vector<const Kernels*> allKernels() {
  std::vector<const Kernels*> all;
  for (const InstructionSet& set : instructionSets()) {
    if (set.kernels != nullptr) all.push_back(set.kernels);
#ifdef NQUEENS_EMULATED_AVX512
    if (set.kernels == nullptr && set.name == "avx512") all.push_back(&kEmulatedAvx512Kernels);
    if (set.kernels == nullptr && set.name == "avx512bw") all.push_back(&kEmulatedAvx512bwKernels);
#endif
  }
  return all;
}

inline std::vector<const Kernels*> kernelsFor(const Method& method) {
  return method.usesKernels ? allKernels() : std::vector{&findKernels("portable")};
}

inline std::unique_ptr<Plan> makePlan(const Method& method, const Problem& problem,
                                      std::optional<int> depth) {
  return Job(problem, {.method = std::string(method.name), .splitDepth = depth}).plan;
}

class MapStore : public Store {
 public:
  void fetch(std::span<Request> requests) override {
    for (Request& request : requests) {
      std::shared_ptr<const Shared>& kept = values_[request.key];
      if (!kept) kept = request.build();
      request.value = kept;
    }
  }

  [[nodiscard]] std::size_t size() const { return values_.size(); }

 private:
  std::map<std::uint64_t, std::shared_ptr<const Shared>> values_;
};

// The sum of chunks `first` to `last`. It fits 64 bits in all tests, and GoogleTest can print that.
inline std::uint64_t sumOf(const Plan& plan, const Kernels& kernels, ChunkId first, ChunkId last) {
  MapStore store;
  const auto solver = plan.solver(kernels, store);
  Tally tally;
  for (ChunkId chunk = first; chunk <= last; ++chunk) {
    for (const Piece& piece : plan.pieces(chunk)) tally += solver(piece, {});
  }
  return tally.solutions;
}

inline std::uint64_t sumOf(const Plan& plan, const Kernels& kernels = findKernels("auto")) {
  return sumOf(plan, kernels, 0, plan.chunkCount() - 1);
}

}  // namespace nqueens::test
