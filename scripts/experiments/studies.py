"""What each study runs."""

import collections
import dataclasses
import sys
from collections.abc import Sequence
from typing import Any

from . import program, stats
from .program import Count, Program
from .results import Results, Row

# The row split's plain method, and the two fast ones.
MAIN_METHODS = ["bitboard", "batch", "colour"]
LADDER = ["scan", "lists", "arrays", "bitboard", "batch", "colour"]
SCHEDULES = ["static", "auto", "simple", "tasks", "pipeline"]

# Without --n, a count that has taken this long in all is not repeated again. On a large machine those are the
# counts on few threads.
LONG_SECONDS = 30


@dataclasses.dataclass
class Settings:
    programs: list[Program]  # The first one chooses the sizes.
    seconds: float  # sizes are chosen so that one thread takes at most about this long
    shared_seconds: float  # or this long, for a count that all cores are to share
    repeats: int
    threads: list[int]
    n: int | None
    methods: list[str] | None
    pin: bool
    isa: str | None = None
    plan: str | None = None

    @property
    def info(self) -> Any:
        return self.programs[0].info

    def method(self, name: str) -> Any:
        return next(method for method in self.info["methods"] if method["name"] == name)

    def widest(self) -> int:
        """The most threads that have a core each."""
        return max(t for t in self.threads if t <= self.info["usable_cores"])


def show(text: str) -> None:
    """Overwrites the line on a terminal."""
    print(f"\r\x1b[K{text}" if sys.stderr.isatty() else text + "\n", end="", file=sys.stderr, flush=True)


def _row(study: str, count: Count, result: Any, step: int | None = None, repeat: int = 0) -> Row:
    return Row(study, count.method, result["isa"], count.n, result["threads"], count.split_depth, step, repeat,
               result["seconds"], result["cpu_seconds"], int(result["count"]), result.get("tasks"), None,
               count.command(), result["plan"], result.get("schedule", "pipeline"), count.grain,
               count.program.build(), result["cores_given"], count.program.label)


class Studies:
    def __init__(self, settings: Settings, results: Results) -> None:
        self.settings = settings
        self.results = results
        self._sizes: dict[tuple[str, str | None, float], int] = {}

    def strong(self) -> None:
        """The same count on more and more threads."""
        self._measure("strong", [self._count(method, self._parallel_size(method), threads)
                                 for method in self._methods(MAIN_METHODS)
                                 for threads in self.settings.threads])

    def weak(self) -> None:
        """One shard of a count for each thread. A step in n would be no fixed amount of work."""
        counts = []
        for method in self._methods(MAIN_METHODS):
            whole = self._count(method, self._parallel_size(method), self.settings.widest())
            show(f"weak: cutting {method} into shards")
            # A power of two divides the colour method's few chunks evenly, and a larger n has more of them.
            shares = 1 << (max(self.settings.threads) - 1).bit_length()
            whole = dataclasses.replace(whole, plan=whole.plan or "fastest")
            while (plan := program.run(whole, "--shard", "1000000/1000000")["plan"]) in ("colour-v2", "colour-v3") \
                    and 2 ** (whole.n - 14) < shares:
                whole = dataclasses.replace(whole, n=whole.n + 1)
            whole = dataclasses.replace(whole, plan=plan)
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
            n = self._small_parallel_size(method)
            for depth in range(n + 1):
                show(f"depth: tracing {method} at depth {depth}")
                counts.append(self._count(method, n, self.settings.widest(), split_depth=depth))
                for count in self._on_each_program(counts[-1]):
                    tasks = program.trace(count)
                    busy: dict[int, float] = collections.defaultdict(float)
                    for task in tasks:
                        busy[task.thread] += task.seconds
                    traced[count] = (len(tasks), stats.imbalance(list(busy.values()), count.threads))
                if len(tasks) > most_tasks:
                    break
        self._measure("depth", counts, traced=traced)

    def schedule(self) -> None:
        """The same subproblems under each of the program's schedules."""
        threads = self.settings.widest()
        depth = 2 if threads <= 16 else 3  # This makes a few subproblems of unequal size for each thread.
        counts = [self._count(method, self._parallel_size(method), threads, split_depth=depth, schedule=schedule)
                  for method in self._row_methods(["bitboard"]) for schedule in SCHEDULES]
        show("schedule: tracing")
        for count in (own for count in counts for own in self._on_each_program(count)):
            self.results.add_timeline(count.program.label, count.method, count.schedule or "", program.trace(count))
        self._measure("schedule", counts)

    def grain(self) -> None:
        """Ever smaller tasks: ranges of fewer subproblems, and a task for each queen down to a greater depth."""
        counts = []
        for method in self._row_methods(["bitboard"]):
            whole = self._count(method, self._small_parallel_size(method), self.settings.widest())
            show(f"grain: choosing the tasks for {method}")
            # This depth gives the most subproblems that the row split can keep.
            deep = min(whole.n // 2, 6 if whole.n <= 16 else 5 if whole.n <= 20 else 4)
            ranges = dataclasses.replace(whole, split_depth=deep, schedule="simple")
            subproblems = program.run(self._on_each_program(ranges)[0])["tasks"]
            counts += [dataclasses.replace(ranges, grain=8 ** i) for i in range((subproblems.bit_length() + 5) // 3)]
            times: list[float] = []
            for depth in sorted({*range(1, whole.n, 2), whole.n}):
                counts.append(dataclasses.replace(whole, split_depth=depth, schedule="tasks"))
                times.append(program.run(self._on_each_program(counts[-1])[0])["seconds"])
                if times[-1] > max(5 * min(times), self.settings.seconds):
                    break
        self._measure("grain", counts)

    def growth(self) -> None:
        """Each method on one thread, over its last five sizes."""
        counts = []
        for method in self._methods([method["name"] for method in self.settings.info["methods"]]):
            largest = self.settings.n or self._size(method, 2 * self.settings.seconds)
            counts += [self._count(method, n) for n in range(max(4, largest - 4), largest + 1)]
        self._measure("growth", counts)

    def ladder(self) -> None:
        """Each rung against the one before, at a size that suits the slower. None suits them all."""
        sets = [self.settings.isa] if self.settings.isa else self.settings.info["isas"][::-1]
        rungs = [(method, isa) for method in self._methods(LADDER)
                 for isa in (sets if self.settings.method(method)["uses_isa"] else [None])]
        counts, steps = [], []
        for step, pair in enumerate(zip(rungs, rungs[1:])):
            n = self.settings.n or self._size(pair[0][0], 2 * self.settings.seconds, pair[0][1])
            counts += [self._count(method, n, isa=isa) for method, isa in pair]
            steps += [step, step]
        self._measure("ladder", counts, steps=steps)

    def replay(self) -> None:
        """The tasks of one run. The report replays them on many cores."""
        for method in self._methods(MAIN_METHODS):
            show(f"replay: tracing {method}")
            for count in self._on_each_program(self._count(method, self._parallel_size(method),
                                                           self.settings.widest())):
                result, work = program.work(count)
                self.results.add_work(count.program.label, method, count.n, work)
                self.results.add(_row("replay", count, result))

    def _count(self, method: str, n: int, threads: int = 1, isa: str | None = None, **choices: Any) -> Count:
        return Count(self.settings.programs[0], method, n, threads, isa or self.settings.isa, pin=self.settings.pin,
                     plan=self.settings.plan, **choices)

    def _on_each_program(self, count: Count) -> list[Count]:
        """The same count by each program that can run it."""
        return [dataclasses.replace(count, program=each) for each in self.settings.programs
                if count.schedule is None or "--schedule" in each.options]

    def _methods(self, default: list[str]) -> list[str]:
        return self.settings.methods or default

    def _row_methods(self, default: list[str]) -> list[str]:
        return [method for method in self._methods(default) if self.settings.method(method)["takes_split_depth"]]

    def _parallel_size(self, method: str) -> int:
        return self.settings.n or self._size(method, self.settings.shared_seconds, threads=self.settings.widest())

    def _small_parallel_size(self, method: str) -> int:
        """Some runs keep only a few threads busy, so a larger machine gets only a somewhat larger count."""
        return self.settings.n or self._size(method, max(self.settings.seconds / 2, self.settings.shared_seconds / 50))

    def _size(self, method: str, seconds: float, isa: str | None = None, threads: int = 1) -> int:
        """The largest n that should take one thread at most `seconds`, if each n takes 6 times longer."""
        key = (method, isa, seconds)
        if key not in self._sizes:
            show(f"choosing a size for {method}")
            n = 8
            while 6 * program.run(self._count(method, n, threads, isa))["cpu_seconds"] < seconds:
                n += 1
            self._sizes[key] = n
        return self._sizes[key]

    def _measure(self, study: str, counts: list[Count], steps: Sequence[int] = (),
                 traced: dict[Count, tuple[int, float]] | None = None) -> None:
        """Interleaves the repeats and the programs, so that a slow spell of the machine hits all alike."""
        spent = [0.0] * len(counts)
        for repeat in range(self.settings.repeats):
            for i, shared in enumerate(counts):
                if spent[i] > LONG_SECONDS * len(self.settings.programs) and self.settings.n is None:
                    continue
                if sys.stderr.isatty() or i == 0:
                    show(f"{study}: repeat {repeat + 1} of {self.settings.repeats}, run {i + 1} of {len(counts)}")
                # The order turns round each time, so that no program always runs second.
                for count in self._on_each_program(shared)[::-1 if repeat % 2 else 1]:
                    result = program.run(count)
                    spent[i] += result["seconds"]
                    row = _row(study, count, result, steps[i] if steps else None, repeat)
                    if traced:
                        row = dataclasses.replace(row, tasks=traced[count][0], imbalance=traced[count][1])
                    self.results.add(row)
