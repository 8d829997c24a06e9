// Published values for n = 0 to 18, from the OEIS.
#pragma once

#include <cstdint>

namespace nqueens::test {

constexpr std::uint64_t kSolutions[] = {1,      1,       0,        0,        2,        10,    4,
                                        40,     92,      352,      724,      2680,     14200, 73712,
                                        365596, 2279184, 14772512, 95815104, 666090624};  // A000170
constexpr std::uint64_t kClasses[] = {
    1,  1,   0,    0,    1,     2,      1,       6,        12,      46,
    92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591};  // A002562
constexpr std::uint64_t kUnderHalfTurn[] = {1,  1,  0,  0,   2,   2,    4,    8,    4,    16,
                                            12, 48, 80, 136, 420, 1240, 3000, 8152, 18104};  // A032522
constexpr std::uint64_t kUnderQuarterTurn[] = {1, 1, 0, 0, 2, 2, 0,  0,   0, 0,
                                               0, 0, 8, 8, 0, 0, 64, 128, 0};  // A033148

}  // namespace nqueens::test
