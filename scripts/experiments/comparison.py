"""Holds the times of several programs or machines against those of the first."""

from . import charts, stats
from .results import Row
from .sections import Section, counted, grouped

MOST_PLOTTED = 16


def _name(row: Row) -> str:
    """It is the same for the runs that can be compared."""
    details = [row.method, f"n = {row.n}", counted(row.threads, "thread")]
    details += [f"{row.isa}, step {(row.step or 0) + 1}"] if row.study == "ladder" else []
    details += [f"depth {row.split_depth}"] if row.split_depth is not None else []
    details += [row.schedule] if row.study in ("schedule", "grain") else []
    details += [f"grain {row.grain}"] if row.grain else []
    # A weak study's share depends on how many threads it went up to, so its sum must be the same too.
    details += [f"sum {row.count}"] if row.study == "weak" else []
    return f"{row.study}: {', '.join(details)}"


def section(rows: list[Row]) -> Section | None:
    """None unless another source has timed one of the first one's counts."""
    (first, reference), *others = ((source, grouped(own, _name))
                                   for source, own in grouped(rows, lambda row: row.source).items())
    table = [["times as fast", "95% interval", "count"]]
    points = []
    for source, counts in others:
        table.append([f"{source} against {first}"])
        for name in (name for name in counts if name in reference):
            ratio, interval = stats.speed_ratio(*([row.seconds for row in side[name]] for side in (reference, counts)))
            table.append([f"{ratio:.2f}", "{:.2f} to {:.2f}".format(*interval) if interval else "none: one run", name])
            points.append((reference[name][0], source, ratio, interval or (ratio, ratio)))
    if not points:
        return None

    sheet, (axes,) = charts.figure(f"Speed against {first}", 1)
    longest = sorted(points, key=lambda point: -point[0].seconds)[:MOST_PLOTTED]
    shown = [point for point in points if point in longest]
    for height, (row, _, ratio, (low, high)) in enumerate(shown):
        colour, marker = charts.style(row.method)
        axes.errorbar(ratio, height, xerr=[[ratio - low], [high - ratio]], color=colour, marker=marker, capsize=3)
    names = [f"{row.study}: {row.method} {row.n} on {row.threads}" + (f"\n{source}" if len(others) > 1 else "")
             for row, source, *_ in shown]
    axes.set(yticks=range(len(shown)), yticklabels=names, xlabel="times as fast", xlim=(0, None))
    axes.axvline(1, color="#888888", linewidth=1)
    axes.invert_yaxis()
    return Section("comparison", "A difference is shown only where its interval leaves out 1. Of 20 intervals, one "
                   "will do so by chance. The plot has the longest counts, each with its n and its threads, and the "
                   "table has all.",
                   ["Times as fast = the geometric mean of the first one's times / that of the other's.",
                    "The interval is Welch's, on the logarithms of the times. It covers the noise between repeats, and "
                    "not a machine's drift between two separate studies."], sheet, table)
