// Listing in each text format, up to the point where the bytes would be written.

#include "bench/bench.h"
#include "core/board/published.h"
#include "core/formats/write/writer.h"
#include "parallel/run/list.h"

namespace nqueens::bench {
namespace {

constexpr int kUsualSize = 14;

void listAs(benchmark::State& state, const TextFormat& format, int n, int threads) {
  const Problem problem(n);
  Count boards = 0;
  std::int64_t bytes = 0;
  while (state.KeepRunning()) {
    BoardWriter writer(format, n, [&](std::string_view text) { bytes += std::ssize(text); });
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
    check(state, boards, publishedCount(n).value());
  }
  state.counters["solutions"] = perSecond(boards);
  state.SetBytesProcessed(bytes);
}

}  // namespace

void registerListing(const std::vector<int>& sizes) {
  for (const TextFormat& format : textFormats()) {
    for (const int n : sizes.empty() ? std::vector{kUsualSize} : sizes) {
      for (const int threads : threadCounts()) {
        add("list/" + std::string(format.name) + "/n:" + std::to_string(n) +
                "/threads:" + std::to_string(threads),
            [&format, n, threads](benchmark::State& state) { listAs(state, format, n, threads); });
      }
    }
  }
}

}  // namespace nqueens::bench
