// nqueens steps: shows a textbook search at work.

#include "core/formats/write/steps.h"

#include <limits>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"

namespace nqueens::cli {
namespace {

const Method& watchableMethod(std::string_view typed) {
  const std::string name = isAuto(typed) ? "scan" : lowerCase(typed);
  std::vector<std::string> names;
  for (const Method& method : methods()) {
    if (method.watch != nullptr && method.name == name) return method;
    if (method.watch != nullptr) names.emplace_back(method.name);
  }
  throw InvalidInput("steps shows the methods " + join(names, ", ") + ", and not " + quote(typed));
}

}  // namespace

int runSteps(const Arguments& arguments) {
  if (!arguments.n) throw InvalidInput("give the board's size, as in 'nqueens steps 4'");
  const auto n = static_cast<int>(parseNumber(*arguments.n, "N", 1, kMaxEmptySize));
  const Method& method = watchableMethod(arguments.method.value_or("auto"));
  const bool isPage = placeOfName(arguments.format.value_or("text"), {"text", "html"}, "format") == 1;
  // 1,000 steps just reach the first solution of 8 queens, and a page has room for their whole search.
  const Count limit = parseNumber(arguments.limit.value_or(isPage ? "20000" : "1000"), "--limit", 1,
                                  isPage ? StepPage::kMostSteps : std::numeric_limits<std::uint64_t>::max());

  const std::string introduction =
      fmt::format("Each row, from the top, tries its squares from the left.\nThe method is {}: {}.\n",
                  method.name, method.summary);
  if (!isPage) answer(introduction + "\n");
  StepTeller teller(n);
  StepPage page(n);
  const bool hasEnded = method.watch(Problem(n), [&](const SearchStep& step) {
    if (teller.steps() == limit) return false;
    const std::string line = teller.tell(step);
    isPage ? page.add(step) : answer(line);
    return true;
  });
  const std::string ending =
      hasEnded ? fmt::format("The whole search: {}.\n", teller.counts())
               : fmt::format("The first {}: {}.\nThe search goes on, {}.\n", counted(teller.steps(), "step"),
                             teller.counts(),
                             isPage && limit == StepPage::kMostSteps ? "but a page holds no more"
                                                                     : "and a larger --limit shows more");
  answer(isPage ? page.html(introduction, ending, hasEnded) : "\n" + ending);
  return kDone;
}

}  // namespace nqueens::cli
