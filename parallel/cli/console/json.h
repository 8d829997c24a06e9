// Answers in JSON.
#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "parallel/cli/console/console.h"
#include "parallel/schedule/shares.h"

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

inline Json toJson(const std::optional<Shortage>& shortage) {
  return shortage ? Json{{"threads", shortage->threads}, {"of", shortage->of}, {"memory", shortage->enough}}
                  : Json();
}

}  // namespace nqueens::cli
