#include "parallel/cli/commands/commands.h"

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return reportingErrors([&] {
    const std::optional<Arguments> arguments = parseCommandLine(argc, argv);
    if (!arguments) return kDone;
    const std::string& command = arguments->command;
    if (command == "count") return runCount(*arguments, nqueens::executeHere);
    if (command == "list") return runList(*arguments);
    if (command == "squares") return runSquares(*arguments);
    if (command == "find") return runFind(*arguments);
    if (command == "steps") return runSteps(*arguments);
    if (command == "verify") return runVerify(*arguments);
    if (command == "estimate") return runEstimate(*arguments);
    if (command == "status") return runStatus(*arguments);
    if (command == "merge") return runMerge(*arguments);
    if (command == "audit") return runAudit(*arguments);
    return runInfo(*arguments);
  });
}
