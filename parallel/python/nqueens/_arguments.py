"""Turns Python's values into those that C++ takes. The library itself judges what they mean."""

import array
import itertools
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import SupportsFloat, SupportsIndex

from . import _core

Squares = Iterable[Iterable[SupportsIndex]] | None
Queens = Iterable[SupportsIndex | None] | Iterable[str]

# So many numbers are converted between two chances for Ctrl-C.
STRETCH = 1 << 16


def whole(value: SupportsIndex, name: str, least: int = -2 ** 31, most: int = 2 ** 31 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from 0 to {most}" if least == 0 else f"{name} is far out of range")
    return number


def seconds(value: float | None, name: str) -> float | None:
    if value is None:
        return None
    if not isinstance(value, SupportsFloat):
        raise TypeError(f"{name} must be a number of seconds, not {type(value).__name__}")
    return float(value)


def _squares(squares: Squares, name: str) -> list[tuple[int, int]]:
    try:
        pairs = [(row, column) for row, column in (() if squares is None else squares)]
        return [(whole(row, "a row"), whole(column, "a column")) for row, column in pairs]
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} takes (row, column) pairs from 0, such as [(4, 1), (3, 3)] or what "
                          f"numpy.argwhere gives: {error}") from None


def board(n: SupportsIndex, place: Squares, block: Squares) -> _core.Board:
    return _core.Board(whole(n, "n"), _squares(place, "place"), _squares(block, "block"))


def options(method: str = "auto", threads: int | None = None, memory: int | None = None,
            plan: str = "auto", isa: str = "auto", split_depth: int | None = None, schedule: str = "pipeline",
            grain: int | None = None) -> _core.Options:
    for name, value in [("method", method), ("plan", plan), ("isa", isa), ("schedule", schedule)]:
        if not isinstance(value, str):
            raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return _core.Options(method, plan, 0 if threads is None else whole(threads, "threads"),
                         0 if memory is None else whole(memory, "memory", 0, 2 ** 64 - 1), isa,
                         None if split_depth is None else whole(split_depth, "split_depth"), schedule,
                         None if grain is None else whole(grain, "grain", 0))


def turn(symmetric: str | None) -> int:
    turns = [None, "half", "quarter"]
    if symmetric is not None and not isinstance(symmetric, str):
        raise TypeError(f'symmetric must be "half" or "quarter", not a {type(symmetric).__name__}')
    if symmetric not in turns:
        raise ValueError(f'symmetric must be "half" or "quarter", not {symmetric!r}')
    return turns.index(symmetric)


def shard(value: tuple[SupportsIndex, SupportsIndex] | None) -> tuple[int, int] | None:
    if value is None:
        return None
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise TypeError(f"shard must be a pair such as (2, 8), not {value!r}")
    return whole(value[0], "a shard", 0), whole(value[1], "the number of shards", 0)


def path(value: str | os.PathLike[str]) -> bytes:
    if b"\0" in os.fsencode(value):
        raise ValueError("a path cannot have a null character")
    return os.fsencode(value)


def _column(row: SupportsIndex | str | None, widths: set[int]) -> int:
    if not isinstance(row, str):
        return -1 if row is None else operator.index(row)
    if row.strip(".") not in ("", "Q"):
        raise ValueError(f"a row as text has dots and at most one Q, such as '.Q..', not {row[:80]!r}")
    widths.add(len(row))
    return row.find("Q")


def columns(values: Queens) -> _core.Columns:
    wanted = "columns must be each row's column, such as [1, 3, 0, 2], or rows such as '.Q..'"
    if isinstance(values, (str, Set, Mapping)):
        raise TypeError(f"{wanted}, not a {type(values).__name__}")
    ints = array.array("i")
    widths: set[int] = set()  # of the rows that are text
    try:
        rest: Iterator[SupportsIndex | str | None] = iter(values)
        while stretch := [row if isinstance(row, int) else _column(row, widths)
                          for row in itertools.islice(rest, STRETCH)]:
            ints.fromlist(stretch)
    except TypeError as error:
        raise TypeError(f"{wanted}: {error}") from None
    except OverflowError:
        raise ValueError("a column is far off the board") from None
    if widths - {len(ints)}:
        raise ValueError(f"the board is not square: not all of its {len(ints)} rows have as many squares")
    return _core.Columns(ints)
