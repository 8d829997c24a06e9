// Compiles every kernel for one instruction set. Only the sets' own files include this.
#pragma once

#include "core/backtrack/batch_kernel.h"
#include "core/backtrack/fewest_kernel.h"
#include "core/colour/join/blocks/spare_kernel.h"
#include "core/colour/join/dense_kernel.h"
#include "core/colour/join/plane_kernel.h"
#include "core/colour/join/product_kernel.h"
#include "core/colour/join/sparse_kernel.h"
#include "core/find/finish_kernel.h"
#include "core/plan/kernels.h"

namespace nqueens {

template <SimdOperations Simd>
constexpr Kernels makeKernels(const char* isa) {
  return {.isa = isa,
          .lanes = Vector<Simd>::kLanes,
          .countBatch = BatchKernel<Simd, false>::run,
          .listBatch = BatchKernel<Simd, true>::run,
          .fewest = FewestKernel<Simd>::run,
          .dense = colour::DenseKernel<Simd>::run,
          .planes = colour::PlaneKernel<Simd>::run,
          .sparse = colour::sparseKernel<Simd>,
          .product = colour::productKernel<Simd>,
          .spare = colour::SpareKernel<Simd>::run,
          .finish = finding::FinishKernel<Simd>::run};
}

}  // namespace nqueens
