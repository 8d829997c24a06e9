#include "parallel/cli/mpi/roles.h"
#include "parallel/system/ticker.h"

namespace nqueens::cli {
namespace {

int solveShare(Link& link, const JournalHeader& header, const Resources& resources) {
  const Job job = jobOf(header);
  std::stop_source stop;
  const Ticker listener(0.05, [&] {
    if (link.poll(Tag::kStop) || stopSignal() != 0) stop.request_stop();
  });
  const auto ask = [&] {
    link.send(0, Tag::kAsk);
    return parseBundle(header, link.receive(Tag::kChunks).text);
  };
  const auto report = [&](const ChunkResult& result) {
    link.send(0, Tag::kRecord, recordLine(header, recordOf(result, job, resources)));
  };
  return solveChunks(*job.plan, ask, resources, {.onChunk = report, .onPortion = report}, stop.get_token())
      .threads;
}

}  // namespace

void work(Link& link, const std::string& header, const std::function<Resources()>& resources) {
  try {
    link.send(0, Tag::kFinished,
              std::to_string(solveShare(link, parseJournal(header).value().header, resources())));
  } catch (const Stopped&) {
    link.send(0, Tag::kStopped);
  } catch (const std::exception& error) {
    link.send(0, Tag::kError, error.what());
  }
}

}  // namespace nqueens::cli
