"""A study's folder: raw rows as CSV, written as they come, and the machine that they came from."""

import csv
import dataclasses
import io
import json
import pathlib
import typing
from collections.abc import Iterable, Sequence
from typing import Any

from .program import Failure, Task
from .replay import Work, seconds_of


@dataclasses.dataclass(frozen=True)
class Row:
    """One timed run."""

    study: str
    method: str
    isa: str
    n: int
    threads: int
    split_depth: int | None
    step: int | None  # of the ladder
    repeat: int
    seconds: float
    cpu_seconds: float
    count: int
    tasks: int | None
    imbalance: float | None
    command: str
    plan: str = ""
    schedule: str = ""
    grain: int | None = None
    build: str = ""
    cores_given: float = 0  # the whole process's CPU time / its wall time
    source: str = ""  # the program or the folder, where several are compared

    @property
    def cores_used(self) -> float:
        return self.cpu_seconds / self.seconds


@dataclasses.dataclass(frozen=True)
class Bar:
    """One task on a timeline."""

    method: str
    schedule: str
    thread: int
    start: float
    seconds: float
    source: str = ""


def _parse(field: "dataclasses.Field[Any]", text: str) -> Any:
    if field.type is str:
        return text
    if not text and typing.get_args(field.type):  # It is a type that allows None.
        return None
    return float(text) if field.type in (float, float | None) else int(text)


class Results:
    def __init__(self, folder: pathlib.Path) -> None:
        self.folder = folder
        self._runs = folder / "runs.csv"
        self._tasks = folder / "tasks.csv"
        self._timeline = folder / "timeline.csv"
        self._machine = folder / "machine.json"
        self.cut_lines: list[str] = []  # a sentence for each file whose last line was left out

    def exist(self) -> bool:
        return self._runs.exists()

    def begin(self, machine: dict[str, Any]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._describe(machine)
        self._write(self._runs, "w", [[field.name for field in dataclasses.fields(Row)]])
        self._write(self._tasks, "w", [["method", "n", "seconds", "kind", "steps", "source"]])
        self._write(self._timeline, "w", [[field.name for field in dataclasses.fields(Bar)]])

    def finish(self, study: str) -> None:
        machine = self.machine()
        machine["unfinished"].remove(study)
        self._describe(machine)

    def add(self, row: Row) -> None:
        self._write(self._runs, "a", [dataclasses.astuple(row)])

    def add_work(self, source: str, method: str, n: int, work: Work) -> None:
        """A row's kind is "task", "serial" or the number of the shared value that it builds."""
        rows = [("serial", [[work.serial * 1e6]]), *(("task", steps) for steps in work.tasks), *work.builds.items()]
        self._write(self._tasks, "a", ([method, n, f"{seconds_of(steps):.9f}", kind, json.dumps(steps), source]
                                       for kind, steps in rows))

    def add_timeline(self, source: str, method: str, schedule: str, tasks: Iterable[Task]) -> None:
        self._write(self._timeline, "a", ([method, schedule, task.thread, f"{task.start:.9f}", f"{task.seconds:.9f}",
                                           source] for task in tasks))

    def machine(self) -> Any:
        try:
            return json.loads(self._machine.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise Failure(f"{self._machine} is damaged: {error}") from error

    def rows(self) -> list[Row]:
        return self._records(self._runs, Row)

    def timeline(self) -> list[Bar]:
        return self._records(self._timeline, Bar)

    def work(self) -> dict[tuple[str, str, int], Work]:
        """By source, method and n."""
        counts: dict[tuple[str, str, int], Work] = {}

        def add(row: dict[str, str]) -> None:
            work = counts.setdefault((row.get("source", ""), row["method"], int(row["n"])), Work())
            steps = json.loads(row["steps"])
            match row["kind"]:
                case "task":
                    work.tasks.append(steps)
                case "serial":
                    work.serial = seconds_of(steps)
                case value:
                    work.builds[int(value)] = steps

        self._read(self._tasks, add)
        return counts

    def _describe(self, machine: dict[str, Any]) -> None:
        self._machine.write_text(json.dumps(machine, indent=2) + "\n")

    def _records(self, path: pathlib.Path, kind: Any) -> list[Any]:
        return self._read(path, lambda line: kind(**{field.name: _parse(field, line[field.name])
                                                     for field in dataclasses.fields(kind)
                                                     if line.get(field.name) is not None}))

    def _read(self, path: pathlib.Path, parse: Any) -> list[Any]:
        csv.field_size_limit(1 << 24)
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        whole = text[:text.rfind("\n") + 1]
        if text[len(whole):].strip():
            self.cut_lines.append(f"The last line of {path} has no end, so it may be cut off and is left out.")
        reader = csv.DictReader(io.StringIO(whole))
        try:
            return [parse(line) for line in reader]
        except (KeyError, TypeError, ValueError, csv.Error) as error:
            raise Failure(f"{path}, line {reader.line_num}: not a row of results ({error})") from error

    @staticmethod
    def _write(path: pathlib.Path, mode: str, rows: Iterable[Sequence[object]]) -> None:
        with path.open(mode, newline="") as file:
            csv.writer(file).writerows(rows)
