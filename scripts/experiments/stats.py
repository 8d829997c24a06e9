"""The statistics of the studies, free of files and plots."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Below this many seconds, the start of a count takes much of its time.
LEAST_SECONDS = 0.02


class Spread(NamedTuple):
    """The median of some repeats, and their range."""

    median: float
    low: float
    high: float


def spread(values: Sequence[float]) -> Spread:
    return Spread(statistics.median(values), min(values), max(values))


def ratio(reference: float, times: Spread) -> Spread:
    """How many times faster than `reference` the times are."""
    return Spread(reference / times.median, reference / times.high, reference / times.low)


def karp_flatt(speedup: float, threads: int) -> float:
    """The serial fraction that would explain one speed-up, for more than one thread."""
    return (1 / speedup - 1 / threads) / (1 - 1 / threads)


def amdahl(serial: float, threads: float) -> float:
    return 1 / (serial + (1 - serial) / threads)


def fit_amdahl(speedups: Mapping[int, float]) -> float | None:
    """The serial fraction that fits the times best. None with fewer than two counts above one thread."""
    points = [(1 - 1 / p, 1 / s - 1 / p) for p, s in speedups.items() if p > 1]
    if len(points) < 2:
        return None
    return min(1.0, max(0.0, sum(x * y for x, y in points) / sum(x * x for x, _ in points)))


def growth_factor(times: Mapping[int, float]) -> float | None:
    """By how much the time grows with each n, from a straight line through the logarithms."""
    if len(times) < 2:
        return None
    return math.exp(statistics.linear_regression(list(times), [math.log(t) for t in times.values()]).slope)


def imbalance(busy: Sequence[float], threads: int) -> float:
    """The busiest thread's time over the mean of all `threads`, idle ones too. 1 is perfect."""
    return max(busy) * threads / sum(busy) if sum(busy) > 0 else 1.0


# Student's t for a 95% interval, by the degrees of freedom. Between two entries the smaller number holds.
STUDENT = {1: 12.71, 2: 4.31, 3: 3.19, 4: 2.78, 5: 2.58, 6: 2.45, 8: 2.31, 10: 2.23, 15: 2.14, 30: 2.05, 100: 1.99}


def speed_ratio(reference: Sequence[float], times: Sequence[float]) -> tuple[float, tuple[float, float] | None]:
    """How many times as fast the times are, as a ratio of geometric means, and Welch's 95% interval for that.

    There is no interval without two runs on each side.
    """
    sides = [[math.log(time) for time in side] for side in (reference, times)]
    middle = statistics.fmean(sides[0]) - statistics.fmean(sides[1])
    if min(map(len, sides)) < 2:
        return math.exp(middle), None
    parts = [statistics.variance(side) / len(side) for side in sides]
    freedom = sum(parts) ** 2 / (sum(part ** 2 / (len(side) - 1) for part, side in zip(parts, sides)) or 1)
    margin = STUDENT[max(known for known in STUDENT if known <= max(1, freedom + 1e-6))] * math.sqrt(sum(parts))
    return math.exp(middle), (math.exp(middle - margin), math.exp(middle + margin))
