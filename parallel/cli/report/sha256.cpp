#include "parallel/cli/report/sha256.h"

#include <array>

#include <dlfcn.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nqueens::cli {

// OpenSSL is loaded only here. Linking it would add a millisecond to every start of the program.
std::optional<std::string> sha256(std::string_view bytes) {
  for (const char* name : {"libcrypto.so.3", "libcrypto.so.1.1", "libcrypto.3.dylib"}) {
    void* const library = dlopen(name, RTLD_LAZY);
    void* const function = library != nullptr ? dlsym(library, "SHA256") : nullptr;
    if (function == nullptr) continue;
    std::array<unsigned char, 32> digest{};
    using Function = unsigned char*(const char*, std::size_t, unsigned char*);
    if (reinterpret_cast<Function*>(function)(bytes.data(), bytes.size(), digest.data()) != nullptr)
      return fmt::format("{:02x}", fmt::join(digest, ""));
  }
  return std::nullopt;
}

}  // namespace nqueens::cli
