#include "core/simd/neon.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {

extern constinit const Kernels kNeonKernels = makeKernels<Neon>("neon");

}  // namespace nqueens
