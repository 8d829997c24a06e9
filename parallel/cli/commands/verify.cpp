// nqueens verify: prints how many boards of a file are solutions, and names those that are not.

#include "core/formats/read/verify.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"

namespace nqueens::cli {
namespace {

constexpr std::uint64_t kMostNamed = 100;
constexpr std::size_t kMostMissing = 10;

Checklist checklistOf(int n) {
  Checklist all(n);
  forEachSolution(Problem(n), [&](Solution solution) {
    all.add(solution);
    return true;
  });
  return all;
}

void tellOfReading(const std::string& name, const Verdict& verdict, bool quiet) {
  if (verdict.sizes.empty()) return;
  const auto [others, first] = std::pair(verdict.otherLines, verdict.firstOtherLine);
  if (!quiet) {
    remark(fmt::format(
        "{}: {}, read as {}{}", name, counted(verdict.solutions + verdict.faults, "board"), verdict.form,
        others == 0 ? "" : fmt::format("; {} of other text, from line {}", counted(others, "line"), first)));
  }
  const int usual = std::ranges::max_element(verdict.sizes, {}, [](const auto& entry) {
                      return entry.second.boards;
                    })->first;
  std::uint64_t named = 0;
  for (const auto& [size, of] : verdict.sizes) {
    if (size == usual || named++ >= kMostMissing) continue;
    remark(fmt::format("{}: line {}: warning: {} of size {}, among {} of size {}", name, of.firstLine,
                       counted(of.boards, "board"), size, verdict.sizes.at(usual).boards, usual));
  }
}

void tellOfMissing(const Checklist& all, const Verdict& verdict) {
  const std::uint64_t found = verdict.solutions;
  const Solutions missing = all.missing(kMostMissing);
  for (std::size_t i = 0; i < missing.size(); ++i)
    remark(fmt::format("missing, as each row's column from {}: {}", verdict.first,
                       columnsText(missing[i], verdict.first)));
  remark(fmt::format("{} of the {} solutions of size {} {} missing", all.size() - found, all.size(),
                     all.boardSize(), all.size() - found == 1 ? "is" : "are"));
}

}  // namespace

int runVerify(const Arguments& arguments) {
  const Reading reading = readingOf(arguments);
  const File file = openInput(arguments.files.empty() ? "-" : arguments.files[0]);
  std::optional<Checklist> all;
  if (arguments.all)
    all = checklistOf(static_cast<int>(parseNumber(*arguments.all, "--all", 0, Checklist::kMaxSize)));
  std::uint64_t named = 0;
  const auto onFault = [&](const ReadBoard& /*unused*/, const std::optional<std::string>& fault) {
    if (fault && named++ < kMostNamed) remark(file.name() + ": " + *fault);
  };
  const Verdict verdict = file.naming([&] {
    return verifyBoards(std::bind_front(&File::read, &file), onFault, reading, all ? &*all : nullptr);
  });
  if (verdict.faults > kMostNamed)
    remark(fmt::format("{} more boards have faults", verdict.faults - kMostNamed));
  tellOfReading(file.name(), verdict, arguments.quiet);
  const bool lacksSome = all && verdict.solutions < all->size();
  if (lacksSome) tellOfMissing(*all, verdict);
  answer(fmt::format("{}\n", verdict.solutions));
  return verdict.faults == 0 && !lacksSome ? kDone : kFailed;
}

}  // namespace nqueens::cli
