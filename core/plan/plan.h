// A plan cuts a problem into numbered chunks, and each chunk into pieces. This is all that parallel/
// knows of a method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/plan/kernels.h"
#include "core/plan/store.h"
#include "nqueens/count.h"

namespace nqueens {

// The unit of record: of journals, shards and audits.
using ChunkId = std::uint32_t;

// The unit of scheduling.
struct Piece {
  std::uint64_t id = 0;  // Only the plan's solver knows what it means.
  double cost = 1;       // roughly nanoseconds, or 1 where the plan takes all pieces to be alike
  int kind = 0;          // the costs of one kind err alike; the colour method's kinds are its families
};

// What some work adds to the answer.
struct Tally {
  Count solutions = 0;  // with the weights of symmetry
  Count nodes = 0;      // queens that a backtracking search placed

  [[nodiscard]] Tally times(unsigned weight) const { return {solutions * weight, nodes}; }

  Tally& operator+=(const Tally& other) {
    solutions += other.solutions;
    nodes += other.nodes;
    return *this;
  }

  friend Tally operator+(Tally left, const Tally& right) { return left += right; }
};

// A solver solves pieces of one plan, and owns the scratch memory for that. A copy shares that memory,
// so each thread asks the plan for a solver of its own.
using Solver = std::function<Tally(const Piece& piece, const std::stop_token& stop)>;

struct MemoryNeed {
  std::size_t perSolver = 0;     // the most that a solver needs, with the shared values that it is using
  std::size_t worthSharing = 0;  // a larger Store would save one solver little time
};

// The chunks and their costs depend on the problem and the plan's name alone, never on the machine.
class Plan {
 public:
  virtual ~Plan() = default;

  // Journals record the name, so a change to what any chunk means needs a new version in it.
  [[nodiscard]] virtual std::string name() const = 0;

  [[nodiscard]] virtual ChunkId chunkCount() const = 0;

  // A fingerprint of where the plan cuts the work. Journals record it, so that a faulty build, which cuts
  // elsewhere under the same name, cannot add its chunks to theirs.
  [[nodiscard]] virtual std::uint64_t cuts() const = 0;

  // A chunk's pieces, in the order in which they are best solved. There may be none.
  [[nodiscard]] virtual std::vector<Piece> pieces(ChunkId chunk) const = 0;

  // A chunk's cost is about the sum of its pieces' costs, and is quick to find.
  [[nodiscard]] virtual double cost(ChunkId chunk) const = 0;

  // Consecutive pieces go into one task until they cost this much, where scheduling each would show.
  [[nodiscard]] virtual double leastTaskCost() const { return 0; }

  // How many consecutive chunks share enough work that they should go to one machine.
  [[nodiscard]] virtual ChunkId neighbours() const { return 1; }

  // The memory needed where the Store has this allowance. A plan keeps to that as far as it can, by taking
  // longer.
  [[nodiscard]] virtual MemoryNeed memory(std::size_t /*allowance*/) const { return {}; }

  // The plan and the store must outlive the solver.
  [[nodiscard]] virtual Solver solver(const Kernels& kernels, Store& store) const = 0;
};

}  // namespace nqueens
