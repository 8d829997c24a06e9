#include "parallel/schedule/chunks.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/colour/plans/v1.h"
#include "nqueens/error.h"

namespace nqueens::test {
namespace {

TEST(Chunks, ListsReadAndPrint) {
  EXPECT_EQ(parseChunks("100..103, 7,101", 200), (Chunks{7, 100, 101, 102, 103}));
  EXPECT_EQ(formatChunks({0, 7, 100, 101, 102, 103}), "0,7,100..103");
  for (const char* bad : {"", "200", "5..3", "1..", "-1", "a", "1...3"}) {
    EXPECT_THROW(parseChunks(bad, 200), InvalidInput) << bad;
  }
}

TEST(Chunks, ShardsCoverThePlanOnce) {
  const auto plan = colour::plan(9);
  for (const std::size_t shards : {1, 2, 7, 64, 600}) {
    Chunks all;
    for (std::size_t i = 0; i < shards; ++i) {
      for (const ChunkId chunk : shardOf(*plan, i, shards)) all.push_back(chunk);
    }
    std::ranges::sort(all);
    EXPECT_EQ(all, allChunks(plan->chunkCount()));
  }
}

TEST(Chunks, ShardsCostAboutTheSame) {
  const auto plan = colour::plan(19);
  std::vector<double> costs(8);
  for (std::size_t i = 0; i < costs.size(); ++i) {
    for (const ChunkId chunk : shardOf(*plan, i, costs.size())) {
      for (const Piece& piece : plan->pieces(chunk)) costs[i] += piece.cost;
    }
  }
  EXPECT_LT(std::ranges::max(costs) / std::ranges::min(costs), 1.1);
}

TEST(Chunks, ASampleDependsOnItsSeedAlone) {
  const Chunks all = allChunks(1000);
  EXPECT_EQ(sampleOf(all, 10, 1), sampleOf(all, 10, 1));
  EXPECT_NE(sampleOf(all, 10, 1), sampleOf(all, 10, 2));
  EXPECT_EQ(sampleOf(all, 10, 1).size(), 10U);
  EXPECT_EQ(sampleOf(all, 5000, 1), all);
}

}  // namespace
}  // namespace nqueens::test
