#include "core/colour/terms/blocks/stars.h"

#include <algorithm>

#include "core/base/bits.h"
#include "core/colour/terms/blocks/covers.h"

namespace nqueens::colour {
namespace {

template <class Visit>
void forEachLine(Lines lines, Visit visit) {
  for (; lines != 0; lines &= lines - 1) visit(lines & -lines);
}

Lines imageOf(Lines set, int width, bool reflected) { return reflected ? reversed(set, width) : set; }

// Each trunk in turn takes the sets that are still free. What the cover leaves goes to any trunk.
std::vector<Star> cut(int width, int size, bool reflected) {
  std::vector<Lines> trunks = coverOf(width, size, reflected);
  for (const Lines trunk : subsets(width, size - 1)) trunks.push_back(trunk);
  std::vector<bool> taken(std::size_t{1} << width);
  std::vector<Star> stars;
  for (const Lines trunk : trunks) {
    while (true) {
      Star star{trunk};
      forEachLine(allLines(width) ^ trunk, [&](Lines line) {
        if (taken[trunk | line] || star.size() == kMostSpares) return;
        star.spares |= line;
        taken[trunk | line] = taken[imageOf(trunk | line, width, reflected)] = true;
      });
      if (star.spares == 0) break;
      stars.push_back(star);
    }
  }
  return stars;
}

// The stars are ordered from the back. The last star is the one whose sets' trunks are least needed by the
// stars before it.
void order(std::vector<Star>& stars, int width, bool reflected) {
  struct Entry {
    Star star;
    std::vector<std::uint16_t> trunks;
  };
  std::vector<Entry> entries;
  std::vector<std::uint32_t> users(std::size_t{1} << width);
  for (const Star& star : stars) {
    Entry& entry = entries.emplace_back(Entry{star, {}});
    for (const Lines own : star.sets()) {
      for (const Lines set : {own, imageOf(own, width, reflected)})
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

std::vector<Star> cutIntoStars(int width, int size, bool reflected) {
  std::vector<Star> stars = cut(width, size, reflected);
  order(stars, width, reflected);
  return stars;
}

}  // namespace nqueens::colour
