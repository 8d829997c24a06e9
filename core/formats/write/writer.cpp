#include "core/formats/write/writer.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <fmt/compile.h>

#include "nqueens/problem.h"

namespace nqueens {
namespace {

constexpr TextFormat kFormats[] = {
    {.name = "board", .rowClose = "\n", .boardClose = "\n"},
    {.name = "columns", .betweenRows = " ", .boardClose = "\n", .numbers = true},
    {.name = "json",
     .listOpen = "[",
     .betweenBoards = ",",
     .listClose = "]\n",
     .boardOpen = "[",
     .rowOpen = "\"",
     .rowClose = "\"",
     .betweenRows = ",",
     .boardClose = "]"},
    {.name = "jsonl",
     .boardOpen = "[",
     .rowOpen = "\"",
     .rowClose = "\"",
     .betweenRows = ",",
     .boardClose = "]\n"},
    {.name = "arrangements",
     .rowClose = "\n",
     .boardClose = "\n",
     .heading = "Arrangement ",
     .byColumns = true},
};

}  // namespace

std::span<const TextFormat> textFormats() { return kFormats; }

BoardWriter::BoardWriter(const TextFormat& format, int n, Output output)
    : format_(format),
      output_(std::move(output)),
      rowStride_(n + 2 * kCopyBytes),
      bytesPerBoard_(format.betweenBoards.size() + format.boardOpen.size() + format.boardClose.size()) {
  if (n > Problem::kMaxSize) return;
  for (int column = 0; column < n; ++column) {
    std::string squares(n, '.');
    squares[column] = 'Q';
    std::string row(format.rowOpen);
    row.append(format.numbers ? std::to_string(column + 1) : squares).append(format.rowClose);
    row.append(format.betweenRows);
    rowBytes_.push_back(row.size());
    bytesPerBoard_ += row.size();
    row.resize(rowStride_);
    rows_ += row;
  }
  if (n > 0) bytesPerBoard_ -= format.betweenRows.size();
}

char* BoardWriter::render(Solution solution, char* to) const {
  const auto put = [&](std::string_view text) {
    for (const char c : text) *to++ = c;
  };
  // Locals, since a store through a char* could change the members for all that the compiler knows.
  const char* const rows = rows_.data();
  const std::size_t* const rowBytes = rowBytes_.data();
  const std::size_t stride = rowStride_;

  put(format_.betweenBoards);
  put(format_.boardOpen);
  for (const std::uint8_t column : solution) {
    const std::size_t bytes = rowBytes[column];
    std::size_t at = 0;
    do {
      std::memcpy(to + at, rows + column * stride + at, kCopyBytes);
    } while ((at += kCopyBytes) < bytes);
    to += bytes;
  }
  if (!solution.empty()) to -= format_.betweenRows.size();
  put(format_.boardClose);
  return to;
}

std::string BoardWriter::render(const Solutions& solutions) const {
  std::string text(solutions.size() * bytesPerBoard_ + 2 * kCopyBytes, '\0');
  char* to = text.data();
  std::array<std::uint8_t, Problem::kMaxSize> transpose{};
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    Solution solution = solutions[i];
    if (format_.byColumns) {
      for (std::size_t row = 0; row < solution.size(); ++row) transpose[solution[row]] = row;
      solution = {transpose.data(), solution.size()};
    }
    to = render(solution, to);
  }
  text.resize(to - text.data());
  return text;
}

void BoardWriter::write(std::string_view boards, Count number) {
  if (boards.empty()) return;
  if (!opened_) {
    output_(format_.listOpen);
    boards.remove_prefix(format_.betweenBoards.size());
    opened_ = true;
  }
  if (format_.heading.empty()) return output_(boards);

  std::string text;
  for (std::size_t at = 0; at < boards.size(); at += bytesPerBoard_) {
    text.append(format_.heading).append(toString(number++)).append("\n");
    text.append(boards.substr(at, bytesPerBoard_));
  }
  output_(text);
}

void BoardWriter::write(const Columns& columns, Count number) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  constexpr std::size_t kLongestNumber = 10;
  const int n = columns.size();
  std::string start(std::exchange(opened_, true) ? format_.betweenBoards : format_.listOpen);
  if (!format_.heading.empty()) start.append(format_.heading).append(toString(number)).append("\n");
  output_(start.append(format_.boardOpen));

  const std::string before =
      std::string(format_.rowClose).append(format_.betweenRows).append(format_.rowOpen);
  std::string block(kBufferBytes + before.size() + (format_.numbers ? kLongestNumber : n), '\0');
  char* to = std::ranges::copy(n > 0 ? format_.rowOpen : "", block.data()).out;
  for (int row = 0; row < n; ++row) {
    if (format_.numbers) {
      to = fmt::format_to(to, FMT_COMPILE("{}"), columns[row] + 1);
    } else {
      std::fill_n(to, n, '.');
      to[columns[row]] = 'Q';
      to += n;
    }
    for (const char c : row + 1 < n ? std::string_view(before) : format_.rowClose) *to++ = c;
    if (to >= block.data() + kBufferBytes || row + 1 == n)
      output_({block.data(), std::exchange(to, block.data())});
  }
  output_(format_.boardClose);
}

void BoardWriter::close() {
  if (!opened_) output_(format_.listOpen);
  output_(format_.listClose);
}

}  // namespace nqueens
