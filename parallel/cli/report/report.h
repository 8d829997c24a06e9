// The page that goes with a published count: the total, how it was made, and how anyone can check it.
#pragma once

#include <string>
#include <vector>

#include "nqueens/nqueens.h"
#include "parallel/run/journals.h"

namespace nqueens::cli {

// One HTML file that loads nothing else. `result` is the merge of `journals`, and `published` are the files
// in which readers will get their records.
std::string reportPage(const Journals& journals, const Result& result,
                       const std::vector<Journals::Source>& published);

}  // namespace nqueens::cli
