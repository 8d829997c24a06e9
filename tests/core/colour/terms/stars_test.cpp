#include "core/colour/terms/blocks/stars.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "core/base/bits.h"

namespace nqueens::test {
namespace {

using colour::Lines;

TEST(Stars, HoldEachSetOrItsMirrorImageExactlyOnce) {
  for (int width = 1; width <= colour::kMaxLines; ++width) {
    for (int size = (width + 1) / 2; size <= width; ++size) {
      for (const bool reflected : {false, true}) {
        std::multiset<Lines> covered;
        for (const colour::Star& star : colour::cutIntoStars(width, size, reflected)) {
          ASSERT_LE(star.size(), colour::kMostSpares);
          for (const Lines set : star.sets()) {
            covered.insert(set);
            if (reflected && set != reversed(set, width)) covered.insert(reversed(set, width));
          }
        }
        EXPECT_TRUE(std::ranges::equal(covered, colour::subsets(width, size))) << size << " of " << width;
      }
    }
  }
}

}  // namespace
}  // namespace nqueens::test
