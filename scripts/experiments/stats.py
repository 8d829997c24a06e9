"""The statistics of the studies, free of files and plots."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple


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
