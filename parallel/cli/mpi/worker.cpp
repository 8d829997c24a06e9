#include <atomic>

#include "parallel/cli/mpi/roles.h"
#include "parallel/system/thread.h"

namespace nqueens::cli {
namespace {

int solveShare(Link& link, const JournalHeader& header, const Resources& resources,
               const std::stop_token& stop) {
  const Job job = jobOf(header);
  const auto ask = [&] {
    link.send(0, Tag::kAsk);
    return parseBundle(header, link.receive(Tag::kChunks).text);
  };
  const auto report = [&](const ChunkResult& result) {
    link.send(0, Tag::kRecord, recordLine(header, recordOf(result, job, resources)));
  };
  return solveChunks(*job.plan, ask, resources, {.onChunk = report, .onPortion = report}, stop).threads;
}

// Tells rank 0 of the error, if the step ends in one.
void reportingToFirstRank(Link& link, const std::function<void()>& step) {
  try {
    step();
  } catch (const Stopped&) {
    link.send(0, Tag::kStopped);
  } catch (const std::exception& error) {
    link.send(0, Tag::kError, error.what());
  }
}

}  // namespace

// The chunks are solved on other threads, as this one must keep the messages moving.
void work(Link& link, const std::string& header, const std::function<Resources()>& resources) {
  std::stop_source stop;
  std::atomic<bool> isDone = false;
  const auto solve = [&] {
    const int threads = solveShare(link, parseJournal(header).value().header, resources(), stop.get_token());
    link.send(0, Tag::kFinished, std::to_string(threads));
  };
  reportingToFirstRank(link, [&] {
    const Thread solver([&] {
      reportingToFirstRank(link, solve);
      isDone = true;
    });
    for (; !isDone; Link::nap()) {
      if (link.poll(Tag::kStop) || stopSignal() != 0) stop.request_stop();
    }
  });
}

}  // namespace nqueens::cli
