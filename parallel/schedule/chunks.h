// Sets of a plan's chunks, always in ascending order: all of them, a typed list, a shard, a sample.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"

namespace nqueens {

using Chunks = std::vector<ChunkId>;

Chunks allChunks(ChunkId count);

// Reads a list such as "7,100..103" for a plan of `count` chunks. Throws InvalidInput.
Chunks parseChunks(std::string_view text, ChunkId count);

// The form that parseChunks reads.
std::string formatChunks(const Chunks& chunks);

// Each chunk's cost. For some plans that takes a second.
std::vector<double> costsOf(const Plan& plan);

// Shares of about equal cost, of which some may be empty. Every machine works out the same ones.
std::vector<Chunks> shardsOf(const Plan& plan, const std::vector<double>& costs, std::size_t shards);

// Share `index` of those, from 0.
Chunks shardOf(const Plan& plan, std::size_t index, std::size_t shards);

// `size` of the chunks, or all if there are no more. The same seed gives the same sample everywhere.
Chunks sampleOf(Chunks chunks, std::size_t size, std::uint64_t seed);

}  // namespace nqueens
