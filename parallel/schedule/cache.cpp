#include "parallel/schedule/cache.h"

#include <algorithm>
#include <vector>

#include "parallel/system/clock.h"

namespace nqueens {

void Cache::fetch(std::span<Request> requests) {
  std::unique_lock lock(mutex_);
  // A thread first builds all that nobody is building, and only then waits for the rest.
  std::vector<std::pair<Request*, std::shared_ptr<Build>>> awaited;
  for (Request& request : requests) {
    const auto found = entries_.find(request.key);
    if (found == entries_.end()) {
      build(request, lock);
    } else if (found->second.build->over) {
      request.value = found->second.build->value;
      byAge_.splice(byAge_.end(), byAge_, found->second.age);
    } else {
      awaited.emplace_back(&request, found->second.build);
    }
  }
  for (const auto& [request, other] : awaited) {
    const double start = wallSeconds();
    while (!other->over) built_.wait(lock);
    statistics_.waitSeconds += wallSeconds() - start;
    request->value = other->value;
    if (!request->value) {  // its builder failed or was stopped, so find out for ourselves
      lock.unlock();
      fetch({request, 1});
      lock.lock();
    }
  }
}

void Cache::build(Request& request, std::unique_lock<std::mutex>& lock) {
  const auto own = std::make_shared<Build>();
  entries_[request.key].build = own;
  lock.unlock();
  std::exception_ptr error;
  try {
    request.value = request.build();
  } catch (...) {
    error = std::current_exception();
  }

  lock.lock();
  own->over = true;
  built_.notify_all();
  if (error) {
    entries_.erase(request.key);
    std::rethrow_exception(error);
  }
  own->value = request.value;
  entries_[request.key].age = byAge_.insert(byAge_.end(), request.key);
  bytes_ += own->value->bytes();
  std::vector<std::shared_ptr<Build>> dropped;
  while (bytes_ > budget_) {
    dropped.push_back(std::move(entries_.extract(byAge_.front()).mapped().build));
    bytes_ -= dropped.back()->value->bytes();
    byAge_.pop_front();
  }
  ++statistics_.builds;
  statistics_.peakBytes = std::max(statistics_.peakBytes, bytes_);

  lock.unlock();  // freeing large values takes long enough to hold others up
  dropped.clear();
  lock.lock();
}

Cache::Statistics Cache::statistics() const {
  const std::lock_guard lock(mutex_);
  return statistics_;
}

}  // namespace nqueens
