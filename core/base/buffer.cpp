#include "core/base/buffer.h"

#include <new>

#include <sys/mman.h>

namespace nqueens {
namespace {

constexpr std::size_t kLeastMapped = 128 << 10;  // below it, system calls would cost more than the waste
constexpr std::align_val_t kAlignment{64};

}  // namespace

void* allocateBlock(std::size_t bytes) {
  if (bytes < kLeastMapped) return operator new(bytes, kAlignment);
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
#if defined(MADV_HUGEPAGE) && !defined(NQUEENS_POSIX_ONLY)
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

void freeBlock(void* block, std::size_t bytes) {
  if (bytes < kLeastMapped) return operator delete(block, kAlignment);
  munmap(block, bytes);
}

}  // namespace nqueens
