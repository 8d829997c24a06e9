#include "nqueens/nqueens.h"
#include "parallel/system/host.h"

namespace nqueens {

std::string version() { return NQUEENS_VERSION; }

std::string buildDescription() { return NQUEENS_BUILD; }

}  // namespace nqueens
