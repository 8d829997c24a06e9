#include "parallel/system/version.h"

#include "nqueens/nqueens.h"

namespace nqueens {

std::string version() { return NQUEENS_VERSION; }

std::string buildDescription() { return NQUEENS_BUILD; }

}  // namespace nqueens
