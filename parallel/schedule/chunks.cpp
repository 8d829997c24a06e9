#include "parallel/schedule/chunks.h"

#include <algorithm>
#include <numeric>
#include <queue>
#include <random>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {

Chunks allChunks(ChunkId count) {
  Chunks chunks(count);
  std::iota(chunks.begin(), chunks.end(), 0);
  return chunks;
}

Chunks parseChunks(std::string_view text, ChunkId count) {
  const std::string allowed =
      "give chunks from 0 to " + std::to_string(count - 1) + ", in the form 7,100..103";
  std::vector<bool> named(count);
  for (const std::string_view item : words(text, ", \t\r\n")) {
    const std::size_t dots = item.find("..");
    const auto first = parseDecimal(item.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parseDecimal(item.substr(dots + 2));
    if (!first || !last || *first > *last) {
      throw InvalidInput(quote(item) + " is no chunk or range; " + allowed);
    }
    if (*last >= count) throw InvalidInput("this plan has no chunk " + toString(*last) + "; " + allowed);
    std::fill(named.begin() + static_cast<ChunkId>(*first), named.begin() + static_cast<ChunkId>(*last) + 1,
              true);
  }
  Chunks chunks = allChunks(count);
  std::erase_if(chunks, [&](ChunkId chunk) { return !named[chunk]; });
  if (chunks.empty()) throw InvalidInput("the list of chunks is empty; " + allowed);
  return chunks;
}

std::string formatChunks(const Chunks& chunks) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < chunks.size(); first = ++last) {
    while (last + 1 < chunks.size() && chunks[last + 1] == chunks[last] + 1) ++last;
    if (first > 0) text += ',';
    text += std::to_string(chunks[first]);
    if (last > first) text.append("..").append(std::to_string(chunks[last]));
  }
  return text;
}

std::vector<double> costsOf(const Plan& plan) {
  std::vector<double> costs(plan.chunkCount());
  for (ChunkId chunk = 0; chunk < costs.size(); ++chunk) costs[chunk] = plan.cost(chunk);
  return costs;
}

std::vector<Chunks> shardsOf(const Plan& plan, const std::vector<double>& costs, std::size_t shards) {
  // Bundles of neighbours stay together, as long as each shard gets enough bundles to even out.
  constexpr std::size_t kBundlesPerShard = 16;
  ChunkId size = plan.neighbours();
  while (size > 1 && plan.chunkCount() / size < kBundlesPerShard * shards) size /= 2;

  std::vector<double> bundleCosts((plan.chunkCount() + size - 1) / size);
  for (ChunkId chunk = 0; chunk < plan.chunkCount(); ++chunk) bundleCosts[chunk / size] += costs[chunk];
  Chunks bundles = allChunks(bundleCosts.size());
  std::ranges::stable_sort(bundles, [&](ChunkId a, ChunkId b) { return bundleCosts[a] > bundleCosts[b]; });

  // The costliest bundle that is left goes to the shard that has the least, and of those to the first.
  using Load = std::pair<double, std::size_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
  for (std::size_t shard = 0; shard < std::min(shards, bundles.size()); ++shard) loads.emplace(0, shard);
  std::vector<Chunks> chunks(shards);
  for (const ChunkId bundle : bundles) {
    const auto [load, shard] = loads.top();
    loads.pop();
    loads.emplace(load + bundleCosts[bundle], shard);
    for (ChunkId chunk = bundle * size; chunk < std::min((bundle + 1) * size, plan.chunkCount()); ++chunk) {
      chunks[shard].push_back(chunk);
    }
  }
  for (Chunks& shard : chunks) std::ranges::sort(shard);
  return chunks;
}

Chunks shardOf(const Plan& plan, std::size_t index, std::size_t shards) {
  return shardsOf(plan, costsOf(plan), shards)[index];
}

Chunks sampleOf(Chunks chunks, std::size_t size, std::uint64_t seed) {
  // std::sample and std::shuffle differ between standard libraries, while the engine's numbers do not.
  std::mt19937_64 random(seed);
  size = std::min(size, chunks.size());
  for (std::size_t i = 0; i < size; ++i) std::swap(chunks[i], chunks[i + random() % (chunks.size() - i)]);
  chunks.resize(size);
  std::ranges::sort(chunks);
  return chunks;
}

}  // namespace nqueens
