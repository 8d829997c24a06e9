#include "core/colour/v2/blocks/stars.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace nqueens::test {
namespace {

using colour::Image;
using colour::Lines;

void expectEachSetOnce(int width, int size, Image image) {
  std::multiset<Lines> covered;
  for (const colour::Star& star : colour::cutIntoStars(width, size, image)) {
    ASSERT_LE(star.sets().size(), colour::kMostSpares);
    for (const Lines set : star.sets()) {
      for (const Lines either : std::set{set, colour::imageOf(set, width, image)}) covered.insert(either);
    }
    // The other colour's rows.
    std::vector<Lines> complements;
    for (const Lines set : star.sets()) complements.push_back(colour::imageOf(set, width, Image::kComplement));
    std::vector<Lines> again;
    for (const colour::Star& pair : size < width ? colour::starsOf(complements) : std::vector<colour::Star>()) {
      for (const Lines set : pair.sets()) again.push_back(set);
    }
    ASSERT_TRUE(size == width || std::ranges::is_permutation(again, complements));
  }
  EXPECT_TRUE(std::ranges::equal(covered, colour::subsets(width, size))) << size << " of " << width;
}

TEST(Stars, HoldEachSetOrItsImageExactlyOnce) {
  for (int width = 1; width <= colour::kMaxLines; ++width) {
    for (int size = (width + 1) / 2; size <= width; ++size) {
      expectEachSetOnce(width, size, Image::kItself);
      expectEachSetOnce(width, size, Image::kMirrored);
      if (2 * size == width) expectEachSetOnce(width, size, Image::kComplement);
    }
  }
}

}  // namespace
}  // namespace nqueens::test
