// Enumerates the placements of one class: the raw material of both kinds of list.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "core/base/buffer.h"
#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// Bits 4 i to 4 i + 3 are the column of the queen in the list's i-th row, so each byte is a pair of rows.
// The top 16 bits are the group.
using Placement = std::uint64_t;
constexpr int kGroupShift = 4 * kMaxRows;
constexpr int kMaxPairs = kMaxRows / 2;

// The placements of the list that it last enumerated. It keeps its memory for the next.
class Placements {
 public:
  void enumerate(const ListSpec& spec, const std::stop_token& stop);

  // All placements, in the order of their groups.
  [[nodiscard]] std::span<const Placement> all() const { return {sorted_.data(), starts_.back()}; }
  [[nodiscard]] std::span<const Placement> group(std::uint32_t group) const {
    return all().subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }
  [[nodiscard]] std::uint32_t start(std::uint32_t group) const { return starts_[group]; }  // in all()
  [[nodiscard]] std::uint32_t groups() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t largestGroup() const;

  [[nodiscard]] Diagonals diagonals(Placement placement) const {
    Diagonals diagonals = 0;
    const auto add = [&](int pair) { diagonals |= ofPair_[pair][placement >> 8 * pair & 0xff]; };
    for (int pair = 0; pair < 4; ++pair) add(pair);  // A loop of a fixed length is unrolled.
    for (int pair = 4; pair < pairs_; ++pair) add(pair);
    return diagonals;
  }

 private:
  // A partial placement. Its top 16 bits are the set of its columns, until it gets a group.
  struct Partial {
    Placement placement;
    std::uint32_t rising;   // bit column + row
    std::uint32_t falling;  // bit column - row + kMaxLines
  };

  void prepare(const ListSpec& spec);
  void extend(std::size_t depth, std::span<const Partial> partials, const std::stop_token& stop);
  [[nodiscard]] Lines unattacked(const Partial& partial, int row) const;
  void sortByGroup();

  std::vector<int> rows_;
  const Lines* open_ = nullptr;
  std::vector<std::uint16_t> next_;     // by set of columns: the further ones that lead on to a wanted set
  std::vector<std::uint16_t> groupOf_;  // by wanted set
  Buffer<Partial> partials_;
  Buffer<Placement> found_;
  std::size_t foundCount_ = 0;
  Buffer<Placement> sorted_;
  std::vector<std::uint32_t> starts_;
  int pairs_ = 0;
  std::array<std::array<Diagonals, 256>, kMaxPairs> ofPair_{};
};

}  // namespace nqueens::colour
