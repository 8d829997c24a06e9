#include "core/board/burnside.h"

#include <stdexcept>

namespace nqueens {

Count classesByBurnside(int n, Count all, Count halfTurn, Count quarterTurn, Symmetries symmetries) {
  // The number of classes is the mean number of solutions that a symmetry fixes. From n = 2 on, a
  // reflection fixes none: a queen off its axis attacks its own image, and the axis holds only one.
  const Count byReflections = n < 2 ? 4 * all : 0;
  const Count fixed = all + halfTurn + 2 * quarterTurn + byReflections;
  if (fixed % symmetries.count() != 0) {
    throw std::runtime_error("the count " + toString(all) + " cannot be right: it fails Burnside's lemma");
  }
  return fixed / symmetries.count();
}

}  // namespace nqueens
