// Writes which thread solved which piece when, in the Chrome trace format that Perfetto opens.
#pragma once

#include <string>
#include <unordered_map>

#include "parallel/schedule/scheduler.h"
#include "parallel/system/file.h"

namespace nqueens {

class TraceWriter {
 public:
  // The file must be empty, and outlive the writer.
  explicit TraceWriter(const File& file);

  // Starts a group of tracks for one count.
  void beginCount(const std::string& title);

  void add(const TaskResult& task);

  // Makes the file whole.
  void close();

 private:
  const File& file_;
  std::string buffer_;
  double start_;
  int counts_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> numbers_;  // a short number for each shared value's key
};

}  // namespace nqueens
