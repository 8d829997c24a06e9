// A libFuzzer target for the readers. .ci/fuzz builds and runs it.

#include "core/formats/read/boards.h"
#include "core/formats/read/verify.h"
#include "nqueens/error.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace nqueens;
  const std::string_view text(data, size);
  const auto refusing = [](const auto& read) {
    try {
      read();
    } catch (const InvalidInput& error) {
      if (std::string_view(error.what()).find('\n') != std::string_view::npos) __builtin_trap();
    }
  };
  refusing([&] { findConflict(parseBoardFile(text).board); });
  refusing([&] { verifyBoards(fromMemory(text), [](auto&, auto&) {}); });
  refusing([&] { parseSquares(text, 30); });
  return 0;
}
