#include "core/base/stop.h"

#include "nqueens/error.h"

namespace nqueens {

void throwIfStopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Stopped();
}

}  // namespace nqueens
