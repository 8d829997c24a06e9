// The text formats in which solutions are listed.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/board/solutions.h"
#include "nqueens/board.h"
#include "nqueens/count.h"

namespace nqueens {

// A board is its rows between fixed strings, so all boards of one size are equally long. That lets threads
// render boards before they know the boards' places in the list.
struct TextFormat {
  std::string_view name;
  std::string_view listOpen = {}, betweenBoards = {}, listClose = {};
  std::string_view boardOpen = {}, rowOpen = {}, rowClose = {}, betweenRows = {}, boardClose = {};
  std::string_view heading = {};  // It stands with the board's number on a line above it.
  bool numbers = false;           // a row is its queen's column, from 1, and not a string of squares
  bool byColumns = false;         // it is given the solutions of the transposed problem
};

std::span<const TextFormat> textFormats();

// A board of this size is 100 MB as rows of squares.
constexpr int kWidestPicture = 10'000;

class BoardWriter {
 public:
  using Output = std::function<void(std::string_view)>;

  BoardWriter(const TextFormat& format, int n, Output output);

  [[nodiscard]] std::size_t bytesPerBoard() const { return bytesPerBoard_; }

  // The text of some boards, which must be at most Problem::kMaxSize wide. It may be called from many threads
  // at once.
  [[nodiscard]] std::string render(const Solutions& solutions) const;

  // Writes whole boards that `render` made. `number` is the first one's place in the list, from 1.
  void write(std::string_view boards, Count number);

  // Writes one board of any size, in constant memory, and never transposes it.
  void write(const Columns& columns, Count number);

  // Ends the list.
  void close();

 private:
  static constexpr std::size_t kCopyBytes = 16;  // rows are copied in blocks of this fixed size

  char* render(Solution solution, char* to) const;

  const TextFormat& format_;
  Output output_;
  std::size_t rowStride_;
  std::string rows_;                   // the text of a row for each column, `rowStride_` apart
  std::vector<std::size_t> rowBytes_;  // and how long it is
  std::size_t bytesPerBoard_;
  bool opened_ = false;
};

}  // namespace nqueens
