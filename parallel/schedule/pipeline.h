// The one parallel pattern of this library: take items, work on them as oneTBB tasks, and finish them.
#pragma once

#include <exception>
#include <optional>
#include <stop_token>

#include <oneapi/tbb/parallel_pipeline.h>

#include "core/base/stop.h"
#include "parallel/schedule/team.h"

namespace nqueens {

struct PipelineShape {
  int threads = 1;
  bool pin = false;
  std::size_t items = 1;  // how many may be between `take` and `finish` at once
  bool inOrder = false;   // whether they are finished in the order taken, for a reader who may be slow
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
  using Slot = decltype(take());
  std::stop_source ending;
  const std::stop_token ended = ending.get_token();
  std::exception_ptr error;
  Team team(shape.threads, shape.pin);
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

  const auto onThread = [&](auto stage) { return guarded([&] { team.occupy(stage); }); };

  const auto first = [&](tbb::flow_control& flow) {
    Slot slot;
    if (!ended.stop_requested()) onThread([&] { slot = take(); });
    if (!slot) flow.stop();
    return slot;
  };
  const auto middle = [&](Slot slot) {
    if (ended.stop_requested() || !onThread([&] { work(*slot, ended); })) slot.reset();
    return slot;
  };
  bool finishing = true;
  const auto last = [&](Slot slot) {
    if (!slot || !finishing || (shape.inOrder && ended.stop_requested())) return;
    finishing = false;
    const auto step = [&] { finishing = finish(*slot); };
    onThread([&] { shape.inOrder ? team.lendCoresDuring(step) : step(); });
    if (!finishing) ending.request_stop();
  };

  {
    const std::stop_callback forward(stop, [&] { guarded([&] { throwIfStopped(stop); }); });
    team.run([&] {
      using tbb::filter_mode;
      const auto lastMode = shape.inOrder ? filter_mode::serial_in_order : filter_mode::serial_out_of_order;
      tbb::parallel_pipeline(shape.items, tbb::make_filter<void, Slot>(filter_mode::serial_in_order, first) &
                                              tbb::make_filter<Slot, Slot>(filter_mode::parallel, middle) &
                                              tbb::make_filter<Slot, void>(lastMode, last));
    });
  }
  if (error) std::rethrow_exception(error);
  return team.size();
}

}  // namespace nqueens
