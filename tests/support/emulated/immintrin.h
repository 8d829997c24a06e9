// Stands in for the compiler's header, with SIMDe's portable versions of the AVX-512 intrinsics.
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>
