// Listing in each text format, up to the point where the bytes would be written.

#include "bench/bench.h"
#include "core/board/published.h"
#include "core/formats/write/writer.h"
#include "parallel/run/list.h"

namespace nqueens::bench {
namespace {

constexpr int kSize = 14;

void listAs(benchmark::State& state, const TextFormat& format, int threads) {
  const Problem problem(kSize);
  Count boards = 0;
  std::int64_t bytes = 0;
  while (state.KeepRunning()) {
    BoardWriter writer(format, kSize, [&](std::string_view text) { bytes += std::ssize(text); });
    boards = 0;
    const auto consume = [&](const Page& page) {
      writer.write(page.text, boards + 1);
      boards += page.solutions.size();
      return true;
    };
    listInOrder({.puzzle = problem,
                 .method = &chooseMethod("auto", problem, Purpose::kList),
                 .render = [&](const Solutions& solutions) { return writer.render(solutions); },
                 .textBytes = writer.bytesPerBoard(),
                 .consume = consume},
                resourcesFor({.threads = threads}), {});
    check(state, boards, publishedCount(kSize).value());
  }
  state.counters["solutions"] = perSecond(boards);
  state.SetBytesProcessed(bytes);
}

}  // namespace

void registerListing() {
  for (const TextFormat& format : textFormats()) {
    for (const int threads : threadCounts()) {
      add("list/" + std::string(format.name) + "/n:" + std::to_string(kSize) +
              "/threads:" + std::to_string(threads),
          [&format, threads](benchmark::State& state) { listAs(state, format, threads); });
    }
  }
}

}  // namespace nqueens::bench
