// Answers in JSON.
#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "core/board/puzzle.h"
#include "nqueens/nqueens.h"
#include "parallel/cli/console/console.h"
#include "parallel/schedule/shares.h"

namespace nqueens::cli {

using Json = nlohmann::ordered_json;

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// Prints the object as one line of standard output.
inline void answerJson(const Json& json) {
  answer(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

// The first fields of an answer that has a count, or would have one.
inline Json countJson(const Puzzle& puzzle, const Result* result) {
  const auto digits = [](std::optional<Count> count) { return count ? Json(toString(*count)) : Json(); };
  Json json = {{"n", puzzle.size()}};
  if (puzzle.turn() != Turn::kNone) json["symmetric"] = nameOf(puzzle.turn());
  json["count"] = result != nullptr ? digits(result->count) : Json();
  if (result == nullptr || !result->classes) return json;
  const Classes& classes = *result->classes;
  json.update({{"unique", digits(result->unique)},
               {"half_turn", digits(classes.halfTurn)},
               {"quarter_turn", digits(classes.quarterTurn)},
               {"classes",
                {{"1", digits(classes.ofOne)},
                 {"2", digits(classes.ofTwo)},
                 {"4", digits(classes.ofFour)},
                 {"8", digits(classes.ofEight)}}}});
  return json;
}

inline Json toJson(const std::optional<Shortage>& shortage) {
  return shortage ? Json{{"threads", shortage->threads}, {"of", shortage->of}, {"memory", shortage->enough}}
                  : Json();
}

}  // namespace nqueens::cli
