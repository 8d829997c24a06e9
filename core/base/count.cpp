#include "nqueens/count.h"

#include <algorithm>

namespace nqueens {

std::string toString(Count count) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + count % 10);
    count /= 10;
  } while (count != 0);
  std::reverse(digits.begin(), digits.end());
  return digits;
}

}  // namespace nqueens
