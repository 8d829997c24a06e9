#include "parallel/system/host.h"

#include <fstream>

#include <sys/utsname.h>

#include "core/base/text.h"
#include "parallel/system/platform.h"

namespace nqueens {

std::string cpuName() {
  std::ifstream info(systemRoot() / "proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  utsname system{};
  uname(&system);
  return system.machine;
}

std::string hostName() {
  utsname system{};
  uname(&system);
  return system.nodename;
}

}  // namespace nqueens
