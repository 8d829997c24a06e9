// Tells ThreadSanitizer of the order that oneTBB guarantees. The sanitizer cannot see into a library that was
// built without it, and would report every object that oneTBB passes between threads.
#pragma once

#ifdef NQUEENS_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace nqueens {

// A HandOver of an object states that its scope begins after all earlier ones of that object have ended. It
// does nothing to make that true, and in any other build it does nothing at all.
class HandOver {
 public:
#ifdef NQUEENS_THREAD_SANITIZER
  explicit HandOver(void* object) : object_(object) { __tsan_acquire(object); }
  ~HandOver() { __tsan_release(object_); }

 private:
  void* object_;
#else
  explicit HandOver(void* /*object*/) {}
#endif
};

}  // namespace nqueens
