"""What each study runs."""

import collections
import dataclasses
import sys
from collections.abc import Sequence
from typing import Any

from . import program, stats
from .program import Count
from .results import SCHEDULES, Results, Row

# The row split's plain method, and the two fast ones.
MAIN_METHODS = ["bitboard", "batch", "colour"]
LADDER = ["scan", "lists", "arrays", "bitboard", "batch", "colour"]

# Without --n, a count that has taken this long in all is not repeated again. On a large machine those are the
# counts on few threads.
LONG_SECONDS = 30


@dataclasses.dataclass
class Settings:
    info: Any
    seconds: float  # sizes are chosen so that one thread takes at most about this long
    shared_seconds: float  # or this long, for a count that all cores are to share
    repeats: int
    threads: list[int]
    n: int | None
    methods: list[str] | None
    pin: bool

    def method(self, name: str) -> Any:
        return next(method for method in self.info["methods"] if method["name"] == name)

    def widest(self) -> int:
        """The most threads that have a core each."""
        return max(t for t in self.threads if t <= self.info["usable_cores"])


def show(text: str) -> None:
    """Overwrites the line on a terminal."""
    print(f"\r\x1b[K{text}" if sys.stderr.isatty() else text + "\n", end="", file=sys.stderr, flush=True)


class Studies:
    def __init__(self, settings: Settings, results: Results) -> None:
        self.settings = settings
        self.results = results
        self._sizes: dict[tuple[str, str, float], int] = {}

    def strong(self) -> None:
        """The same count on more and more threads."""
        self._measure("strong", [Count(method, self._parallel_size(method), threads)
                                 for method in self._methods(MAIN_METHODS)
                                 for threads in self.settings.threads])

    def weak(self) -> None:
        """One shard of a count for each thread. A step in n would be no fixed amount of work."""
        counts = []
        for method in self._methods(MAIN_METHODS):
            whole = Count(method, self._parallel_size(method), self.settings.widest())
            show(f"weak: cutting {method} into shards")
            # A power of two divides the colour method's few chunks evenly, and a larger n has more of them.
            shares = 1 << (max(self.settings.threads) - 1).bit_length()
            while (planned := program.run(whole, "--shard", "1000000/1000000"))["plan"] == "colour-v3" \
                    and 2 ** (whole.n - 14) < shares:
                whole = dataclasses.replace(whole, n=whole.n + 1)
            whole = dataclasses.replace(whole, plan=planned["plan"])
            shards = program.shard_sums(whole, shares)
            if not all(shards):
                raise program.Failure(f"n = {whole.n} is too small for {len(shards)} shares; raise --n")
            for threads in self.settings.threads:
                sums = {chunk: value for shard in shards[:threads] for chunk, value in shard.items()}
                counts.append(dataclasses.replace(whole, threads=threads, expected=sum(sums.values()),
                                                  chunks=",".join(map(str, sorted(sums)))))
        self._measure("weak", counts)

    def depth(self) -> None:
        """The row split at each depth, up to where the tasks are far too many."""
        most_tasks = 100_000 * self.settings.seconds
        counts, traced = [], {}
        for method in self._row_methods(["bitboard", "batch"]):
            # The first depths keep only a few threads busy, so a larger machine gets only a somewhat larger count.
            seconds = max(self.settings.seconds / 2, self.settings.shared_seconds / 50)
            n = self.settings.n or self._size(method, seconds)
            for depth in range(n + 1):
                show(f"depth: tracing {method} at depth {depth}")
                count = Count(method, n, self.settings.widest(), split_depth=depth, pin=self.settings.pin)
                tasks = program.trace(count)
                busy: dict[int, float] = collections.defaultdict(float)
                for task in tasks:
                    busy[task.thread] += task.seconds
                counts.append(count)
                traced[count] = (len(tasks), stats.imbalance(list(busy.values()), count.threads))
                if len(tasks) > most_tasks:
                    break
        self._measure("depth", counts, traced=traced)

    def schedule(self) -> None:
        """The same tasks, dealt out beforehand or taken as threads fall free."""
        threads = self.settings.widest()
        depth = 2 if threads <= 16 else 3  # a few tasks of unequal size for each thread; each is a chunk of its own
        for method in self._row_methods(["bitboard"]):
            whole = Count(method, self._parallel_size(method), threads, split_depth=depth, plan=f"rows-v1-depth{depth}")
            show(f"schedule: tracing {method}")
            chunks = [task.chunk for task in sorted(program.trace(whole), key=lambda task: task.piece)]
            blocks = [chunks[len(chunks) * t // threads:len(chunks) * (t + 1) // threads] for t in range(threads)]
            in_turn = [chunks[t::threads] for t in range(threads)]
            # A static thread is a process with its own list of chunks. Pinned, all would take the same core.
            runs = [[dataclasses.replace(whole, threads=1, chunks=",".join(map(str, hand))) for hand in deal if hand]
                    for deal in (blocks, in_turn)] + [[whole]]
            for name, parts in zip(SCHEDULES, runs):
                self.results.add_timeline(method, name, (
                    task._replace(thread=task.thread + part)
                    for part, tasks in enumerate(program.together(program.trace, parts)) for task in tasks))
            checked = int(program.run(whole)["count"])
            for repeat in range(self.settings.repeats):
                show(f"schedule: repeat {repeat + 1} of {self.settings.repeats}")
                for step, parts in enumerate(runs):
                    results = program.together(program.run, parts)
                    if sum(int(result["count"]) for result in results) != checked:
                        raise program.Failure(f"the parts of n = {whole.n} by {method} do not add up to {checked}")
                    self.results.add(Row("schedule", method, results[0]["isa"], whole.n, threads, depth, step,
                                         repeat, max(result["seconds"] for result in results),
                                         sum(result["cpu_seconds"] for result in results), checked, len(chunks),
                                         None, " & ".join(part.command() for part in parts)))

    def growth(self) -> None:
        """Each method on one thread, over its last five sizes."""
        counts = []
        for method in self._methods([method["name"] for method in self.settings.info["methods"]]):
            largest = self.settings.n or self._size(method, 2 * self.settings.seconds)
            counts += [Count(method, n) for n in range(max(4, largest - 4), largest + 1)]
        self._measure("growth", counts)

    def ladder(self) -> None:
        """Each rung against the one below, at a size that suits the lower. None suits them all."""
        rungs = [(method, isa) for method in self._methods(LADDER)
                 for isa in (self.settings.info["isas"][::-1] if self.settings.method(method)["uses_isa"]
                             else ["auto"])]
        counts, steps = [], []
        for step, pair in enumerate(zip(rungs, rungs[1:])):
            n = self.settings.n or self._size(pair[0][0], 2 * self.settings.seconds, pair[0][1])
            counts += [Count(method, n, isa=isa) for method, isa in pair]
            steps += [step, step]
        self._measure("ladder", counts, steps=steps)

    def replay(self) -> None:
        """The tasks of one run. The report replays them on many cores."""
        for method in self._methods(MAIN_METHODS):
            count = Count(method, self._parallel_size(method), self.settings.widest(), pin=self.settings.pin)
            show(f"replay: tracing {method}")
            result, work = program.work(count)
            self.results.add_work(method, count.n, work)
            self.results.add(Row("replay", method, result["isa"], count.n, result["threads"], None, None, 0,
                                 result["seconds"], result["cpu_seconds"], int(result["count"]), len(work.tasks), None,
                                 count.command()))

    def _methods(self, default: list[str]) -> list[str]:
        return self.settings.methods or default

    def _row_methods(self, default: list[str]) -> list[str]:
        return [method for method in self._methods(default) if self.settings.method(method)["takes_split_depth"]]

    def _parallel_size(self, method: str) -> int:
        return self.settings.n or self._size(method, self.settings.shared_seconds, threads=self.settings.widest())

    def _size(self, method: str, seconds: float, isa: str = "auto", threads: int = 1) -> int:
        """The largest n that should take one thread at most `seconds`, if each n takes 6 times longer."""
        key = (method, isa, seconds)
        if key not in self._sizes:
            show(f"choosing a size for {method}")
            n = 8
            while 6 * program.run(Count(method, n, threads, isa))["cpu_seconds"] < seconds:
                n += 1
            self._sizes[key] = n
        return self._sizes[key]

    def _measure(self, study: str, counts: list[Count], steps: Sequence[int] = (),
                 traced: dict[Count, tuple[int, float]] | None = None) -> None:
        """Interleaves the repeats, so that a slow spell of the machine hits all counts alike."""
        spent = [0.0] * len(counts)
        for repeat in range(self.settings.repeats):
            for i, count in enumerate(counts):
                if spent[i] > LONG_SECONDS and self.settings.n is None:
                    continue
                if sys.stderr.isatty() or i == 0:
                    show(f"{study}: repeat {repeat + 1} of {self.settings.repeats}, run {i + 1} of {len(counts)}")
                count = dataclasses.replace(count, pin=self.settings.pin)
                result = program.run(count)
                spent[i] += result["seconds"]
                tasks, imbalance = traced[count] if traced else (None, None)
                self.results.add(Row(study, count.method, result["isa"], count.n, result["threads"],
                                     count.split_depth, steps[i] if steps else None, repeat,
                                     result["seconds"], result["cpu_seconds"], int(result["count"]), tasks,
                                     imbalance, count.command()))
