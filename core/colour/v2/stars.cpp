#include "core/colour/v2/stars.h"

#include <algorithm>
#include <bit>

namespace nqueens::colour {
namespace {

template <class Visit>
void forEachLine(Lines lines, Visit visit) {
  for (; lines != 0; lines &= lines - 1) visit(lines & -lines);
}

// Two trunks with the same checksum differ in more than one line, so they share no set.
int checksum(Lines trunk) {
  int sum = 0;
  forEachLine(trunk, [&](Lines line) { sum ^= std::countr_zero(line); });
  return sum;
}

// The largest stars first, in the order of their trunks' checksums.
std::vector<Star> cutGreedily(int width, int size, int mostSpares, const Image& image) {
  std::vector<Lines> trunks = subsets(width, size - 1);
  std::ranges::stable_sort(trunks, {}, checksum);
  std::vector<bool> taken(std::size_t{1} << width);
  const auto mark = [&](Lines set, bool as) { taken[set] = taken[image(set)] = as; };
  std::vector<Star> stars;
  for (int wanted = mostSpares; wanted > 0; --wanted) {
    for (const Lines trunk : trunks) {
      Star star{trunk};
      forEachLine((taken.size() - 1) & ~trunk, [&](Lines line) {
        if (taken[trunk | line] || std::popcount(star.spares) == wanted) return;
        star.spares |= line;
        mark(trunk | line, true);
      });
      if (std::popcount(star.spares) == wanted) {
        stars.push_back(star);
      } else {
        forEachLine(star.spares, [&](Lines line) { mark(trunk | line, false); });
      }
    }
  }
  return stars;
}

// From the back: the last star is the one whose sets' trunks are least needed by the stars before it.
void order(std::vector<Star>& stars, int width, const Image& image) {
  struct Entry {
    Star star;
    std::vector<std::uint16_t> trunks;
  };
  std::vector<Entry> entries;
  std::vector<std::uint32_t> users(std::size_t{1} << width);
  for (const Star& star : stars) {
    Entry& entry = entries.emplace_back(Entry{star, {}});
    for (const Lines own : star.sets()) {
      for (const Lines set : {own, image(own)})
        forEachLine(set, [&](Lines line) { entry.trunks.push_back(set ^ line); });
    }
    for (const Lines trunk : entry.trunks) ++users[trunk];
  }
  std::vector<std::uint32_t> rarity(users.size());
  const auto update = [&](Lines trunk) {
    rarity[trunk] = (1 << 20) / std::max(1U, users[trunk] * users[trunk]);
  };
  for (Lines trunk = 0; trunk < users.size(); ++trunk) update(trunk);

  for (std::size_t end = stars.size(); end > 0; --end) {
    std::size_t best = 0;
    std::uint32_t bestScore = 0;
    for (std::size_t i = 0; i < end; ++i) {
      std::uint32_t score = 0;
      for (const Lines trunk : entries[i].trunks) score += rarity[trunk];
      if (score > bestScore) best = i, bestScore = score;
    }
    std::swap(entries[best], entries[end - 1]);
    stars[end - 1] = entries[end - 1].star;
    for (const Lines trunk : entries[end - 1].trunks) --users[trunk], update(trunk);
  }
}

}  // namespace

std::vector<Lines> Star::sets() const {
  std::vector<Lines> all;
  forEachLine(spares, [&](Lines line) { all.push_back(trunk | line); });
  return all;
}

std::vector<Star> cutIntoStars(int width, int size, int mostSpares, const Image& image) {
  std::vector<Star> stars = cutGreedily(width, size, mostSpares, image);
  order(stars, width, image);
  return stars;
}

std::vector<Star> starsOf(std::vector<Lines> sets) {
  std::vector<Star> stars;
  while (!sets.empty()) {
    Star best;
    forEachLine(sets[0], [&](Lines line) {
      Star star{sets[0] ^ line};
      for (const Lines set : sets) star.spares |= (set & star.trunk) == star.trunk ? set ^ star.trunk : 0;
      if (std::popcount(star.spares) > std::popcount(best.spares)) best = star;
    });
    stars.push_back(best);
    std::erase_if(sets, [&](Lines set) { return (set & best.trunk) == best.trunk; });
  }
  return stars;
}

}  // namespace nqueens::colour
