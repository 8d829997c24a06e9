#include "parallel/run/survey.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/base/text.h"

namespace nqueens {
namespace {

class Surveyor {
 public:
  explicit Surveyor(const Journals& journals)
      : ledger_(journals.ledger),
        job_(*journals.job),
        costs_(costsOf(*job_.plan)),
        all_(allChunks(costs_.size())) {
    for (const Journals::Source& source : journals.sources) {
      for (const Scope& scope : source.scopes) paths_[scope].push_back(source.path);
    }
    if (const double done = costDone(all_); done > 0) secondsPerCost_ = ledger_.cpuSeconds(all_) / done;
  }

  Survey run() {
    Survey survey{standingOf({}, all_)};
    std::vector<double> cores;  // the cores that each of the survey's scopes has had, or 0
    for (const auto& [scope, chunks] : scopes()) {
      cores.push_back(coresOf(survey.scopes.emplace_back(standingOf(scope, chunks)), chunks));
    }
    if (!ledger_.starts().empty()) addTimesLeft(survey, cores);
    return survey;
  }

 private:
  [[nodiscard]] std::map<Scope, Chunks> scopes() const {
    std::map<Scope, Chunks> scopes;
    std::vector<Chunks> shards;
    for (const auto& [scope, paths] : paths_) {
      if (scope.shards == 0) {
        scopes[scope] = scope.chunks.empty() ? all_ : parseChunks(scope.chunks, all_.size());
        continue;
      }
      if (shards.size() != scope.shards) {
        shards = shardsOf(*job_.plan, costs_, scope.shards);
        for (std::size_t i = 0; i < shards.size(); ++i) {
          if (!shards[i].empty()) scopes[{scope.shards, i + 1}] = shards[i];
        }
      }
      scopes.try_emplace(scope);
    }
    return scopes;
  }

  [[nodiscard]] double costDone(const Chunks& chunks) const {
    double cost = 0;
    for (const ChunkId chunk : chunks) {
      if (const Record* const record = ledger_.find(chunk)) {
        cost += costs_[chunk] * (record->portion ? record->portion->fraction : 1);
      }
    }
    return cost;
  }

  [[nodiscard]] Standing standingOf(const Scope& scope, const Chunks& chunks) const {
    Standing standing{.scope = scope, .chunks = chunks.size()};
    if (paths_.contains(scope)) standing.journals = paths_.at(scope);
    double cost = 0;
    for (const ChunkId chunk : chunks) {
      cost += costs_[chunk];
      standing.done += ledger_.done().count(chunk);
      if (const Record* const record = ledger_.find(chunk))
        standing.advanced = std::max(standing.advanced, record->time);
    }
    if (standing.isFinished()) {
      standing.cpuSecondsLeft = standing.secondsLeft = 0;
      return standing;
    }
    const double done = costDone(chunks);
    standing.fraction = cost > 0 ? done / cost : 0;
    if (secondsPerCost_) standing.cpuSecondsLeft = *secondsPerCost_ * (cost - done);
    return standing;
  }

  // The CPU seconds a second of the scope's latest run that got anywhere, or 0. Unlike a number of threads,
  // that allows for all the ranks of an MPI job, and for cores that are shared.
  [[nodiscard]] double coresOf(const Standing& standing, const Chunks& chunks) const {
    if (!standing.advanced) return 0;
    auto start = ledger_.starts().lower_bound({standing.scope, *standing.advanced});
    if (start == ledger_.starts().begin() || (--start)->scope != standing.scope) return 0;
    return std::max(0.0, ledger_.cpuSeconds(chunks) - start->cpuSeconds) / (*standing.advanced - start->time);
  }

  // A scope whose cores are not known is taken to get as many as the others.
  void addTimesLeft(Survey& survey, const std::vector<double>& cores) const {
    const auto known =
        static_cast<double>(std::ranges::count_if(cores, [](double some) { return some > 0; }));
    if (known == 0) return;
    const double usual = std::accumulate(cores.begin(), cores.end(), 0.0) / known;
    const auto [first, latest] = std::ranges::minmax(ledger_.starts(), {}, &Start::time);
    Standing& whole = survey.whole;
    for (std::size_t i = 0; i < cores.size(); ++i) {
      Standing& standing = survey.scopes[i];
      if (standing.cpuSecondsLeft)
        standing.secondsLeft = *standing.cpuSecondsLeft / (cores[i] > 0 ? cores[i] : usual);
      if (standing.scope.shards == latest.scope.shards &&
          standing.scope.chunks.empty() == latest.scope.chunks.empty()) {
        whole.secondsLeft = std::max(whole.secondsLeft, standing.secondsLeft);
      }
    }
    const double spent = cpuSecondsSince(first.time);
    if (spent > 0 && whole.advanced && whole.cpuSecondsLeft) {
      survey.secondsLeftAtPace = *whole.cpuSecondsLeft / spent * (*whole.advanced - first.time);
    }
  }

  [[nodiscard]] double cpuSecondsSince(double time) const {
    Chunks later = all_;
    std::erase_if(later, [&](ChunkId chunk) {
      const Record* const record = ledger_.find(chunk);
      return record == nullptr || record->time < time;
    });
    return ledger_.cpuSeconds(later);
  }

  const Ledger& ledger_;
  const Job& job_;
  const std::vector<double> costs_;
  const Chunks all_;
  std::map<Scope, std::vector<std::string>> paths_;
  std::optional<double> secondsPerCost_;
};

}  // namespace

Survey survey(const Journals& journals) { return Surveyor(journals).run(); }

std::string describeShards(const std::vector<Scope>& scopes) {
  std::map<std::size_t, Chunks> byCount;
  for (const Scope& scope : scopes) {
    if (scope.shards > 0) byCount[scope.shards].push_back(scope.shard);
  }
  return join(byCount, ", or ", [](const auto& entry) {
    const auto& [count, shards] = entry;
    return (shards.size() == 1 ? "shard " : "shards ") + formatChunks(shards) + " of " +
           std::to_string(count);
  });
}

std::vector<Scope> unfinishedShards(const Survey& survey) {
  std::vector<Scope> shards;
  for (const Standing& standing : survey.scopes) {
    if (standing.scope.shards > 0 && !standing.isFinished()) shards.push_back(standing.scope);
  }
  return shards;
}

}  // namespace nqueens
