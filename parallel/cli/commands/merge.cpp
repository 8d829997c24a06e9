// nqueens merge: adds journals up, if together they hold every chunk and agree.

#include "parallel/run/merge.h"

#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/published.h"

namespace nqueens::cli {

int runMerge(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  const Remarks remarks = printedRemarks(arguments.quiet);
  const Journals journals = readJournals(arguments.files, remarks);
  const Result result = merge(journals, arguments.unique, resources, remarks, {});
  answer(toString(result.unique.value_or(result.count)) + "\n");
  return agreesWithPublished(journals.header.problem, result.count, result.unique, !arguments.quiet)
             ? kDone
             : kFailed;
}

}  // namespace nqueens::cli
