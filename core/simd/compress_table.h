// The table for instruction sets that compress a vector by a shuffle from a table.
#pragma once

namespace nqueens {

// Row `keep` moves the lanes whose bits are set in `keep` to the front. The shuffle works on elements of
// type Index, kPerLane of them to a lane. With 4 lanes of 2 elements:
//
//     keep lanes 1 and 3     2 3  6 7  0 0  0 0
template <class Index, int kLanes, int kPerLane>
struct CompressTable {
  consteval CompressTable() {
    for (int keep = 0; keep < 1 << kLanes; ++keep) {
      int next = 0;
      for (int from = 0; from < kLanes * kPerLane; ++from) {
        if ((keep >> from / kPerLane & 1) != 0) rows[keep][next++] = from;
      }
    }
  }

  alignas(64) Index rows[1 << kLanes][kLanes * kPerLane] = {};
};

}  // namespace nqueens
