// The real source, under another name and with the immintrin.h beside this file.
#define kAvx512Kernels kEmulatedAvx512Kernels  // NOLINT(readability-identifier-naming)
#include "core/catalogue/kernels/avx512.cpp"   // NOLINT(bugprone-suspicious-include)
