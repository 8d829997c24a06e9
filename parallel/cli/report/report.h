// The page that goes with a published count: the total, how it was made, and how anyone can check it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "nqueens/nqueens.h"
#include "parallel/run/citation.h"

namespace nqueens::cli {

// What a merge has found.
struct Findings {
  Journals journals;
  std::vector<Journals::Source> published = {};  // the files in which readers will get those records
  std::vector<Citation> citations = {};
  Result result = {};
  bool hasFailedModulo = false;          // the check against the symmetric counts, so that it has no classes
  std::vector<std::string> faults = {};  // all that speaks against the total
};

// One HTML file that loads nothing else. Its commands work in `folder`.
std::string reportPage(const Findings& findings, const std::filesystem::path& folder);

// The page's sections on disputes, audits and cited evidence. `costs` has each chunk's share of the work.
std::string checksSections(const Findings& findings, const std::vector<double>& costs);

// The page's section with the files, and the commands that check them.
std::string commandsSection(const Findings& findings, const std::filesystem::path& folder);

}  // namespace nqueens::cli
