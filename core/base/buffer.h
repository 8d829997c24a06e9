// An array without initial values, aligned for vectors, whose memory really goes back to the system.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

namespace nqueens {

constexpr std::size_t roundUp(std::size_t size, std::size_t multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

// malloc keeps freed blocks of up to 32 MB for itself, which would carry the process past its memory
// budget. So large blocks are mapped and unmapped directly.
void* allocateBlock(std::size_t bytes);
void freeBlock(void* block, std::size_t bytes);

template <class T>
class Buffer {
 public:
  // Makes room for `size` elements. If it has to grow, only the first `keep` survive.
  T* reserve(std::size_t size, std::size_t keep = 0) {
    if (size * sizeof(T) > bytes()) {
      if (keep == 0) block_.reset();
      Block larger(static_cast<T*>(allocateBlock(size * sizeof(T))), {size * sizeof(T)});
      std::copy_n(data(), keep, larger.get());
      block_ = std::move(larger);
    }
    return data();
  }

  [[nodiscard]] T* data() const { return block_.get(); }
  [[nodiscard]] std::size_t bytes() const { return block_ ? block_.get_deleter().bytes : 0; }
  [[nodiscard]] std::size_t capacity() const { return bytes() / sizeof(T); }

 private:
  struct Free {
    std::size_t bytes;
    void operator()(T* block) const { freeBlock(block, bytes); }
  };
  using Block = std::unique_ptr<T, Free>;

  Block block_{nullptr, Free{0}};
};

}  // namespace nqueens
