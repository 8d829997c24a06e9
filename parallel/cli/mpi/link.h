// Text messages between the ranks of an MPI job. Only link.cpp calls MPI.
#pragma once

#include <deque>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace nqueens::cli {

// Rank 0 coordinates, and the others are its workers.
enum class Tag {
  kJob,       // to a worker: a journal's header line. Empty when there are no more jobs.
  kAsk,       // from a worker: it needs chunks
  kChunks,    // to a worker: a bundle of chunks. Empty when there are no more.
  kRecord,    // from a worker: a chunk or a portion, as a journal line
  kStop,      // to a worker: give up the job
  kFinished,  // A worker ends a job with one of these three: its number of threads,
  kStopped,   //   that it was stopped,
  kError,     //   or an error message
};

struct Message {
  int sender;
  Tag tag;
  std::string text;
};

// Starts and ends MPI. Its functions may be called from any thread, but only the thread that made it calls
// MPI: Open MPI before June 2024 does not keep the calls of several threads apart over UCX. So messages come
// and go only while that thread polls.
class Link {
 public:
  Link(int& argc, char**& argv);
  Link(const Link&) = delete;
  ~Link();

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int ranks() const { return ranks_; }

  // How many ranks, this one included, share this machine and this rank's cores.
  [[nodiscard]] int ranksOnMachine() const { return ranksOnMachine_; }
  [[nodiscard]] int ranksOnCores() const { return ranksOnCores_; }

  // It never waits, so two ranks may send to each other at once. The message goes out in later calls.
  void send(int receiver, Tag tag, std::string_view text = {});

  // The first message that has arrived, with this tag or with any.
  std::optional<Message> poll(std::optional<Tag> tag = std::nullopt);

  // Sleeps between polls, since MPI's own blocking calls spin and would take a core from the solvers.
  Message receive(Tag tag);
  static void nap();

 private:
  struct Outgoing;

  void exchange();

  std::thread::id owner_ = std::this_thread::get_id();
  std::mutex mutex_;
  std::list<Outgoing> outbox_;
  std::deque<Message> inbox_;
  int rank_ = 0;
  int ranks_ = 1;
  int ranksOnMachine_ = 1;
  int ranksOnCores_ = 1;
};

}  // namespace nqueens::cli
