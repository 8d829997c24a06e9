// Bitboard backtracking with a board in each SIMD lane.
//
// Each depth keeps a buffer of boards, an array a field. A step takes a vector of them and gives each a
// queen on its lowest open square:
//
//     depth d       A  B  C  D  ──▶  A' C'        parents with squares left return to depth d
//                   │  │  │  │
//     depth d + 1   a  ✗  c  d  ──▶  a  c  d      children that pass the tests go one deeper
//
// So lanes never idle, and no branch depends on a board. The search goes deeper when the next buffer is
// full, which bounds the memory as in any depth-first search.
#pragma once

#include <new>

#include "core/backtrack/batch.h"
#include "core/backtrack/search.h"
#include "core/base/stop.h"
#include "core/simd/vector.h"

namespace nqueens {

template <SimdOperations Simd, bool kListing>
class BatchKernel {
 public:
  static Tally run(const BatchJob& job) {
    static_assert(sizeof(BatchKernel) <= kBatchScratchBytes);
    BatchKernel& kernel = *new (job.scratch) BatchKernel(job);
    for (int depth = 0; depth + 1 < job.rows; ++depth) kernel.drain(depth, 0);
    return {.solutions = kernel.solutions_, .nodes = kernel.nodes_};
  }

 private:
  using V = Vector<Simd>;
  using Words = typename V::Words;
  static constexpr int kLanes = V::kLanes;

  // A child is dropped unless each of the next kAhead rows keeps an open square. With at most kTail rows
  // to go all are tested, and each free column must be open in one of them. More costs more than it cuts.
  static constexpr int kAhead = 3;
  static constexpr int kTail = 6;

  // A buffer is worked on from kFull boards down to kLow: enough for long loops over whole vectors,
  // and few enough that the busy depths stay in the L1 cache.
  static constexpr int kFull = 256;
  static constexpr int kLow = 64;
  static constexpr int kCapacity = 2 * kFull + 2 * kLanes;

  // To list, a board also carries its path: the columns chosen so far, six to a word.
  static constexpr int kColumnBits = 5;
  static constexpr int kColumnsPerWord = 6;
  static constexpr int kPathWords = kListing ? kMaxBatchSize / kColumnsPerWord + 1 : 0;

  enum Field { kFree, kRightward, kLeftward, kOpen, kPath };  // bitboard.cpp explains these masks.
  using Boards = std::uint32_t[kPath + kPathWords][kCapacity];

  explicit BatchKernel(const BatchJob& job) : job_(job) {
    for (auto& field : buffers_[0]) V::store(field, Words{});
    buffers_[0][kFree][0] = job.free;
    buffers_[0][kOpen][0] = job.open[0];
    sizes_[0] = 1;
  }

  // Works on a depth until it holds at most `low` boards.
  void drain(int depth, int low) {
    if (job_.rows - depth > kTail) throwIfStopped(*job_.stop);
    while (sizes_[depth] > low) {
      advance(depth);
      if (sizes_[depth + 1] >= kFull) drain(depth + 1, kLow);
    }
  }

  // Picks the step that is compiled for the number of rows below this one.
  template <int kRows = kTail>
  void advance(int depth) {
    const int below = job_.rows - 1 - depth;
    if (below > kTail) {
      step<kAhead, false>(depth);
    } else if (below == kRows) {
      step<kRows, true>(depth);
    } else if constexpr (kRows > 1) {
      advance<kRows - 1>(depth);
    }
  }

  // Gives a queen to each of the last kFull boards of a depth, or to all if there are fewer. It tests
  // kLook rows below, which with kToEnd are all that remain.
  template <int kLook, bool kToEnd>
  [[gnu::noinline]] void step(int depth) {
    constexpr bool kLast = kToEnd && kLook == 1;  // each child that passes is a solution
    Boards& from = buffers_[depth];
    Boards& to = buffers_[depth + 1];
    Words gap[kLook];
    Words allowed[kLook];
    for (int i = 0; i < kLook; ++i) {
      gap[i] = V::broadcast(job_.row[depth + 1 + i] - job_.row[depth]);
      allowed[i] = V::broadcast(job_.open[depth + 1 + i]);
    }

    const std::size_t end = sizes_[depth];
    const std::size_t begin = end > kFull ? end - kFull : 0;
    std::size_t parents = begin;
    std::size_t children = sizes_[depth + 1];
    nodes_ += end - begin;
    // Lanes past the end get no free column and no open square, so they leave nothing behind.
    V::store(from[kFree] + end, Words{});
    V::store(from[kOpen] + end, Words{});

    for (std::size_t at = begin; at < end; at += kLanes) {
      const Words free = V::load(from[kFree] + at);
      const Words rightward = V::load(from[kRightward] + at);
      const Words leftward = V::load(from[kLeftward] + at);
      const Words open = V::load(from[kOpen] + at);
      const Words rest = open & (open - 1);
      const Words queen = open ^ rest;

      Words child[kPath] = {free ^ queen};
      Words emptiest{};
      Words reachable{};
      for (int i = 0; i < kLook; ++i) {
        const Words right = Simd::shiftLeft(rightward | queen, gap[i]);
        const Words left = Simd::shiftRight(leftward | queen, gap[i]);
        const Words squares = ~(right | left) & allowed[i] & child[kFree];
        if (i == 0) child[kRightward] = right, child[kLeftward] = left, child[kOpen] = squares;
        emptiest = i == 0 ? squares : Simd::zeroIfEither(emptiest, squares);
        reachable |= squares;
      }
      const unsigned alive =
          kToEnd ? Simd::nonzeroAndEqual(emptiest, reachable, child[kFree]) : Simd::nonzero(emptiest);
      const unsigned unfinished = Simd::nonzero(rest);

      if constexpr (kListing) {
        const int last = kPath + depth / kColumnsPerWord;
        for (int field = kPath; field <= last; ++field) {
          const bool fresh = field == last && depth % kColumnsPerWord == 0;
          const Words path = fresh ? Words{} : V::load(from[field] + at);
          const Words longer = field == last ? path | V::bitIndex(queen) << pathShift(depth) : path;
          Simd::append(to[field] + children, longer, alive);
          Simd::append(from[field] + parents, path, unfinished);
        }
      }
      if constexpr (kListing || !kLast) {
        for (int field = 0; field < kPath; ++field) Simd::append(to[field] + children, child[field], alive);
      }
      children += Simd::count(alive);

      Simd::append(from[kFree] + parents, free, unfinished);
      Simd::append(from[kRightward] + parents, rightward, unfinished);
      Simd::append(from[kLeftward] + parents, leftward, unfinished);
      Simd::append(from[kOpen] + parents, rest, unfinished);
      parents += Simd::count(unfinished);
    }

    sizes_[depth] = static_cast<int>(parents);
    if constexpr (kLast) {
      solutions_ += children;
      if constexpr (kListing) report(to, children);
    } else {
      sizes_[depth + 1] = static_cast<int>(children);
    }
  }

  static constexpr int pathShift(int depth) { return depth % kColumnsPerWord * kColumnBits; }

  // Unpacks boards that lack only their last queen, whose square is forced.
  void report(const Boards& boards, std::size_t count) {
    const int last = job_.rows - 1;
    std::uint8_t columns[kMaxBatchSize];
    __builtin_memcpy(columns, job_.columns, sizeof columns);
    for (std::size_t i = 0; i < count; ++i) {
      for (int depth = 0, field = kPath; depth < last; ++field) {
        std::uint32_t path = boards[field][i];
        for (int j = 0; j < kColumnsPerWord && depth < last; ++j, path >>= kColumnBits) {
          columns[job_.row[depth++]] = path % kMaxBatchSize;
        }
      }
      columns[job_.row[last]] = __builtin_ctz(boards[kOpen][i]);
      job_.found->add(columns);
    }
  }

  alignas(64) Boards buffers_[kMaxBatchSize];  // Each field takes 70 kB in all.
  int sizes_[kMaxBatchSize] = {};
  const BatchJob& job_;
  std::uint64_t solutions_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace nqueens
