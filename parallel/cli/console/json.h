// Answers in JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "parallel/cli/console/console.h"

namespace nqueens::cli {

using Json = nlohmann::ordered_json;

// As one line of standard output.
inline void answerJson(const Json& json) {
  answer(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace nqueens::cli
