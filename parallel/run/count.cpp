#include "parallel/run/count.h"

#include "core/board/symmetry.h"
#include "parallel/schedule/chunks.h"
#include "parallel/schedule/progress.h"
#include "parallel/system/machine.h"

namespace nqueens {

Job::Job(const Problem& toCount, std::string_view methodName, std::optional<int> depth)
    : problem(toCount),
      splitDepth(depth),
      method(&chooseMethod(methodName, problem, Purpose::kCount, depth)),
      plan(makePlan(*method, problem, depth)) {}

Result resultOf(const Job& job, const Resources& resources, const RunSummary& summary, std::size_t chunks) {
  return {.count = summary.tally.solutions,
          .nodes = job.method->search != nullptr ? std::optional(summary.tally.nodes) : std::nullopt,
          .method = std::string(job.method->name),
          .isa = job.method->usesKernels ? resources.kernels->isa : "portable",
          .threads = summary.threads,
          .chunks = chunks,
          .cpuSeconds = summary.cpuSeconds};
}

Count countClasses(int n, Count all, const Resources& resources, const std::stop_token& stop) {
  const auto unchangedBy = [&](Turn turn) {
    const auto plan = planSymmetric(n, turn);
    return solveChunks(*plan, eachOf(allChunks(plan->chunkCount())), resources, {}, stop).tally.solutions;
  };
  return classesByBurnside(n, all, unchangedBy(Turn::kHalf), unchangedBy(Turn::kQuarter));
}

Result count(const Problem& problem, const Options& options) {
  constexpr double kSecondsBetweenReports = 0.1;
  const double start = wallSeconds();
  const Resources resources = resourcesFor(options);
  const Job job(problem, options.method, options.splitDepth);
  const Chunks chunks = allChunks(job.plan->chunkCount());

  Observer observer;
  std::optional<ProgressMeter> meter;
  double nextReport = 0;
  if (options.onProgress) {
    meter.emplace(*job.plan, chunks);
    observer.onPiece = [&](const PieceResult& piece) {
      meter->add(piece);
      if (piece.end < nextReport) return;
      nextReport = piece.end + kSecondsBetweenReports;
      options.onProgress(meter->progress());
    };
  }
  const RunSummary summary = solveChunks(*job.plan, eachOf(chunks), resources, observer, options.stop);
  if (meter) options.onProgress({.fraction = 1, .seconds = meter->progress().seconds});

  Result result = resultOf(job, resources, summary, chunks.size());
  result.seconds = wallSeconds() - start;
  return result;
}

Result countUnique(int n, const Options& options) {
  const double start = wallSeconds();
  Result result = count(Problem(n), options);
  result.unique = countClasses(n, result.count, resourcesFor(options), options.stop);
  result.seconds = wallSeconds() - start;
  return result;
}

}  // namespace nqueens
