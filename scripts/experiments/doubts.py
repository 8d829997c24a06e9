"""Finds the reasons not to trust a study's numbers."""

from .results import Row
from .sections import counted, grouped

# A run that used less than this share of its cores measures the machine's other work, or idle threads.
LEAST_SHARE = 0.8

# Below this, starting the threads takes much of the time.
LEAST_SECONDS = 0.02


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
    return min(short, key=share) if short else None


def about(rows: list[Row], cores: int) -> list[str]:
    """A sentence for each doubt about one study's rows."""
    doubts = []
    if worst := starved(rows, cores):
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
