#include "parallel/cli/commands/commands.h"

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return reportingErrors([&] {
    const std::optional<Arguments> arguments = parseCommandLine(argc, argv);
    return arguments ? runCommand(*arguments) : kDone;
  });
}
