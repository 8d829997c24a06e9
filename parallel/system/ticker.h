// Calls a function every so many seconds on a thread of its own, until it is destroyed.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

#include "parallel/system/thread.h"

namespace nqueens {

class Ticker {
 public:
  // `tick` must not throw. Throws ThreadRefused.
  Ticker(double seconds, std::function<void()> tick)
      : thread_([interval = std::chrono::duration<double>(seconds), tick = std::move(tick),
                 stop = ending_.get_token()] {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleeper;
          while (!sleeper.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) tick();
        }) {}
  ~Ticker() { ending_.request_stop(); }

 private:
  std::stop_source ending_;
  Thread thread_;
};

}  // namespace nqueens
