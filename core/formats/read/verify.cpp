#include "core/formats/read/verify.h"

#include <algorithm>

namespace nqueens {
namespace {

std::optional<std::string> faultOf(const ReadBoard& read, Checklist* all) {
  const Board& board = read.board;
  if (read.fault) return read.fault;
  if (auto conflict = findConflict(board)) return conflict;
  // Pairs and squares can name one queen twice.
  std::vector<bool> hasQueen(board.size);
  int queens = 0;
  for (const Square queen : board.queens) queens += hasQueen[queen.row] ? 0 : 1, hasQueen[queen.row] = true;
  if (queens != board.size)
    return "it has " + std::to_string(queens) + " of its " + std::to_string(board.size) + " queens";
  if (all == nullptr) return std::nullopt;

  if (board.size != all->boardSize())
    return "its size is " + std::to_string(board.size) + ", and not " + std::to_string(all->boardSize());
  std::uint8_t columns[Checklist::kMaxSize];
  for (const Square queen : board.queens) columns[queen.row] = queen.column;
  const Solution solution(columns, board.size);
  if (!all->tick(solution)) return "it repeats an earlier one, " + columnsText(solution);
  return std::nullopt;
}

// Some programs print each board twice: as a grid, and as a list.
class Retellings {
 public:
  bool isOne(const ReadBoard& read) {
    const unsigned shape = 1U << static_cast<int>(read.form.shape);
    const std::vector<Square>& queens = read.board.queens;
    if (queens.size() > Problem::kMaxSize || read.fault) return shapes_ = 0, false;
    const bool isSame = shapes_ != 0 && (shapes_ & shape) == 0 && std::ranges::is_permutation(queens, last_);
    shapes_ = (isSame ? shapes_ : 0) | shape;
    last_ = queens;
    return isSame;
  }

 private:
  std::vector<Square> last_;
  unsigned shapes_ = 0;  // in which it has come
};

}  // namespace

std::string columnsText(Solution solution) {
  std::string text;
  for (const int column : solution) text.append(text.empty() ? "" : " ").append(std::to_string(column + 1));
  return text;
}

Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault,
                     const std::optional<Legend>& legend, Checklist* all) {
  const Reading reading{.wantsSolutions = true, .legend = legend};
  Verdict verdict;
  Retellings retellings;
  verdict.others = readBoards(std::move(source), reading, [&](const ReadBoard& read) {
    if (retellings.isOne(read)) return;
    if (verdict.sizes.empty()) verdict.form = describe(read, reading);
    ++verdict.sizes.try_emplace(read.board.size, Verdict::OfSize{0, read.line}).first->second.boards;
    const std::optional<std::string> fault = faultOf(read, all);
    ++(fault ? verdict.faults : verdict.solutions);
    if (fault)
      onFault("line " + std::to_string(read.line) + ": board " +
              std::to_string(verdict.solutions + verdict.faults) + ": " + *fault);
  });
  if (verdict.sizes.empty() && verdict.others.count > 0 && (all == nullptr || all->size() > 0)) {
    failAtLine(verdict.others.first,
               "there is no board here or after it; a board is a list of columns, pairs or squares, or a "
               "grid, whose signs --legend can name");
  }
  return verdict;
}

}  // namespace nqueens
