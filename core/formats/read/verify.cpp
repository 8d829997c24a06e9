#include "core/formats/read/verify.h"

#include <algorithm>

namespace nqueens {
namespace {

std::optional<std::string> faultOf(const ReadBoard& read, Checklist* all, int first) {
  const Board& board = read.board;
  if (read.fault) return read.fault;
  if (auto conflict = findConflict(board)) return conflict;
  // Pairs and squares can name one queen twice.
  const auto queens = board.size - std::ranges::count(placedColumns(board.queens, board.size), -1);
  if (queens != board.size) return fmt::format("it has {} of its {} queens", queens, board.size);
  if (all == nullptr) return std::nullopt;

  if (board.size != all->boardSize())
    return fmt::format("its size is {}, and not {}", board.size, all->boardSize());
  std::uint8_t columns[Checklist::kMaxSize];
  for (const Square queen : board.queens) columns[queen.row] = queen.column;
  const Solution solution(columns, board.size);
  if (!all->tick(solution)) return "it repeats an earlier one, " + columnsText(solution, first);
  return std::nullopt;
}

// Some programs print each board twice: as a grid, and as a list. `shapes` has a bit for each in which `last`
// has come.
bool isRetelling(const ReadBoard& read, std::vector<Square>& last, unsigned& shapes) {
  const unsigned shape = 1U << static_cast<int>(read.form.shape);
  if (read.board.queens.size() > Problem::kMaxSize || read.fault) return shapes = 0, false;
  const bool isSame =
      shapes != 0 && (shapes & shape) == 0 && std::ranges::is_permutation(read.board.queens, last);
  shapes = (isSame ? shapes : 0) | shape;
  last = read.board.queens;
  return isSame;
}

// Without its queen in a corner, a solution is one of the next smaller size. So the only board of its size is
// in doubt where something points to that, and one of size 1 where it is a list among other things.
void refuseDoubts(const Verdict& verdict) {
  for (const auto& [size, of] : verdict.sizes) {
    if (size == 1 && verdict.solutions == 1 && verdict.others.count == 0) return;
    const auto larger = verdict.sizes.find(size + 1);
    const bool isOdd =
        verdict.sizes.size() == 2 && larger != verdict.sizes.end() && larger->second.boards > 1;
    const char* doubt = of.boards > 1 ? nullptr : isOdd ? "all others are one larger" : of.doubt;
    if (size == 1 && of.boards > 1) doubt = "there is only one of that size";
    if (doubt == nullptr || of.isStated) continue;
    failAtLine(of.firstLine, "this is either a wrong board, as {}, or with --as a solution of size {}", doubt,
               size);
  }
}

}  // namespace

std::string columnsText(Solution solution, int first) {
  return join(solution, " ", [first](int column) { return std::to_string(column + first); });
}

Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault,
                     Reading reading, Checklist* all) {
  reading.wantsSolutions = true;
  Verdict verdict;
  std::vector<Square> last;
  unsigned shapes = 0;
  int lastSize = 0;  // the size of the last solution
  verdict.others = readBoards(std::move(source), reading, [&](ReadBoard& read) {
    const int size = read.board.size;
    const Shape shape = read.form.shape;
    if (isRetelling(read, last, shapes)) return;
    if (verdict.sizes.empty()) verdict.form = describe(read, reading);
    if (verdict.sizes.empty() && shape != Shape::kGrid) verdict.first = read.form.first;
    if (size == 1 && shape != Shape::kGrid) read.doubt = "it may be a stray number or square";
    const Verdict::OfSize first{0, read.line, read.doubt, read.isSizeStated};
    ++verdict.sizes.try_emplace(size, first).first->second.boards;
    std::optional<std::string> fault = faultOf(read, all, verdict.first);
    if (fault && shape == Shape::kColumns && size < lastSize)
      fault = fmt::format("it has {} columns among boards of {}, so a queen is missing", size, lastSize);
    if (!fault) lastSize = size;
    ++(fault ? verdict.faults : verdict.solutions);
    if (fault)
      onFault(fmt::format("line {}: board {}: {}", read.line, verdict.solutions + verdict.faults, *fault));
  });
  if (verdict.sizes.empty() && verdict.others.count > 0 && (all == nullptr || all->size() > 0))
    failAtLine(verdict.others.first,
               "there is no board here or after it; a board is a list of columns, pairs or squares, or a "
               "grid, whose signs --legend can name");
  if (verdict.faults == 0 && !reading.shape) refuseDoubts(verdict);
  return verdict;
}

}  // namespace nqueens
