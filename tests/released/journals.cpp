#include "tests/released/journals.h"

#include "tests/support/folder.h"

namespace nqueens::test {

std::string releasedJournal(const std::string& name) { return bytesOf(FOLDER "/" + name + ".journal"); }

}  // namespace nqueens::test
