#include "core/colour/terms/axis.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/colour/terms/spread.h"

namespace nqueens::colour {

Axis::Axis(int n, int parity, std::vector<Lines> inOrder) : sets(std::move(inOrder)) {
  std::vector<int> moments;
  for (const Lines set : sets) {
    moments.push_back(moment(set, parity, n));
    mostMoment.push_back(std::max(moments.back(), mostMoment.empty() ? 0 : mostMoment.back()));
  }
  std::ranges::sort(moments, std::greater());
  steps.push_back(0);
  for (std::size_t kept = moments.size() / 2; kept > 0; kept /= 2) steps.push_back(moments[kept - 1]);
}

bool cutBySpread(Colour& colour, const Axis& sliced, const Axis& probing) {
  return cutBySpread(colour, sliced, probing, leastColumnMoment(colour.sliced, colour.probing));
}

bool cutBySpread(Colour& colour, const Axis& sliced, const Axis& probing, int needed) {
  const int mostSliced = sliced.mostMoment[colour.sliced.groups - 1];
  const int mostProbing = probing.mostMoment[colour.probing.groups - 1];
  if (mostSliced + mostProbing < needed) return false;
  const auto cut = [](ListSpec& list, const std::vector<int>& steps, int least) {
    const auto step = std::ranges::upper_bound(steps, std::max(0, least)) - steps.begin() - 1;
    list.leastMoment = steps[step];
    list.keptShare = 1.0 / (1 << step);
  };
  cut(colour.sliced, sliced.steps, needed - mostProbing);
  cut(colour.probing, probing.steps, needed - mostSliced);
  return true;
}

Lines outermostLines(int n, int parity, int count) {
  Lines lines = 0;
  for (int i = 0; i < n && std::popcount(lines) < count; ++i) {
    const int line = i % 2 == 0 ? i / 2 : n - 1 - i / 2;
    if (line % 2 == parity) lines |= 1U << line / 2;
  }
  return lines;
}

}  // namespace nqueens::colour
