// Names for this machine, for records of where work was done.
#pragma once

#include <string>

namespace nqueens {

std::string cpuName();
std::string hostName();

}  // namespace nqueens
