"""The two kinds of solution, and the table of squares. All draw themselves in a notebook."""

import functools
import operator
from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex, overload

from . import _arguments, _core

# A wider board is shown as text.
WIDEST_DRAWN = 100


class Solution(tuple[int, ...]):
    """A tuple of each row's column, from 0."""

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        if len(self) > WIDEST_DRAWN:
            return None
        return _core.svg(_arguments.columns(self), _core.Board(len(self), [], []))


@functools.total_ordering
class Columns(Sequence[int]):
    """Each row's column, from 0. It makes a Python int only for a row that is asked for.

    It equals a list or a tuple of the same columns, and a slice of it is a list.
    """

    def __init__(self, columns: _arguments.Queens | _core.Columns, board: _core.Board | None = None) -> None:
        self._columns = columns if isinstance(columns, _core.Columns) else _arguments.columns(columns)
        self._board = board or _core.Board(len(self), [], [])

    def __len__(self) -> int:
        return self._columns.size()

    @overload
    def __getitem__(self, index: SupportsIndex) -> int:
        ...

    @overload
    def __getitem__(self, index: slice) -> list[int]:
        ...

    def __getitem__(self, index: SupportsIndex | slice) -> int | list[int]:
        if isinstance(index, slice):
            return list(self._of(range(len(self))[index]))
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no row {index} on a board of size {len(self)}")
        return self._columns.slice(operator.index(index) % len(self), 1, 1)[0]

    def __iter__(self) -> Iterator[int]:
        return self._of(range(len(self)))

    def __reversed__(self) -> Iterator[int]:
        return self._of(range(len(self))[::-1])

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        rows = range(len(self))[start:stop]
        try:
            return rows[operator.indexOf(self._of(rows), value)]
        except ValueError:
            raise ValueError(f"no row has its queen in column {value!r}") from None

    def _of(self, rows: range) -> Iterator[int]:
        for start in range(0, len(rows), _arguments.STRETCH):
            part = rows[start:start + _arguments.STRETCH]
            yield from self._columns.slice(part.start, part.step if len(part) > 1 else 1, len(part))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (Columns, list, tuple)):
            return NotImplemented
        return len(self) == len(other) and all(map(operator.eq, self, other))

    def __lt__(self, other: Sequence[int]) -> bool:
        return self[:] < list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Columns, (self[:],)

    def __copy__(self) -> "Columns":
        return self  # since it never changes

    def __deepcopy__(self, _memo: object) -> "Columns":
        return self

    def __repr__(self) -> str:
        if len(self) <= WIDEST_DRAWN:
            return f"Columns({self[:]})"
        return f"Columns([{', '.join(map(str, self[:5]))}, ..., {self[-1]}], {len(self)} rows)"

    def _repr_svg_(self) -> str | None:
        return _core.svg(self._columns, self._board) if len(self) <= WIDEST_DRAWN else None


class SquareCounts(list[list[int]]):
    """A list of rows from the top, each with its squares' numbers of solutions. `svg` is its heat map."""

    def __init__(self, rows: list[list[int]], svg: str) -> None:
        super().__init__(rows)
        self.svg = svg

    def _repr_svg_(self) -> str:
        return self.svg
