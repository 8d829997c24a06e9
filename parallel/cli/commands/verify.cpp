// nqueens verify: prints how many boards of a file are solutions, and names those that are not.

#include "core/formats/read/verify.h"

#include <fmt/format.h>

#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"

namespace nqueens::cli {

int runVerify(const Arguments& arguments) {
  constexpr std::uint64_t kMostNamed = 100;
  const File file = openInput(arguments.files.empty() ? "-" : arguments.files[0]);
  std::uint64_t named = 0;
  Verdict verdict;
  try {
    verdict = verifyBoards([&](std::span<char> buffer) { return file.read(buffer); },
                           [&](const std::string& fault) {
                             if (named++ < kMostNamed) remark(file.name() + ": " + fault);
                           });
  } catch (const InvalidInput& error) {
    throw InvalidInput(file.name() + ": " + error.what());
  }
  if (verdict.faults > kMostNamed) {
    remark(fmt::format("{} more boards are no solutions", verdict.faults - kMostNamed));
  }
  answer(fmt::format("{}\n", verdict.solutions));
  return verdict.faults == 0 ? kDone : kFailed;
}

}  // namespace nqueens::cli
