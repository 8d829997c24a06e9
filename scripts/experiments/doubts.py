"""Finds the reasons not to trust a study's numbers."""

import statistics

from .results import Row
from .sections import counted, grouped

# A run that used less than this share of its cores measures the machine's other work, or idle threads.
LEAST_SHARE = 0.85

# Below this, starting the threads takes much of the time.
LEAST_SECONDS = 0.02


def starved(rows: list[Row], cores: int) -> list[Row]:
    """The runs of each count that mostly did not have a core for each thread."""
    # These studies leave threads idle on purpose, so only their best run of each method tells.
    if rows[0].study in ("depth", "schedule"):
        best = [max(group, key=lambda row: row.cores_used) for group in grouped(rows, lambda row: row.method).values()]
        groups = [[row] for row in best]
    else:
        groups = list(grouped(rows, lambda row: row.command).values())
    return [row for group in groups for row in group if row.seconds >= LEAST_SECONDS
            and statistics.median(run.cores_used for run in group) < LEAST_SHARE * min(row.threads, cores)]


def about(rows: list[Row], cores: int) -> list[str]:
    """A sentence for each doubt about one study's rows."""
    doubts = []
    if short := starved(rows, cores):
        worst = min(short, key=lambda row: row.cores_used / min(row.threads, cores))
        doubts.append(f"The threads did not get their cores: {worst.method} on {counted(worst.threads, 'thread')} "
                      f"used {worst.cores_used:.2f} of {counted(min(worst.threads, cores), 'core')}. Either the "
                      "machine was busy, or n is too small for so many threads. Run it again on a quiet machine, "
                      "or with a larger --n.")
    if max(row.seconds for row in rows) < LEAST_SECONDS:
        doubts.append(f"No run took {LEAST_SECONDS} s, so the times show mostly the start of a count. Raise --n.")
    return doubts


def cut_short(unfinished: list[str], begun: list[str]) -> list[str]:
    """A sentence if the studies did not run to their end."""
    if not unfinished:
        return []
    fates = (f"{study} {'has fewer runs than planned' if study in begun else 'has no results'}" for study in unfinished)
    return [f"The study was cut short: {', '.join(fates)}."]
