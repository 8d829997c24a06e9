// A quick attempt to prove that a problem has no solution, wherever on the board the reason lies.
#pragma once

#include "core/board/puzzle.h"
#include "core/find/chances.h"
#include "core/plan/kernels.h"

namespace nqueens::finding {

// Searches of about 5 ms and of 0.1 ms: for a whole board, and for each of many prefixes.
constexpr std::uint64_t kNodesForABoard = 100'000;
constexpr std::uint64_t kNodesForAPrefix = 2000;

// Calls Chances::fit for as long as a proof may need.
bool fitClosely(Chances& chances, const Position& position, const std::stop_token& stop);

// Whether the puzzle's problem, or a subproblem of it, provably has no solution. It tries a search of so many
// nodes, and then the chances' bound. False says nothing.
bool isHopeless(const Puzzle& puzzle, const Problem& problem, std::uint64_t nodes, const Kernels& kernels,
                const std::stop_token& stop);

}  // namespace nqueens::finding
