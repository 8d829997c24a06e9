// Names for this machine and this build, for records of where work was done.
#pragma once

#include <string>

namespace nqueens {

std::string cpuName();
std::string hostName();

// The commit, compiler and build type, for journals and experiments to record.
std::string buildDescription();

}  // namespace nqueens
