#include "core/simd/avx2.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {

extern constinit const Kernels kAvx2Kernels = makeKernels<Avx2>("avx2");

}  // namespace nqueens
