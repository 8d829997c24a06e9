// The colour method's profile by family: times a sample of each family's pieces on one thread, and
// extrapolates to the whole count.

#include <algorithm>
#include <cmath>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/catalogue/instruction_sets.h"
#include "core/catalogue/plans.h"
#include "parallel/run/sample.h"
#include "parallel/system/host.h"

namespace nqueens::bench {
namespace {

// Keeps lists until it is replaced.
struct PieceStore : Store {
  void fetch(std::span<Request> requests) override {
    for (Request& request : requests) {
      std::shared_ptr<const Shared>& kept = values[request.key];
      if (!kept) kept = request.build();
      request.value = kept;
    }
  }

  std::map<std::uint64_t, std::shared_ptr<const Shared>> values;
};

// A family's pieces, drawn at equal steps of their cost.
class Family {
 public:
  void add(const Piece& piece) {
    ++pieces;
    cost += piece.cost;
    if (piece.cost > heaviest.cost) heaviest = piece;
    while (static_cast<double>(drawn_.size() + 1) * step_ <= cost) {
      drawn_.push_back(piece);
      if (drawn_.size() < 2 * kKept) continue;
      for (std::size_t i = 0; i < kKept; ++i) drawn_[i] = drawn_[2 * i + 1];
      drawn_.resize(kKept);
      step_ *= 2;
    }
  }

  // One from each of `size` strata, from the cheapest pieces to the costliest.
  [[nodiscard]] std::vector<Piece> sample(std::size_t size) {
    std::ranges::stable_sort(drawn_, {}, &Piece::cost);
    std::vector<Piece> sample;
    for (std::size_t i = 0; i < size; ++i) sample.push_back(drawn_[(2 * i + 1) * drawn_.size() / (2 * size)]);
    return sample;
  }

  std::size_t pieces = 0;
  double cost = 0;
  Piece heaviest{0, 0};

 private:
  static constexpr std::size_t kKept = 4096;
  double step_ = 1;
  std::vector<Piece> drawn_;
};

struct Totals {
  double seconds = 0;
  double variance = 0;
  double lists = 0;
  double longest = 0;

  void add(const Totals& other) {
    seconds += other.seconds;
    variance += other.variance;
    lists += other.lists;
    longest = std::max(longest, other.longest);
  }
};

struct Settings {
  int n = 0;
  std::string plan = "auto";
  std::string isa = "auto";
  std::size_t samples = 40;
  std::vector<int> families;
  bool heaviest = false;
  bool each = false;
};

// Each piece of the sample stands for an equal share of the family's cost. The differences between
// neighbouring strata give the variance.
Totals timeSample(const Plan& plan, const Settings& settings, const std::vector<Piece>& sample, double cost) {
  PieceStore store;
  PieceTimer timer(plan, findKernels(settings.isa), store);
  Totals totals;
  double previous = -1;
  for (const Piece& piece : sample) {
    store = {};
    Timing timing{{piece}};
    const Count sum = timer.time(timing, {});
    const double seconds = timing.cpuSeconds;
    if (settings.each) {
      fmt::print("  piece {} cost {:.4g} seconds {:.4g} lists {:.4g} alone {:.4g} sum {}\n", piece.id,
                 piece.cost, seconds, timing.buildSeconds, timing.secondsAlone(), toString(sum));
      std::fflush(stdout);
    }
    const double scale = cost / static_cast<double>(sample.size()) / piece.cost;
    const double step = previous < 0 ? 0 : seconds * scale - previous;
    totals.add({seconds * scale, step * step / 2, timing.buildSeconds * scale, timing.secondsAlone()});
    previous = seconds * scale;
  }
  return totals;
}

void printRow(const std::string& name, std::size_t pieces, std::size_t samples, double cost,
              const Totals& totals) {
  fmt::print("{:>6} {:>9} {:>7} {:>10.4g} {:>12.4g} {:>5.0f}% {:>10.3g} {:>8.3g}\n", name, pieces, samples,
             cost / 1e9, totals.seconds, 200 * std::sqrt(totals.variance) / totals.seconds, totals.lists,
             totals.longest);
  std::fflush(stdout);
}

void profile(const Settings& settings) {
  const int n = settings.n;
  const Job job(Problem(n), {.method = "colour", .plan = settings.plan});
  const Plan& plan = *job.plan;
  std::map<int, Family> families;
  for (ChunkId chunk = 0; chunk < plan.chunkCount(); ++chunk) {
    for (const Piece& piece : plan.pieces(chunk)) {
      if (settings.families.empty() || std::ranges::count(settings.families, piece.kind) > 0)
        families[piece.kind].add(piece);
    }
  }
  double cost = 0;
  for (const auto& [queens, family] : families) cost += family.cost;

  fmt::print("n = {}, {}, {}, {}\n", n, plan.name(), findKernels(settings.isa).isa, cpuName());
  fmt::print("family    pieces samples   foreseen core-seconds  +-2sd      lists  longest\n");
  Totals total;
  std::size_t pieces = 0;
  std::size_t samples = 0;
  for (auto& [queens, family] : families) {
    const auto size =
        std::max<std::size_t>(std::min<std::size_t>(2, settings.samples),
                              std::lround(static_cast<double>(settings.samples) * family.cost / cost));
    const std::vector<Piece> sample = settings.heaviest ? std::vector{family.heaviest} : family.sample(size);
    const Totals totals = timeSample(plan, settings, sample, family.cost);
    printRow(std::to_string(queens), family.pieces, sample.size(), family.cost, totals);
    total.add(totals);
    pieces += family.pieces;
    samples += sample.size();
  }
  printRow("all", pieces, samples, cost, total);
}

}  // namespace
}  // namespace nqueens::bench

int main(int argc, char** argv) try {
  nqueens::bench::Settings settings;
  CLI::App app("Extrapolates the colour method's core time for each family from a sample of its pieces.");
  app.footer(
      "A family is named by the queens on its fuller colour. 'foreseen' is the plan's own cost in seconds, "
      "and\n"
      "'longest' the sample's slowest piece, with all that it needs built. 'core-seconds' leaves out "
      "building the lists that pieces "
      "share:\n"
      "'lists' is what that would take if no two shared any.");
  app.add_option("N", settings.n, "The size of the board")->required()->check(CLI::Range(1, 30));
  app.add_option("--plan", settings.plan, "colour-v3, colour-v2 or colour-v1");
  app.add_option("--isa", settings.isa, "The instruction set");
  app.add_option("--samples", settings.samples, "About how many pieces to time; each family gets at least 2")
      ->check(CLI::Range(1, 4096));
  app.add_option("--families", settings.families, "Only these, as in 14,16")->delimiter(',');
  app.add_flag("--heaviest", settings.heaviest, "Time only each family's costliest piece");
  app.add_flag("--each", settings.each, "Print each piece that is timed");
  CLI11_PARSE(app, argc, argv);
  nqueens::bench::profile(settings);
} catch (const std::exception& error) {
  std::fprintf(stderr, "nqueens-families: %s\n", error.what());
  return 2;
}
