// The standard streams. Standard output holds the answer alone, and all else goes to standard error.
#pragma once

#include <string>
#include <string_view>

#include "parallel/run/remarks.h"
#include "parallel/system/file.h"

namespace nqueens::cli {

// Keeps the descriptor of a closed standard stream from going to a file or a socket. Using the stream still
// fails.
void holdStandardStreams();

// Writes to standard output at once. A failure is a std::system_error.
void answer(std::string_view text);

// Writes a line "nqueens: ..." to standard error, in place of any status line.
void remark(std::string_view text);

// Prints a run's warnings, and unless it is `quiet` its advice.
Remarks printedRemarks(bool quiet);

// Replaces the terminal's status line. Empty text removes it.
void showStatus(std::string_view text);

// A file, or standard input for "-".
File openInput(const std::string& path);

// A duration in words, such as "0.25 s", "3 min 20 s" or "12 days".
std::string formatDuration(double seconds);

// The seconds in hours, such as "0.064" or "3650".
std::string formatHours(double seconds);

// A time by unixSeconds(), such as "2026-03-01 17:05:09 UTC".
std::string formatTime(double time);

}  // namespace nqueens::cli
