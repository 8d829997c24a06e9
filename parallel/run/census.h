// Checks all that pnqueens's records say without a recount, and draws some of their row sets for one.
#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "nqueens/count.h"
#include "parallel/run/remarks.h"
#include "parallel/system/file.h"

namespace nqueens {

// Which of a run's parts to solve again.
struct Draws {
  std::size_t size = 0;
  std::uint64_t seed = 0;
};

struct Census {
  int n = 0;
  std::size_t rowSets = 0;       // the row sets that are there
  std::size_t expected = 0;      // the row sets that a whole run has
  std::size_t repeated = 0;      // lines of a row set that an earlier line has too
  std::size_t conflicting = 0;   // those of them that have another count than the first
  std::size_t wrongWeights = 0;  // lines with a wrong weight, or a row set that no run has
  std::size_t damaged = 0;       // lines that cannot be read
  Count sum = 0;                 // It adds up each row set's first count, times its right weight.
  std::map<std::uint32_t, Count> sample = {};  // row sets that have work in them, and their counts

  [[nodiscard]] bool isSound() const { return conflicting == 0 && wrongWeights == 0; }
  [[nodiscard]] bool isComplete() const { return rowSets == expected; }
};

// It keeps a bit for each row set, and the repeated lines, for which it reads the files a second time. The
// sample does not depend on the order of the lines. `first` is the first file, and `lines` counts those read.
// Throws InvalidInput.
Census takeCensus(const File& first, const std::vector<std::string>& paths, Draws draws,
                  const Remarks& remarks, std::atomic<std::size_t>& lines);

}  // namespace nqueens
