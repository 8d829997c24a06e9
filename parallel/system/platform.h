// All that this room needs beyond POSIX. linux.cpp provides it, and on any other system posix.cpp does
// without.
#pragma once

#include <filesystem>
#include <vector>

#include <pthread.h>

namespace nqueens {

// The CPUs that the process may run on, and those that the calling thread may, in ascending order. They are
// empty where the system does not say.
std::vector<int> affinityOfProcess();
std::vector<int> affinityOfThread();

// Makes a thread run only on those CPUs. Returns 0 or an errno.
int setAffinity(pthread_t thread, const std::vector<int>& cpus);

// The system's number for the calling thread, and whether the process still has a thread of that number.
int threadId();
bool hasThread(int id);

// Waits until the file is on the drive, except perhaps for its times. It returns as fsync does.
int syncData(int descriptor);

// The folder that has Linux's proc/ and sys/. Elsewhere nothing can be read below it, and each reader then
// falls back on what POSIX tells.
std::filesystem::path systemRoot();

}  // namespace nqueens
