#include "core/simd/portable.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {

extern constinit const Kernels kPortableKernels = makeKernels<Portable>("portable");

}  // namespace nqueens
