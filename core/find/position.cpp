#include "core/find/position.h"

#include <algorithm>
#include <unordered_map>

#include "core/base/random.h"

namespace nqueens::finding {

std::optional<Position> Position::of(std::span<const int> rows, std::span<const int> columns,
                                     const std::function<bool(Square)>& isOpen, std::size_t mostSpots) {
  const auto size = static_cast<std::uint32_t>(rows.size());
  Position position;
  std::unordered_map<int, std::uint32_t> rising;
  std::unordered_map<int, std::uint32_t> falling;
  const auto numberIn = [](auto& numbers, int diagonal) {
    return numbers.try_emplace(diagonal, numbers.size()).first->second;
  };
  for (std::uint32_t row = 0; row < size; ++row) {
    for (std::uint32_t column = 0; column < size; ++column) {
      if (!isOpen({static_cast<int>(row), static_cast<int>(column)})) continue;
      position.spots_.push_back({row, column, numberIn(rising, rows[row] + columns[column]),
                                 numberIn(falling, rows[row] - columns[column])});
    }
    if (position.spots_.size() > mostSpots) return std::nullopt;
  }
  position.firsts_ = {0, size, 2 * size, static_cast<std::uint32_t>(2 * size + rising.size()),
                      static_cast<std::uint32_t>(2 * size + rising.size() + falling.size())};
  // Adding to one line's sum many times in a row would make the CPU wait for each, so the spots are shuffled.
  Random random(0);
  for (std::size_t i = 0; i < position.spots_.size(); ++i) {
    for (int kind = 0; kind < kKinds; ++kind) position.spots_[i][kind] += position.firsts_[kind];
    std::swap(position.spots_[i], position.spots_[random.below(i + 1)]);
  }
  position.measure();
  return position;
}

void Position::measure() {
  widths_.assign(firsts_[kKinds], 0);
  for (const Spot& spot : spots_) {
    for (const std::uint32_t line : spot) ++widths_[line];
  }
}

bool Position::isStuck() const {
  const std::size_t empty = std::count(widths_.begin(), widths_.begin() + firsts_[kRising], 0);
  return empty > 2 * queens_.size();
}

std::optional<Spot> Position::forcedQueen() const {
  const auto narrow = std::find(widths_.begin(), widths_.begin() + firsts_[kRising], 1);
  const auto line = static_cast<std::uint32_t>(narrow - widths_.begin());
  if (line == firsts_[kRising]) return std::nullopt;
  return *std::ranges::find_if(spots_,
                               [&](const Spot& spot) { return spot[kRow] == line || spot[kColumn] == line; });
}

// A line that gets a queen is marked by a width of 0, which no line of a spot has otherwise.
void Position::place(std::span<const Spot> queens) {
  for (const Spot& queen : queens) {
    queens_.push_back(queen);
    for (const std::uint32_t line : queen) widths_[line] = 0;
  }
  std::size_t kept = 0;
  for (const Spot spot : spots_) {
    spots_[kept] = spot;
    kept += std::min({widths_[spot[0]], widths_[spot[1]], widths_[spot[2]], widths_[spot[3]]}) > 0 ? 1 : 0;
  }
  spots_.resize(kept);
  measure();
}

}  // namespace nqueens::finding
