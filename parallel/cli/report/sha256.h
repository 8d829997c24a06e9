// The checksum by which a reader of a report knows the journal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

// The checksum in hexadecimal digits, or nothing on a machine without OpenSSL.
std::optional<std::string> sha256(std::string_view bytes);

}  // namespace nqueens::cli
