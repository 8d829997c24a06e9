#include <atomic>
#include <utility>

#include "parallel/cli/mpi/roles.h"
#include "parallel/system/thread.h"

namespace nqueens::cli {
namespace {

class Coordinator {
 public:
  Coordinator(Link& link, const Execution& execution)
      : link_(link), execution_(execution), plan_(*execution.job.plan), header_(headerOf(execution.job)) {
    for (const Assignment& assignment : execution.work)
      costLeft_ += costs_.emplace_back(plan_.cost(assignment.chunk));
  }

  int run() {
    toWorkers(Tag::kJob, headerLine(header_));
    const auto work = [&] {
      guarded([&] { solveLocally(); });
      --busy_;
    };
    std::optional<Thread> local;
    guarded([&] { local.emplace(work); });
    if (!local) --busy_;
    bool stopSent = false;
    while (busy_ > 0) {
      if (execution_.stop.stop_requested()) guarded([] { throw Stopped(); });
      if (ending_.stop_requested() && !std::exchange(stopSent, true)) toWorkers(Tag::kStop);
      if (const std::optional<Message> message = link_.poll()) {
        guarded([&] { handle(*message); });
      } else {
        Link::nap();
      }
    }
    local.reset();
    if (error_) std::rethrow_exception(error_);
    return threads_;
  }

 private:
  // After the first error all ranks wind down, and what they have solved still counts.
  void guarded(const std::function<void()>& step) {
    try {
      step();
    } catch (...) {
      if (ending_.request_stop()) error_ = std::current_exception();
    }
  }

  void toWorkers(Tag tag, std::string_view text = {}) {
    for (int rank = 1; rank < link_.ranks(); ++rank) link_.send(rank, tag, text);
  }

  void handle(const Message& message) {
    if (message.tag == Tag::kAsk)
      return link_.send(message.sender, Tag::kChunks, bundleText(header_, nextBundle()));
    if (message.tag == Tag::kRecord) return enter(parseRecordLine(header_, message.text).value());
    --busy_;
    if (message.tag == Tag::kStopped) throw Stopped();
    if (message.tag == Tag::kError) {
      throw std::runtime_error("rank " + std::to_string(message.sender) + ": " + message.text);
    }
    threads_ += std::stoi(message.text);
  }

  void solveLocally() {
    const auto report = [&](const ChunkResult& result) {
      enter(recordOf(result, execution_.job, execution_.resources));
    };
    const auto tick = [journal = execution_.journal] {
      if (journal != nullptr) journal->tick();
    };
    threads_ += solveChunks(
                    plan_, [&] { return nextBundle(); }, execution_.resources,
                    {execution_.onTask, report, report, execution_.wantsSteps, tick}, ending_.get_token())
                    .threads;
  }

  // Neighbours go to one rank, where they share work. Bundles shrink towards the end, so that the ranks
  // finish together.
  Assignments nextBundle() {
    const std::lock_guard lock(mutex_);
    const double enough = costLeft_ / (4 * link_.ranks());
    Assignments bundle;
    for (double cost = 0; !ending_.stop_requested() && next_ < costs_.size();) {
      bundle.push_back(execution_.work[next_]);
      cost += costs_[next_];
      costLeft_ -= costs_[next_++];
      if (cost > enough || (bundle.back().chunk + 1) % plan_.neighbours() == 0) break;
    }
    return bundle;
  }

  void enter(const Record& record) {
    const std::lock_guard lock(mutex_);
    execution_.onRecord(record);
  }

  Link& link_;
  const Execution& execution_;
  const Plan& plan_;
  const JournalHeader header_;
  std::mutex mutex_;
  std::vector<double> costs_;
  double costLeft_ = 0;
  std::size_t next_ = 0;
  std::atomic<int> busy_ = link_.ranks();
  std::atomic<int> threads_ = 0;
  std::stop_source ending_;
  std::exception_ptr error_;
};

}  // namespace

int coordinate(Link& link, const Execution& execution) { return Coordinator(link, execution).run(); }

}  // namespace nqueens::cli
