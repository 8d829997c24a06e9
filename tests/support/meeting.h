// A latch whose wait ends, so that a test of threads fails where it would hang.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace nqueens::test {

class Meeting {
 public:
  explicit Meeting(int threads) : absent_(threads) {}

  // Returns whether all threads have come within half a minute.
  bool attend() {
    std::unique_lock lock(mutex_);
    --absent_;
    arrival_.notify_all();
    return arrival_.wait_for(lock, std::chrono::seconds(30), [&] { return absent_ <= 0; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrival_;
  int absent_;
};

}  // namespace nqueens::test
