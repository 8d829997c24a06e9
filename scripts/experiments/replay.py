"""Replays the tasks of a trace on any number of cores, with their waits for the values that they share."""

import dataclasses
import heapq
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

# A step is some microseconds of CPU time, and then the numbers of the values that it asks for together.
Steps = Sequence[Sequence[Any]]


def seconds_of(steps: Steps) -> float:
    return float(sum(step[0] for step in steps)) / 1e6


class Outcome(NamedTuple):
    seconds: float
    waiting: float  # the share of all cores' time that went to waiting for a value
    tail: float  # and the share after they found no further task


@dataclasses.dataclass
class Work:
    """One count, as its trace has it."""

    tasks: list[Steps] = dataclasses.field(default_factory=list)  # in the order in which they began
    builds: dict[int, Steps] = dataclasses.field(default_factory=dict)  # of each shared value
    serial: float = 0  # seconds before the first task and after the last

    def seconds(self) -> float:
        """On one core."""
        return self.serial + sum(map(seconds_of, [*self.tasks, *self.builds.values()]))

    def replay(self, cores: int) -> Outcome:
        """Each task goes in turn to the first free core. As in the program, a core first builds those of a step's
        values that no one has begun, and then waits for the rest. The cache has room for all."""
        tasks = iter(self.tasks)
        begun: set[int] = set()
        waiters: dict[int, list[tuple[float, Iterator[float | None]]]] = {}  # for each value that is being built
        ready: list[tuple[float, int, Iterator[float | None]]] = []
        order = itertools.count()
        now = waiting = 0.0

        def perform(steps: Steps) -> Iterator[float | None]:
            """Yields the time of each step, or None to sleep until a builder wakes it."""
            nonlocal waiting
            for microseconds, *values in steps:
                yield microseconds / 1e6
                for value in values:
                    if value not in begun:
                        begun.add(value)
                        waiters[value] = []
                        yield from perform(self.builds.get(value, []))
                        for since, sleeper in waiters.pop(value):
                            waiting += now - since
                            heapq.heappush(ready, (now, next(order), sleeper))
                for value in values:
                    if value in waiters:
                        waiters[value].append((now, core))
                        yield None

        ready += [(0.0, next(order), itertools.chain.from_iterable(map(perform, tasks))) for _ in range(cores)]
        ends = []
        while ready:
            now, _, core = heapq.heappop(ready)
            try:
                if (seconds := next(core)) is not None:
                    heapq.heappush(ready, (now + seconds, next(order), core))
            except StopIteration:
                ends.append(now)
        seconds = now + self.serial
        return Outcome(seconds, waiting / cores / seconds, (now - sum(ends) / cores) / seconds)
