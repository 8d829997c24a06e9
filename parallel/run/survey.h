// How far a count and each of its shards have come, and how long the rest will take, by their journals.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parallel/run/journals.h"

namespace nqueens {

// How far the whole count, or one scope, has come. The times left are extrapolated from the work done so far,
// and there are none before some is.
struct Standing {
  Scope scope = {};
  std::vector<std::string> journals = {};  // the journals that have runs for the scope
  std::size_t chunks = 0;
  std::size_t done = 0;
  double fraction = 1;                  // the share of the cost that is done, with portions
  std::optional<double> advanced = {};  // the time of its latest record
  std::optional<double> cpuSecondsLeft = {};
  std::optional<double> secondsLeft = {};  // the running time left, on as many cores as it last had

  [[nodiscard]] bool isFinished() const { return done == chunks; }
};

struct Survey {
  // The whole's `secondsLeft` is that of the slowest scope, among those that share the count out as the
  // latest run's.
  Standing whole;
  // Each scope that a run has had, and with a shard all its fellows that have work.
  std::vector<Standing> scopes = {};
  // The time left for the whole, at the mean pace since the first start. That includes all waits in a queue.
  std::optional<double> secondsLeftAtPace = {};
};

Survey survey(const Journals& journals);

// Names those among `scopes` that are shards, such as "shards 2,5..7 of 8". Empty if there are none.
std::string describeShards(const std::vector<Scope>& scopes);

// The shards that lack a chunk.
std::vector<Scope> unfinishedShards(const Survey& survey);

}  // namespace nqueens
