// Reads the records of Peter Allen Webb's pnqueens, whose src/rowset_log.rs defines them. They are CSV with a
// line for each row set, and files may have been joined end to end:
//
//     # pnqueens n=8 stride=1 phase=0 ...
//     n,rowset_hex,weight,count,even_leaves,odd_leaves
//     8,0000000f,2,0,16,16
//
// Older files lack the first line and the last two columns.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "parallel/system/file.h"

namespace nqueens {

struct RowSetLine {
  std::size_t number = 0;  // its line in the file, from 1
  std::uint64_t n = 0;
  std::uint32_t rows = 0;    // bit r says that the queen of row r is on a white square
  std::uint64_t weight = 0;  // how many row sets it stands for
  std::uint64_t count = 0;   // the solutions of this row set alone
};

// Whether the file starts as such a record does. This takes nothing out of the file.
bool isRowSetLog(const File& file);

// Goes through the rest of the file in constant memory. `onDamaged` gets the number of each line that is
// left out, and the reason. Throws InvalidInput, with the file's name, if it has other columns or is no text.
void readRowSetLog(const File& file, const std::function<void(const RowSetLine&)>& onLine,
                   const std::function<void(std::size_t, const std::string&)>& onDamaged);

// A row set as the files write it.
std::string rowSetName(std::uint32_t rows);

}  // namespace nqueens
