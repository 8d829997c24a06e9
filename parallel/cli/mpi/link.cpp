#include "parallel/cli/mpi/link.h"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>
#include <vector>

#include <mpi.h>

#include "parallel/system/cores.h"

namespace nqueens::cli {

struct Link::Outgoing {
  int receiver;
  Tag tag;
  std::string text;
  MPI_Request request = MPI_REQUEST_NULL;  // It is null until the send has begun.
};

// MPI's default error handler ends the whole job, so return codes need no checks.
Link::Link(int& argc, char**& argv) {
  int threading = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
  if (threading < MPI_THREAD_FUNNELED) {
    throw std::runtime_error("this MPI library does not support threads");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);

  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &ranksOnMachine_);
  const int firstCpu = topology().cpus.front();
  std::vector<int> firstCpus(ranksOnMachine_);
  MPI_Allgather(&firstCpu, 1, MPI_INT, firstCpus.data(), 1, MPI_INT, machine);
  ranksOnCores_ = static_cast<int>(std::ranges::count(firstCpus, firstCpu));
  MPI_Comm_free(&machine);
}

// A rank receives messages in the order sent, and its last one ends its part. So none is left over.
Link::~Link() {
  for (exchange(); !outbox_.empty(); exchange()) nap();
  MPI_Finalize();
}

void Link::send(int receiver, Tag tag, std::string_view text) {
  const std::lock_guard lock(mutex_);
  outbox_.push_back({receiver, tag, std::string(text)});
}

// Lets MPI move the sends on, and receives all that has arrived, whether it is awaited or not.
void Link::exchange() {
  outbox_.remove_if([](Outgoing& message) {
    // Every send is synchronous, so that nothing here can come to rely on MPI's buffering.
    if (message.request == MPI_REQUEST_NULL) {
      MPI_Issend(message.text.data(), static_cast<int>(message.text.size()), MPI_CHAR, message.receiver,
                 static_cast<int>(message.tag), MPI_COMM_WORLD, &message.request);
    }
    int received = 0;
    MPI_Test(&message.request, &received, MPI_STATUS_IGNORE);
    return received != 0;
  });
  while (true) {
    int arrived = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived == 0) return;
    int size = 0;
    MPI_Get_count(&status, MPI_CHAR, &size);
    inbox_.push_back({status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG), std::string(size, '\0')});
    MPI_Recv(inbox_.back().text.data(), size, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  }
}

std::optional<Message> Link::poll(std::optional<Tag> tag) {
  const std::lock_guard lock(mutex_);
  if (std::this_thread::get_id() == owner_) exchange();
  const auto found =
      std::ranges::find_if(inbox_, [&](const Message& message) { return !tag || message.tag == tag; });
  if (found == inbox_.end()) return std::nullopt;
  Message message = std::move(*found);
  inbox_.erase(found);
  return message;
}

Message Link::receive(Tag tag) {
  while (true) {
    if (std::optional<Message> message = poll(tag)) return *message;
    nap();
  }
}

void Link::nap() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

}  // namespace nqueens::cli
