"""Finds the reasons not to trust a study's numbers."""

from .results import Row
from .sections import counted, grouped
from .stats import LEAST_SECONDS

# A run that used less than this share of its cores measures the machine's other work, or idle threads.
LEAST_SHARE = 0.8

# A count may take this long to make its plan and to start its threads, outside any task.
START_SECONDS = 0.01

# These studies leave threads idle on purpose, in all but their best runs.
WASTEFUL = ["depth", "schedule", "grain"]


def starved(rows: list[Row], cores: int) -> Row | None:
    """The worst of the counts that mostly lacked their cores. Each count is judged by its median run."""
    def share(row: Row) -> float:
        """Threads that are busy between tiny tasks have their cores too."""
        return max(row.cpu_seconds / (row.seconds - START_SECONDS), row.cores_given) / min(row.threads, cores)

    repeats = grouped((row for row in rows if row.seconds >= LEAST_SECONDS), lambda row: (row.source, row.command))
    planned = grouped(rows, lambda row: (row.source, row.command))
    usual = [sorted(runs, key=share)[len(runs) // 2] for key, runs in repeats.items()
             if 2 * len(runs) > len(planned[key])]
    if rows[0].study in WASTEFUL:
        # Where the best run is too short to judge by, the others tell nothing.
        usual = [max(runs, key=share) for key, runs in grouped(usual, lambda row: (row.source, row.method)).items()
                 if all(row.seconds >= LEAST_SECONDS for row in rows if (row.source, row.method) == key)]
    short = [row for row in usual if share(row) < LEAST_SHARE]
    return min(short, key=share) if short else None


def about(studies: dict[str, list[Row]], cores: int) -> tuple[list[str], set[str]]:
    """A sentence for each kind of doubt, and the studies that have any."""
    worst = {study: row for study, rows in studies.items() if (row := starved(rows, cores))}
    quick = [study for study, rows in studies.items() if max(row.seconds for row in rows) < LEAST_SECONDS]
    doubts = []
    if worst:
        row = min(worst.values(), key=lambda row: row.cores_used / min(row.threads, cores))
        doubts.append(f"In {', '.join(worst)}, the threads did not get their cores. At worst, {row.method} on "
                      f"{counted(row.threads, 'thread')} used {row.cores_used:.2f} of "
                      f"{counted(min(row.threads, cores), 'core')}. Either the machine was busy, or n is too small for "
                      "so many threads. Run it again on a quiet machine, or with a larger --n.")
    if quick:
        doubts.append(f"In {', '.join(quick)}, no run took {LEAST_SECONDS} s, so the times show mostly the start of a "
                      "count. Raise --n.")
    return doubts, {*worst, *quick}


def cut_short(unfinished: list[str], begun: list[str]) -> list[str]:
    """A sentence if the studies did not run to their end."""
    if not unfinished:
        return []
    fates = (f"{study} {'has fewer runs than planned' if study in begun else 'has no results'}" for study in unfinished)
    return [f"The study was cut short: {', '.join(fates)}."]
