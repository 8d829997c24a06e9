// Clocks, in seconds.
#pragma once

namespace nqueens {

// On a steady clock.
double wallSeconds();

// Of CPU time that the calling thread has used.
double threadCpuSeconds();

}  // namespace nqueens
