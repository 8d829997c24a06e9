#include "core/colour/join/joins.h"

#include <gtest/gtest.h>

#include "tests/support/plain_colour.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

using colour::Join;

struct BuiltColour {
  BuiltColour(const colour::Colour& of, Join join, const Kernels& kernels)
      : sliced(of.sliced, enumerated(of.sliced), join, clusterer, {}),
        probing(of.probing, enumerated(of.probing), join, kernels.lanes),
        input{of, sliced, probing} {}

  const colour::Placements& enumerated(const colour::Half& half) {
    placements.enumerate(half, {});
    return placements;
  }

  colour::Placements placements;
  colour::Clusterer clusterer;
  colour::SlicedList sliced;
  colour::ProbingList probing;
  colour::JoinInput input;
};

// By [sliced group][probing group].
std::vector<std::uint32_t> plainCells(const colour::Colour& of) {
  std::vector<std::vector<Queens>> probes(of.probing.groups);
  for (std::uint32_t group = 0; group < of.probing.groups; ++group) {
    probes[group] = plainGroup(of.probing, group);
  }
  std::vector<std::uint32_t> cells(std::size_t{of.sliced.groups} * of.probing.groups);
  for (std::uint32_t group = 0; group < of.sliced.groups; ++group) {
    for (const Queens& a : plainGroup(of.sliced, group)) {
      for (std::size_t other = 0; other < probes.size(); ++other) {
        for (const Queens& b : probes[other]) {
          cells[group * probes.size() + other] += compatible(a, b) ? 1 : 0;
        }
      }
    }
  }
  return cells;
}

// The twin ignores the spread cut, so this also shows that the cut loses nothing.
void expectJoinsMatchTheTwin(const colour::Colour& of, std::mt19937& random) {
  const std::vector<std::uint32_t> expected = plainCells(of);
  std::vector<std::uint32_t> worth(expected.size());
  Count expectedSum = 0;
  for (std::size_t i = 0; i < worth.size(); ++i) expectedSum += Count{worth[i] = random()} * expected[i];
  const colour::Cells worthCells{worth.data(), of.probing.groups, 1};

  for (const Kernels* kernels : allKernels()) {
    SCOPED_TRACE(testing::Message() << kernels->isa << ", n = " << of.sliced.n);
    colour::Joiner joiner(*kernels);
    colour::Buffer<std::uint32_t> memory;
    const colour::Cells cells = joiner.dense(BuiltColour(of, Join::kDense, *kernels).input, memory, {});
    for (std::size_t i = 0; i < expected.size(); ++i) {
      ASSERT_EQ(cells.counts[i / of.probing.groups * cells.slicedStride + i % of.probing.groups],
                expected[i]);
    }
    EXPECT_EQ(colour::dotProduct(of, cells, worthCells), expectedSum);
    EXPECT_EQ(joiner.sparse(BuiltColour(of, Join::kSparse, *kernels).input, worthCells, {}), expectedSum);
  }
}

TEST(ColourJoins, MatchThePlainTwin) {
  std::mt19937 random(8);
  for (const int n : {1, 4, 7, 10, 12, 13, 13, 14, 14, 15, 15, 16, 17}) {
    const colour::RowSets rowSets(n);
    const colour::RowSet rowSet = randomRowSet(rowSets, n, random);
    expectJoinsMatchTheTwin(rowSet.few, random);
    expectJoinsMatchTheTwin(rowSet.many, random);
  }
}

// The widest board, with up to 5 tables. A few groups keep the twin quick.
TEST(ColourJoins, MatchThePlainTwinOnTheWidestBoard) {
  std::mt19937 random(9);
  const std::vector<colour::Lines> two = {0b100000000000001, 0b010000000000100, 0b000000110000000};
  const std::vector<colour::Lines> seven = {0b111000100000111, 0b101010101010001};
  const std::vector<colour::Lines> nine = {0b110110010011011};
  const colour::Half sliced{30, colour::kOdd, colour::kOdd, two[0], &two, 3};
  expectJoinsMatchTheTwin({sliced, {30, colour::kEven, colour::kEven, seven[1], &seven, 2}}, random);

  const colour::Colour crowded{sliced, {30, colour::kEven, colour::kEven, nine[0], &nine, 1}};
  std::vector<std::uint32_t> worth = {1, 1U << 10, 1U << 31};
  const std::vector<std::uint32_t> cells = plainCells(crowded);
  for (const Kernels* kernels : allKernels()) {
    const BuiltColour built(crowded, Join::kSparse, *kernels);
    EXPECT_FALSE(colour::Joiner::fitsDense(built.input));
    EXPECT_EQ(colour::Joiner(*kernels).sparse(built.input, {worth.data(), 1, 1}, {}),
              cells[0] + (Count{cells[1]} << 10) + (Count{cells[2]} << 31));
  }
}

}  // namespace
}  // namespace nqueens::test
