"""A study's folder: raw rows as CSV, written as they come, and the machine that they came from."""

import csv
import dataclasses
import json
import pathlib
from collections.abc import Iterable, Sequence
from typing import Any

from .program import Failure, Task
from .replay import Work, seconds_of

SCHEDULES = ["static, in blocks", "static, in turn", "dynamic"]


@dataclasses.dataclass(frozen=True)
class Row:
    """One timed run."""

    study: str
    method: str
    isa: str
    n: int
    threads: int
    split_depth: int | None
    step: int | None  # of the ladder, or a place in SCHEDULES
    repeat: int
    seconds: float
    cpu_seconds: float
    count: int
    tasks: int | None
    imbalance: float | None
    command: str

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


def _parse(field: "dataclasses.Field[Any]", text: str) -> Any:
    if field.type is str:
        return text
    if not text:
        return None
    return float(text) if field.type in (float, float | None) else int(text)


class Results:
    def __init__(self, folder: pathlib.Path) -> None:
        self.folder = folder
        self._runs = folder / "runs.csv"
        self._tasks = folder / "tasks.csv"
        self._timeline = folder / "timeline.csv"
        self._machine = folder / "machine.json"

    def exist(self) -> bool:
        return self._runs.exists()

    def begin(self, machine: dict[str, Any]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._describe(machine)
        self._write(self._runs, "w", [[field.name for field in dataclasses.fields(Row)]])
        self._write(self._tasks, "w", [["method", "n", "seconds", "kind", "steps"]])
        self._write(self._timeline, "w", [[field.name for field in dataclasses.fields(Bar)]])

    def finish(self, study: str) -> None:
        machine = self.machine()
        machine["unfinished"].remove(study)
        self._describe(machine)

    def add(self, row: Row) -> None:
        self._write(self._runs, "a", [dataclasses.astuple(row)])

    def add_work(self, method: str, n: int, work: Work) -> None:
        """A row's kind is "task", "serial" or the number of the shared value that it builds."""
        rows = [("serial", [[work.serial * 1e6]]), *(("task", steps) for steps in work.tasks), *work.builds.items()]
        self._write(self._tasks, "a", ([method, n, f"{seconds_of(steps):.9f}", kind, json.dumps(steps)]
                                       for kind, steps in rows))

    def add_timeline(self, method: str, schedule: str, tasks: Iterable[Task]) -> None:
        self._write(self._timeline, "a",
                    ([method, schedule, task.thread, f"{task.start:.9f}", f"{task.seconds:.9f}"] for task in tasks))

    def machine(self) -> Any:
        try:
            return json.loads(self._machine.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise Failure(f"{self._machine} is damaged: {error}") from error

    def rows(self) -> list[Row]:
        return self._records(self._runs, Row)

    def timeline(self) -> list[Bar]:
        return self._records(self._timeline, Bar)

    def work(self) -> dict[tuple[str, int], Work]:
        """By method and n. A folder of release 1.1.0 or before has only each task's seconds."""
        counts: dict[tuple[str, int], Work] = {}

        def add(row: dict[str, str]) -> None:
            work = counts.setdefault((row["method"], int(row["n"])), Work())
            steps = json.loads(row["steps"]) if "steps" in row else [[float(row["seconds"]) * 1e6]]
            match row.get("kind", "task"):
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
        return self._read(path, lambda line: kind(*(_parse(f, line[f.name]) for f in dataclasses.fields(kind))))

    @staticmethod
    def _read(path: pathlib.Path, parse: Any) -> list[Any]:
        csv.field_size_limit(1 << 24)
        with path.open(newline="", encoding="utf-8-sig") as file:
            reader = csv.DictReader(file)
            try:
                return [parse(line) for line in reader]
            except (KeyError, TypeError, ValueError) as error:
                raise Failure(f"{path}, line {reader.line_num}: not a row of results ({error})") from error

    @staticmethod
    def _write(path: pathlib.Path, mode: str, rows: Iterable[Sequence[object]]) -> None:
        with path.open(mode, newline="") as file:
            csv.writer(file).writerows(rows)
