// The parallel pattern of long runs: take items, work on them as oneTBB tasks, and finish them.
#pragma once

#include <exception>
#include <memory>
#include <stop_token>

#include <oneapi/tbb/parallel_pipeline.h>

#include "core/base/stop.h"
#include "parallel/schedule/arena.h"
#include "parallel/schedule/hand_over.h"

namespace nqueens {

struct PipelineShape {
  int threads = 1;
  bool pin = false;
  std::size_t items = 1;  // how many may be between `take` and `finish` at once
  bool inOrder = false;   // whether they are finished in the order taken
};

//   std::optional<Item> take()            one at a time; nothing at the end
//   void work(Item&, std::stop_token)     on all threads at once
//   bool finish(Item&)                    one at a time; false ends the run early
//
// The first exception, or a request on `stop`, makes the running work unwind, and is then thrown from here.
// Without `inOrder`, items whose work was done by then are still finished, so that none is lost.
//
// Returns the number of threads, which is below the one asked for where the system refused more.
template <class Take, class Work, class Finish>
int runPipeline(const PipelineShape& shape, const std::stop_token& stop, Take take, Work work,
                Finish finish) {
  struct Item {
    typename decltype(take())::value_type value;
    bool isDone = false;
  };
  std::stop_source ending;
  const std::stop_token ended = ending.get_token();
  std::exception_ptr error;
  // Only the first cause of the end counts: the Stopped exceptions that follow from it say nothing.
  const auto guarded = [&](auto stage) {
    try {
      stage();
      return true;
    } catch (...) {
      if (ending.request_stop()) error = std::current_exception();
      return false;
    }
  };

  // No stage throws, so every item reaches the last one, which deletes it.
  const auto first = [&](tbb::flow_control& flow) {
    const HandOver serial(&take);
    Item* item = nullptr;
    guarded([&] {
      if (ended.stop_requested()) return;
      if (auto next = take()) item = new Item{std::move(*next)};
    });
    const HandOver toWork(item);
    if (item == nullptr) flow.stop();
    return item;
  };
  const auto middle = [&](Item* item) {
    const HandOver fromTake(item);
    item->isDone = !ended.stop_requested() && guarded([&] { work(item->value, ended); });
    return item;
  };
  bool finishing = true;
  const auto last = [&](Item* item) {
    const HandOver serial(&finish);
    const HandOver fromWork(item);
    const std::unique_ptr<Item> owned(item);
    if (!item->isDone || !finishing || (shape.inOrder && ended.stop_requested())) return;
    finishing = false;
    guarded([&] { finishing = finish(item->value); });
    if (!finishing) ending.request_stop();
  };

  using tbb::filter_mode;
  const auto lastMode = shape.inOrder ? filter_mode::serial_in_order : filter_mode::serial_out_of_order;
  const auto stages = tbb::make_filter<void, Item*>(filter_mode::serial_in_order, first) &
                      tbb::make_filter<Item*, Item*>(filter_mode::parallel, middle) &
                      tbb::make_filter<Item*, void>(lastMode, last);
  int threads = 0;
  {
    const std::stop_callback forward(stop, [&] { guarded([&] { throwIfStopped(stop); }); });
    { const HandOver toFirstStage(&take); }
    threads = runInArena(shape.threads, shape.pin, [&] { tbb::parallel_pipeline(shape.items, stages); });
  }
  const HandOver fromTake(&take);
  const HandOver fromFinish(&finish);
  if (error) std::rethrow_exception(error);
  return threads;
}

}  // namespace nqueens
