// Compiles every kernel for one instruction set. Only the sets' own files include this.
#pragma once

#include "core/backtrack/batch_kernel.h"
#include "core/backtrack/fewest_kernel.h"
#include "core/colour/join/dense_kernel.h"
#include "core/colour/join/sparse_kernel.h"
#include "core/plan/kernels.h"

namespace nqueens {

template <class Simd>
constexpr Kernels makeKernels(const char* isa) {
  return {
      .isa = isa,
      .lanes = Vector<Simd>::kLanes,
      .batch =
          [](const BatchJob& job) {
            return job.found != nullptr ? BatchKernel<Simd, true>::run(job)
                                        : BatchKernel<Simd, false>::run(job);
          },
      .fewest = FewestKernel<Simd>::run,
      .denseJoin = colour::DenseKernel<Simd>::run,
      .sparseJoin = colour::SparseKernel<Simd>::run,
  };
}

}  // namespace nqueens
