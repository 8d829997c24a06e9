"""Runs a build of nqueens, and reads what it reports."""

import dataclasses
import functools
import json
import pathlib
import resource
import shlex
import signal
import subprocess
import tempfile
import time
from typing import Any, NamedTuple

from .replay import Work

PROGRAM = pathlib.Path(__file__).resolve().parents[2] / "build" / "nqueens"


class Failure(Exception):
    """Ends the study with one line."""


@dataclasses.dataclass(frozen=True)
class Program:
    path: pathlib.Path = PROGRAM
    label: str = ""  # It tells several programs apart.

    def call(self, arguments: list[str]) -> str:
        done = subprocess.run([self.path, *arguments], capture_output=True, text=True, errors="replace")
        if done.returncode in (-signal.SIGINT, 128 + signal.SIGINT):
            raise KeyboardInterrupt
        if done.returncode != 0:
            raise Failure(f"{self.label or 'nqueens'} {' '.join(arguments)[:100]} failed: {done.stderr.strip()}")
        return done.stdout

    @functools.cached_property
    def info(self) -> Any:
        try:
            return json.loads(self.call(["info", "--json"]))
        except ValueError as error:
            raise Failure(f"{self.path} is no build of nqueens") from error

    @functools.cached_property
    def options(self) -> list[str]:
        """The words of its help for `count`. A release that is compared with this one may lack some options."""
        return self.call(["count", "--help"]).split()

    def build(self) -> str:
        return f"nqueens {self.info['version']}, {self.info['build']}"


@dataclasses.dataclass(frozen=True)
class Count:
    """One command line. A whole count checks itself against the published value."""

    program: Program
    method: str
    n: int
    threads: int = 1
    isa: str | None = None
    split_depth: int | None = None
    pin: bool = False
    plan: str | None = None
    schedule: str | None = None
    grain: int | None = None
    chunks: str | None = None
    expected: int | None = None  # the sum of `chunks`

    def arguments(self) -> list[str]:
        words = ["count", str(self.n)]
        for name in ["method", "threads", "isa", "split_depth", "plan", "schedule", "grain", "chunks"]:
            if getattr(self, name) is not None:
                words += ["--" + name.replace("_", "-"), str(getattr(self, name))]
        return words + (["--pin"] if self.pin else [])

    def command(self) -> str:
        return shlex.join([self.program.label or "nqueens", *self.arguments()])


class Task(NamedTuple):
    thread: int
    start: float  # seconds after the run's first task began
    seconds: float


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(count: Count, *extra: str) -> Any:
    fresh = ["--no-journal"] if "--journal" not in extra and "--no-journal" in count.program.options else []
    start, cpu_start = time.monotonic(), _children_cpu_seconds()
    result = json.loads(count.program.call([*count.arguments(), "--json", "--quiet", *fresh, *extra]))
    result["cores_given"] = round((_children_cpu_seconds() - cpu_start) / (time.monotonic() - start), 3)
    if count.expected is not None and int(result["count"]) != count.expected:
        raise Failure(f"a part of n = {count.n} by {count.method} came to {result['count']}, "
                      f"not {count.expected}")
    return result


def _traced(count: Count) -> tuple[Any, list[Any]]:
    """The result of one run, and its tasks in the order in which they began."""
    with tempfile.NamedTemporaryFile("r") as file:
        result = run(count, "--trace", file.name)
        events = [event for event in json.load(file)["traceEvents"] if event["ph"] == "X"]
    return result, sorted(events, key=lambda event: float(event["ts"]))


def work(count: Count) -> tuple[Any, Work]:
    """The result of one run, and its tasks in CPU time."""
    result, events = _traced(count)
    span = max(event["ts"] + event["dur"] for event in events) - events[0]["ts"]
    builds = {int(value): steps for event in events for value, steps in event["args"].get("builds", {}).items()}
    tasks = Work([event["args"]["steps"] for event in events], builds)
    # The serial start and end are known only on the wall clock. A busy machine slows them as it does the tasks.
    share = min(1, 1e6 * tasks.seconds() / max(1, sum(event["dur"] for event in events)))
    return result, dataclasses.replace(tasks, serial=share * max(0, result["seconds"] - span / 1e6))


def trace(count: Count) -> list[Task]:
    _, events = _traced(count)
    return [Task(event["tid"], (event["ts"] - events[0]["ts"]) / 1e6, event["dur"] / 1e6) for event in events]


def shard_sums(count: Count, shards: int) -> list[dict[int, int]]:
    """Each shard's sums by chunk. They are right, since together they give the published value."""
    with tempfile.TemporaryDirectory() as folder:
        journals = [f"{folder}/{i}" for i in range(shards)]
        for i, journal in enumerate(journals):
            run(count, "--shard", f"{i + 1}/{shards}", "--journal", journal)
        count.program.call(["merge", *journals])
        records = [map(json.loads, pathlib.Path(path).read_text().splitlines()[1:]) for path in journals]
        return [{record["chunk"]: int(record["sum"]) for record in shard if "chunk" in record} for shard in records]
