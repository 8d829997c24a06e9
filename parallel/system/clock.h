// Clocks, in seconds.
#pragma once

namespace nqueens {

// The time on a steady clock.
double wallSeconds();

// The time since 1970 by the calendar, to the millisecond.
double unixSeconds();

// The seconds of CPU time that the calling thread has used.
double threadCpuSeconds();

}  // namespace nqueens
