#include "core/simd/avx512.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {

extern constinit const Kernels kAvx512Kernels = makeKernels<Avx512>("avx512");

}  // namespace nqueens
