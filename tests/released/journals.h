#pragma once

#include <string>

namespace nqueens::test {

// The bytes of the file <name>.journal in this folder, which a release wrote.
std::string releasedJournal(const std::string& name);

}  // namespace nqueens::test
