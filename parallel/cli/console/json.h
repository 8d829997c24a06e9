// Answers in JSON.
#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "parallel/cli/console/console.h"

namespace nqueens::cli {

using Json = nlohmann::ordered_json;

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// As one line of standard output.
inline void answerJson(const Json& json) {
  answer(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace nqueens::cli
