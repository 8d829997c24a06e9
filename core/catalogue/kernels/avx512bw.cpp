#include "core/simd/avx512bw.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {

extern constinit const Kernels kAvx512bwKernels = makeKernels<Avx512bw>("avx512bw");

}  // namespace nqueens
