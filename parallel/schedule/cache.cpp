#include "parallel/schedule/cache.h"

#include <utility>
#include <vector>

#include "parallel/system/clock.h"

namespace nqueens {

// It begins under the lock. Once the value is built it may end without the lock, and the entry may then be
// dropped at once.
class Cache::Use {
 public:
  explicit Use(std::atomic<std::ptrdiff_t>& idleBytes) : idleBytes_(idleBytes) {}
  Use(const Use&) = delete;
  ~Use() {
    if (entry == nullptr) return;
    const std::ptrdiff_t bytes = entry->bytes;
    if (--entry->users == 0) idleBytes_ += bytes;
  }

  void begin(Entry& used) {
    entry = &used;
    if (used.users++ == 0) idleBytes_ -= used.bytes;
  }

  Entry* entry = nullptr;

 private:
  std::atomic<std::ptrdiff_t>& idleBytes_;
};

void Cache::fetch(std::span<Request> requests) {
  // The lock outlives the uses, since after a failed build those of unbuilt values must end under it.
  std::unique_lock lock(mutex_, std::defer_lock);
  std::vector<std::shared_ptr<Use>> uses(requests.size());
  for (std::shared_ptr<Use>& use : uses) use = std::make_shared<Use>(idleBytes_);
  lock.lock();
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const auto [found, isNew] = entries_.try_emplace(requests[i].key);
    Entry& entry = found->second;
    if (isNew) entry.age = byAge_.insert(byAge_.end(), requests[i].key);
    byAge_.splice(byAge_.end(), byAge_, entry.age);
    uses[i]->begin(entry);
  }
  dropOldest(lock);

  // A thread first builds all that nobody is building, and only then waits for the rest.
  for (std::size_t i = 0; i < requests.size(); ++i) {
    Entry& entry = *uses[i]->entry;
    if (!entry.value && !entry.isBuilding) build(requests[i], entry, lock);
  }
  for (std::size_t i = 0; i < requests.size(); ++i) {
    Entry& entry = *uses[i]->entry;
    if (entry.isBuilding) {
      const double start = wallSeconds();
      entry.built.wait(lock, [&] { return !entry.isBuilding; });
      statistics_.waitSeconds += wallSeconds() - start;
    }
    if (!entry.value) build(requests[i], entry, lock);  // its builder failed or was stopped
    requests[i].value = {uses[i], entry.value.get()};
  }
}

void Cache::build(Request& request, Entry& entry, std::unique_lock<std::mutex>& lock) {
  entry.isBuilding = true;
  lock.unlock();
  std::shared_ptr<const Shared> value;
  std::exception_ptr error;
  try {
    value = request.build();
  } catch (...) {
    error = std::current_exception();
  }
  lock.lock();
  entry.isBuilding = false;
  entry.built.notify_all();
  if (error) std::rethrow_exception(error);
  entry.bytes = static_cast<std::ptrdiff_t>(value->bytes());
  entry.value = std::move(value);
  ++statistics_.builds;
}

void Cache::dropOldest(std::unique_lock<std::mutex>& lock) {
  std::vector<std::shared_ptr<const Shared>> dropped;
  std::ptrdiff_t idle = idleBytes_;
  for (auto age = byAge_.begin(); std::cmp_greater(idle, budget_) && age != byAge_.end();) {
    Entry& entry = entries_.at(*age);
    if (entry.users > 0) {
      ++age;
      continue;
    }
    idle -= entry.bytes;
    idleBytes_ -= entry.bytes;
    dropped.push_back(std::move(entry.value));
    entries_.erase(*age);
    age = byAge_.erase(age);
  }
  if (std::cmp_greater(idle, statistics_.peakBytes)) statistics_.peakBytes = idle;
  if (dropped.empty()) return;
  lock.unlock();  // freeing large values takes long enough to hold others up
  dropped.clear();
  lock.lock();
}

Cache::Statistics Cache::statistics() const {
  const std::lock_guard lock(mutex_);
  return statistics_;
}

}  // namespace nqueens
