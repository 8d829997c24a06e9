"""Runs the built nqueens, and reads what it reports."""

import concurrent.futures
import dataclasses
import json
import pathlib
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from .replay import Work

PROGRAM = pathlib.Path(__file__).resolve().parents[2] / "build" / "nqueens"

Answer = TypeVar("Answer")


class Failure(Exception):
    """Ends the study with one line."""


@dataclasses.dataclass(frozen=True)
class Count:
    """One command line. A whole count checks itself against the published value."""

    method: str
    n: int
    threads: int = 1
    isa: str = "auto"
    split_depth: int | None = None
    pin: bool = False
    plan: str = "auto"
    chunks: str | None = None
    expected: int | None = None  # the sum of `chunks`

    def arguments(self) -> list[str]:
        words = ["count", str(self.n), "--method", self.method, "--threads", str(self.threads)]
        if self.isa != "auto":
            words += ["--isa", self.isa]
        if self.split_depth is not None:
            words += ["--split-depth", str(self.split_depth)]
        if self.chunks is not None:
            words += ["--plan", self.plan, "--chunks", self.chunks]
        return words + (["--pin"] if self.pin else [])

    def command(self) -> str:
        return " ".join(["nqueens", *self.arguments()])


class Task(NamedTuple):
    thread: int
    start: float  # seconds after the run's first task began
    seconds: float
    chunk: int
    piece: int  # for the row split: its place in the order of the plain search


def call(arguments: list[str]) -> str:
    done = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True)
    if done.returncode != 0:
        raise Failure(f"nqueens {' '.join(arguments)[:100]} failed: {done.stderr.strip()}")
    return done.stdout


def info() -> Any:
    return json.loads(call(["info", "--json"]))


def run(count: Count, *extra: str) -> Any:
    fresh = [] if "--journal" in extra else ["--no-journal"]
    result = json.loads(call([*count.arguments(), "--json", "--quiet", *fresh, *extra]))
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
    return [Task(event["tid"], (event["ts"] - events[0]["ts"]) / 1e6, event["dur"] / 1e6,
                 int(event["name"].split()[-1]), event["args"]["piece"]) for event in events]


def together(job: Callable[[Count], Answer], counts: Sequence[Count]) -> list[Answer]:
    """Runs the counts at the same time, each in a process of its own."""
    with concurrent.futures.ThreadPoolExecutor(len(counts)) as pool:
        return list(pool.map(job, counts))


def shard_sums(count: Count, shards: int) -> list[dict[int, int]]:
    """Each shard's sums by chunk. They are right, since together they give the published value."""
    with tempfile.TemporaryDirectory() as folder:
        journals = [f"{folder}/{i}" for i in range(shards)]
        for i, journal in enumerate(journals):
            run(count, "--shard", f"{i + 1}/{shards}", "--journal", journal)
        call(["merge", *journals])
        records = [map(json.loads, pathlib.Path(path).read_text().splitlines()[1:]) for path in journals]
        return [{record["chunk"]: int(record["sum"]) for record in shard if "chunk" in record} for shard in records]
