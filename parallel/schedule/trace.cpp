#include "parallel/schedule/trace.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "parallel/system/clock.h"

namespace nqueens {

using Json = nlohmann::ordered_json;

TraceWriter::TraceWriter(const File& file)
    : file_(file), buffer_(R"({"traceEvents":[)"), start_(wallSeconds()) {}

void TraceWriter::beginCount(const std::string& title) {
  numbers_.clear();
  if (counts_++ > 0) buffer_ += ',';
  buffer_ +=
      "\n" +
      Json{{"name", "process_name"}, {"ph", "M"}, {"pid", counts_}, {"args", {{"name", title}}}}.dump();
}

void TraceWriter::add(const TaskResult& task) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  if (!task.isOver) return;
  // Both ends are rounded before they are subtracted, so that neighbours on a track never overlap.
  const auto nanoseconds = [&](double time) { return std::floor((time - start_) * 1e9); };
  const double start = nanoseconds(task.start);
  // Keys are numbered in the order met, which is much shorter.
  const auto number = [&](std::uint64_t key) {
    return numbers_.try_emplace(key, numbers_.size()).first->second;
  };
  const auto toJson = [&](const std::vector<Step>& steps) {
    Json all = Json::array();
    for (const Step& step : steps) {
      all.push_back({std::round(step.cpuSeconds * 1e7) / 10});
      for (const std::uint64_t key : step.keys) all.back().push_back(number(key));
    }
    return all;
  };
  Json args = {{"piece", task.piece}, {"steps", toJson(task.steps.own)}};
  for (const auto& [key, steps] : task.steps.builds)
    args["builds"][std::to_string(number(key))] = toJson(steps);
  const Json event = {{"name", "chunk " + std::to_string(task.chunk)},
                      {"ph", "X"},
                      {"pid", counts_},
                      {"tid", task.thread},
                      {"ts", start / 1000},
                      {"dur", (nanoseconds(task.end) - start) / 1000},
                      {"args", args}};
  buffer_ += ",\n" + event.dump();
  if (buffer_.size() < kBufferBytes) return;
  file_.write(buffer_);
  buffer_.clear();
}

void TraceWriter::close() { file_.write(buffer_ + "\n]}\n"); }

}  // namespace nqueens
