"""Finds the reasons not to trust a study's numbers."""

from .results import Row
from .sections import counted, grouped

# A run that used less than this share of its cores measures the machine's other work, or idle threads.
LEAST_SHARE = 0.8

# Below this, starting the threads takes much of the time.
LEAST_SECONDS = 0.02

# From here on, one thread spends nearly all of its time in tasks, unless a split depth makes them tiny.
STEADY_SECONDS = 0.2


def starved(rows: list[Row], cores: int) -> Row | None:
    """The worst of the counts that mostly lacked their cores."""
    def share(row: Row) -> float:
        return row.cores_used / min(row.threads, cores)

    usual = [sorted(group, key=share)[len(group) // 2] for group in grouped(rows, lambda row: row.command).values()]
    timed = [row for row in usual if row.seconds >= LEAST_SECONDS]
    if timed and max(map(share, usual)) < LEAST_SHARE:
        return min(timed, key=share)
    # Even one thread spends some time between tasks, so more threads are held against that. The studies of depth
    # and of schedules leave threads idle on purpose, and have no run on one thread.
    alone = {(row.method, row.n): share(row) for row in timed if row.threads == 1}
    short = [row for row in timed
             if 1 < row.threads <= cores and share(row) < LEAST_SHARE * alone.get((row.method, row.n), 0)]
    short += [row for row in timed if row.threads == 1 and row.split_depth is None and row.seconds >= STEADY_SECONDS
              and share(row) < LEAST_SHARE]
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
