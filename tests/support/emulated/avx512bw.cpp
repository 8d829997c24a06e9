// The real source, under another name and with the immintrin.h beside this file.
#define kAvx512bwKernels kEmulatedAvx512bwKernels  // NOLINT(readability-identifier-naming)
#include "core/catalogue/kernels/avx512bw.cpp"     // NOLINT(bugprone-suspicious-include)
