#pragma once

#include <string>

namespace nqueens {

// The commit, compiler and build type, for journals and experiments to record.
std::string buildDescription();

}  // namespace nqueens
