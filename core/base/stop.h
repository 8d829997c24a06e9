// Long computations poll a std::stop_token, and unwind by an exception.
#pragma once

#include <stop_token>

namespace nqueens {

// Throws Stopped if a stop has been requested. It is not inline, so that kernels can call it: see
// plan/kernels.h.
void throwIfStopped(const std::stop_token& stop);

}  // namespace nqueens
