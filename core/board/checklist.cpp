#include "core/board/checklist.h"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

std::uint64_t Checklist::placeOf(Solution solution) const {
  std::uint64_t place = 0;
  std::uint64_t ranks = 0xfedcba9876543210;  // four bits for each column: how many free ones are before it
  for (int row = 0; row < n_; ++row) {
    place = place * (n_ - row) + (ranks >> 4 * solution[row] & 15);
    ranks -= 0x1111111111111110U << 4 * solution[row];
  }
  return place;
}

void Checklist::add(Solution solution) {
  const std::uint64_t place = placeOf(solution);
  starts_.resize((place >> 32) + 1, keys_.size());
  keys_.push_back(place);
  isTicked_.push_back(false);
}

bool Checklist::tick(Solution solution) {
  const std::uint64_t place = placeOf(solution);
  const std::size_t high = place >> 32;
  const auto end = high + 1 < starts_.size() ? keys_.begin() + starts_[high + 1] : keys_.end();
  const auto key = std::lower_bound(keys_.begin() + starts_.at(high), end, static_cast<std::uint32_t>(place));
  if (key == end || *key != static_cast<std::uint32_t>(place))
    throw std::logic_error("a solution is not in the list of all");
  if (isTicked_[key - keys_.begin()]) return false;
  isTicked_[key - keys_.begin()] = true;
  return true;
}

Solutions Checklist::missing(std::size_t most) const {
  Solutions found(n_, most);
  for (std::size_t i = 0; i < keys_.size() && found.size() < most; ++i) {
    if (isTicked_[i]) continue;
    std::uint64_t place =
        static_cast<std::uint64_t>(std::ranges::upper_bound(starts_, i) - starts_.begin() - 1) << 32 |
        keys_[i];
    // The rows are decoded from the last one up. Each row's digit is its column among those from that row on.
    std::uint8_t columns[kMaxSize] = {};
    for (int row = n_ - 1; row >= 0; place /= n_ - row--) {
      columns[row] = place % (n_ - row);
      for (int later = row + 1; later < n_; ++later) columns[later] += columns[later] >= columns[row] ? 1 : 0;
    }
    found.add(columns);
  }
  return found;
}

}  // namespace nqueens
