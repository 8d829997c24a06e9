"""Times `nqueens find` on random boards, on one thread, beside the SAT solver CaDiCaL if that is installed."""

import argparse
import collections
import dataclasses
import itertools
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

Pair = tuple[int, int]
Outcome = tuple[str, float]

WIDEST_FOR_PEER = 1000  # rows without a queen; its input then has millions of clauses


@dataclasses.dataclass
class Board:
    n: int
    queens: list[Pair] = dataclasses.field(default_factory=list)
    blocked: list[Pair] = dataclasses.field(default_factory=list)
    diagonals: list[Pair] = dataclasses.field(default_factory=list)

    def text(self) -> str:
        lists = {"init": self.queens, "blocks": [(r + 1, c + 1) for r, c in self.blocked], "diags": self.diagonals}
        return f"n = {self.n}\n" + "".join(f"{name} = {[list(p) for p in pairs]}\n" for name, pairs in lists.items())

    def lines(self, row: int, column: int) -> list[Pair]:
        """The diagonals as CSPLib numbers them, and then the row and the column."""
        return [(row - column + self.n - 1, 0), (row + column, 1), (row, 2), (column, 3)]

    def clauses(self) -> Iterator[list[int]]:
        """A variable for each square that the placed queens leave open."""
        closed = {line for queen in self.queens for line in self.lines(*queen)} | set(self.diagonals)
        rows, columns = ([i for i in range(self.n) if (i, kind) not in closed] for kind in (2, 3))
        members: dict[Pair, list[int]] = collections.defaultdict(list)
        variables = itertools.count(1)
        blocked = set(self.blocked)
        for square in itertools.product(rows, columns):
            if square not in blocked and closed.isdisjoint(self.lines(*square)):
                variable = next(variables)
                for line in self.lines(*square):
                    members[line].append(variable)
        yield from (members[row, 2] for row in rows)
        yield from (members[column, 3] for column in columns)
        for squares in members.values():
            while len(squares) > 32:  # a new variable stands for a queen on any of a long line's first few squares
                group, squares = squares[:4], [*squares[4:], next(variables)]
                yield from ([-a, -b] for a, b in itertools.combinations([*group, -squares[-1]], 2))
            yield from ([-a, -b] for a, b in itertools.combinations(squares, 2))


def make_board(program: str, job: str, seed: int) -> Board:
    kind, size, *share = job.split(":")
    n = int(size)
    draw = random.Random(seed)
    if kind == "diagonals":
        return Board(n, diagonals=draw.sample([(i, way) for i in range(2 * n - 1) for way in (0, 1)], n - 2))
    if kind == "blocked":
        return Board(n, blocked=[divmod(i, n) for i in draw.sample(range(n * n), int(n * n * float(share[0]) / 100))])
    if kind == "completion":
        columns = subprocess.check_output([program, "find", size, f"--seed={seed + 1}", "--format=columns"]).split()
        return Board(n, [(row, int(columns[row]) - 1) for row in draw.sample(range(n), int(n * float(share[0]) / 100))])
    raise ValueError(job)


def timed(command: list[str], text: str, statuses: dict[int, str]) -> Outcome:
    start = time.monotonic()
    done = subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode not in statuses:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return statuses[done.returncode], time.monotonic() - start


def run_peer(board: Board, seconds: int) -> Outcome:
    clauses = list(board.clauses())
    variables = max((abs(literal) for clause in clauses for literal in clause), default=0)
    text = f"p cnf {variables} {len(clauses)}\n" + "".join(" ".join(map(str, [*c, 0])) + "\n" for c in clauses)
    return timed(["cadical", "-q", "-n", "-t", str(seconds)], text, {10: "found", 20: "none", 0: "gave up"})


def summary(outcomes: list[Outcome]) -> str:
    parts = []
    for name in ["found", "none", "gave up"]:
        if times := [seconds for outcome, seconds in outcomes if outcome == name]:
            spread = "" if name == "gave up" else f" (median {statistics.median(times):.2g} s, most {max(times):.2g})"
            parts.append(f"{len(times)} {name}{spread}")
    return ", ".join(parts) or "-"


def main() -> None:
    parser = argparse.ArgumentParser("scripts/finding", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("jobs", nargs="*", metavar="JOB",
                        default=["completion:200:50", "completion:10000:97", "blocked:48:77", "diagonals:21"],
                        help="completion:N:PERCENT, blocked:N:PERCENT, or diagonals:N with N - 2 excluded")
    parser.add_argument("--boards", type=int, default=10, help="of each job (default: 10)")
    parser.add_argument("--seconds", type=int, default=10, help="for each board (default: 10)")
    parser.add_argument("--alone", action="store_true", help="without CaDiCaL")
    arguments = parser.parse_args()
    command = [arguments.program, "find", "--board", "-", "--threads", "1", "--timeout", str(arguments.seconds)]
    for job in arguments.jobs:
        try:
            boards = [make_board(arguments.program, job, seed) for seed in range(arguments.boards)]
        except (ValueError, IndexError):
            parser.error(f"'{job}' is no job")
        ours = [timed(command, board.text(), {0: "found", 1: "none", 3: "gave up"}) for board in boards]
        print(f"{job}\n  nqueens: {summary(ours)}", flush=True)
        if arguments.alone or not shutil.which("cadical"):
            continue
        theirs = [run_peer(b, arguments.seconds) for b in boards if b.n - len(b.queens) <= WIDEST_FOR_PEER]
        print(f"  cadical: {summary(theirs)}", flush=True)
        if any({a[0], b[0]} == {"found", "none"} for a, b in zip(ours, theirs)):
            sys.exit("the two disagree on a board")


if __name__ == "__main__":
    main()
