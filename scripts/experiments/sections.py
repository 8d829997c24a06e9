"""Turns each study's rows into a plot and a table."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from . import charts, stats
from .results import Row
from .stats import Spread

SIMULATED_CORES = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096]


class Section(NamedTuple):
    name: str
    text: str
    figure: Any
    table: list[list[str]]  # the first row is the heading


def grouped(rows: Iterable[Row], key: Callable[[Row], Any]) -> dict[Any, list[Row]]:
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def times_by(rows: Iterable[Row], key: Callable[[Row], Any]) -> dict[Any, Spread]:
    return {value: stats.spread([row.seconds for row in group]) for value, group in grouped(rows, key).items()}


def series(rows: list[Row]) -> list[tuple[str, str, list[Row]]]:
    """Each method, its label and its rows."""
    return [(method, f"{method}, n = {group[0].n}", group)
            for method, group in grouped(rows, lambda row: row.method).items()]


def seconds(times: Spread) -> str:
    return f"{times.median:.3g} ({times.low:.3g} to {times.high:.3g})"


def marked(threads: int, cores: int) -> str:
    return f"{threads} *" if threads > cores else str(threads)


def strong(rows: list[Row], cores: int) -> Section:
    sheet, (time, speedup, efficiency) = charts.figure("Strong scaling: the same count on more threads", 3)
    table = [["count", "threads", "seconds", "speed-up", "efficiency", "Karp-Flatt", "Amdahl fit"]]
    threads = sorted({row.threads for row in rows})
    for method, label, group in series(rows):
        times = times_by(group, lambda row: row.threads)
        speedups = {t: stats.ratio(times[1].median, value) for t, value in times.items()}
        serial = stats.fit_amdahl({t: value.median for t, value in speedups.items() if t <= cores})
        charts.curve(time, method, label, times)
        charts.ideal(time, {t: times[1].median / t for t in times}, None)
        charts.curve(speedup, method, label, speedups)
        charts.curve(efficiency, method, label, {t: Spread(*(100 * v / t for v in s)) for t, s in speedups.items()})
        if serial is not None:
            speedup.plot(threads, [stats.amdahl(serial, t) for t in threads], ":", color=charts.style(method)[0],
                         label=f"Amdahl, {serial:.2%} serial")
        table += [[label, marked(t, cores), seconds(times[t]), f"{s.median:.2f}", f"{s.median / t:.0%}",
                   f"{stats.karp_flatt(s.median, t):.2%}" if t > 1 else "",
                   "" if t > 1 else "too few points" if serial is None else f"{serial:.2%} serial"]
                  for t, s in speedups.items()]
    charts.ideal(speedup, {t: t for t in threads})
    charts.ideal(efficiency, {t: 100 for t in threads})
    for axes, name in [(time, "time (s)"), (speedup, "speed-up over one thread"), (efficiency, "efficiency (%)")]:
        charts.by_threads(axes, name, threads, cores)
    charts.logarithmic(time)
    charts.logarithmic(speedup)
    efficiency.set_ylim(bottom=0)
    speedup.legend(fontsize="small")
    return Section("strong", "Karp-Flatt is the serial fraction that would explain each speed-up. Amdahl's law is "
                   "fitted where two or more thread counts above 1 have a physical core for each thread. A star "
                   "marks more threads than physical cores.", sheet, table)


def weak(rows: list[Row], cores: int) -> Section:
    sheet, (time, efficiency) = charts.figure("Weak scaling: an equal share of one count for each thread", 2)
    table = [["count", "threads and shares", "seconds", "efficiency"]]
    threads = sorted({row.threads for row in rows})
    for method, label, group in series(rows):
        times = times_by(group, lambda row: row.threads)
        percent = {t: stats.ratio(100 * times[1].median, value) for t, value in times.items()}
        charts.curve(time, method, label, times)
        charts.ideal(time, {t: times[1].median for t in times}, None)
        charts.curve(efficiency, method, label, percent)
        table += [[label, marked(t, cores), seconds(times[t]), f"{percent[t].median:.0f}%"] for t in times]
    charts.ideal(efficiency, {t: 100 for t in threads})
    for axes, name in [(time, "time (s)"), (efficiency, "efficiency (%)")]:
        charts.by_threads(axes, name, threads, cores)
        axes.set_ylim(bottom=0)
    efficiency.legend(fontsize="small")
    return Section("weak", "T threads count T shards of one n. The colour method can pass 100%, since its shares "
                   "need many of the same lists. A star marks more threads than physical cores.", sheet, table)


def depth(rows: list[Row], _cores: int) -> Section:
    sheet, (tasks, imbalance, time) = charts.figure(f"Split depth, on {rows[0].threads} threads", 3)
    table = [["count", "depth", "tasks", "imbalance", "seconds"]]
    depths = sorted({row.split_depth or 0 for row in rows})
    for method, label, group in series(rows):
        times = times_by(group, lambda row: row.split_depth)
        first = {d: same[0] for d, same in grouped(group, lambda row: row.split_depth).items()}
        charts.curve(tasks, method, label, {d: stats.spread([row.tasks or 0]) for d, row in first.items()})
        charts.curve(imbalance, method, label, {d: stats.spread([row.imbalance or 1]) for d, row in first.items()})
        charts.curve(time, method, label, times)
        table += [[label, str(d), str(row.tasks), f"{row.imbalance:.2f}", seconds(times[d])]
                  for d, row in first.items()]
    charts.ideal(imbalance, {d: 1 for d in depths})
    for axes, name in [(tasks, "tasks"), (imbalance, "busiest thread / mean"), (time, "time (s)")]:
        charts.finish(axes, "split depth (rows)", name, depths)
    charts.logarithmic(tasks)
    time.set_ylim(bottom=0)
    imbalance.legend(fontsize="small")
    return Section("depth", "Too few tasks leave threads idle. Too many cost more to make and to schedule than "
                   "to solve, and leave the SIMD lanes empty. Tasks and imbalance are from one traced run.",
                   sheet, table)


def growth(rows: list[Row], _cores: int) -> Section:
    sheet, (axes,) = charts.figure("Growth: the time to count, on one thread", 1)
    table = [["method", "instruction set", "n", "seconds"]]
    for method, _, group in series(rows):
        times = times_by(group, lambda row: row.n)
        # An even number of steps, since the colour method's steps are long and short in turn.
        factor = stats.growth_factor({n: times[n].median for n in sorted(times)[-3:]})
        charts.curve(axes, method, method + (f": ×{factor:.1f} a step" if factor else ""), times)
        table += [[method, group[0].isa, str(n), seconds(value)] for n, value in times.items()]
    charts.finish(axes, "board size n", "time (s)", (row.n for row in rows))
    charts.logarithmic(axes)
    axes.legend(fontsize="small", loc="center left", bbox_to_anchor=(1, 0.5))
    return Section("growth", "The factor a step is fitted to each method's three largest sizes.", sheet, table)


def ladder(rows: list[Row], _cores: int) -> Section:
    sheet, (axes,) = charts.figure("The ladder: what each idea buys, on one thread", 1)
    table = [["rung", "compared at n", "seconds", "seconds of the rung below", "gain", "gains multiplied"]]
    total = 1.0

    def bar(row: Row, note: str) -> str:
        name = f"{row.method}, {row.isa}"
        axes.bar_label(axes.barh(name, total, color=charts.style(row.method)[0]), [note], padding=4, fontsize=9)
        return name

    bar(rows[0], "")
    for group in grouped(rows, lambda row: row.step).values():
        if len(group) < 2:  # the study was interrupted here
            break
        lower, upper = times_by(group, lambda row: (row.method, row.isa)).values()
        gain = lower.median / upper.median
        total *= gain
        name = bar(group[1], f"×{gain:.2f} at n = {group[0].n}")
        table.append([name, str(group[0].n), seconds(upper), seconds(lower), f"{gain:.2f}", f"{total:.1f}"])
    axes.set(xscale="log", xlabel=f"speed relative to {rows[0].method} (the measured gains, multiplied)")
    axes.set_xlim(min(0.5, axes.get_xlim()[0]), axes.get_xlim()[1] * 10)
    axes.invert_yaxis()
    return Section("ladder", "Each rung is timed against the one before, at the same n. The product of the gains "
                   "is not a measurement: the upper rungs gain more as n grows.", sheet, table)


def replay(tasks: dict[tuple[str, int], list[float]]) -> Section:
    sheet, (speedup, efficiency) = charts.figure("SIMULATED: measured task times replayed on more cores", 2)
    table = [["count", "tasks", "cores", "simulated speed-up", "simulated efficiency"]]
    for (method, n), times in tasks.items():
        label = f"{method}, n = {n}"
        speedups = {cores: sum(times) / stats.replay(times, cores) for cores in SIMULATED_CORES}
        charts.curve(speedup, method, label, {c: stats.spread([s]) for c, s in speedups.items()})
        charts.curve(efficiency, method, label, {c: stats.spread([100 * s / c]) for c, s in speedups.items()})
        table += [[label, str(len(times)), str(c), f"{s:.0f}", f"{s / c:.0%}"] for c, s in speedups.items()]
    charts.ideal(speedup, {cores: cores for cores in SIMULATED_CORES})
    charts.ideal(efficiency, {cores: 100 for cores in SIMULATED_CORES})
    for axes, name in [(speedup, "simulated speed-up"), (efficiency, "simulated efficiency (%)")]:
        charts.finish(axes, "simulated cores", name, SIMULATED_CORES, doubling=True)
    charts.logarithmic(speedup)
    efficiency.set_ylim(bottom=0)
    speedup.legend(fontsize="small")
    return Section("replay", "A simulation, not a measurement. Each task goes in turn to the first free core. It "
                   "shows the limit that the sizes of the tasks set, and leaves out scheduling, waiting for "
                   "lists and memory bandwidth.", sheet, table)


TIMED = {"strong": strong, "weak": weak, "depth": depth, "growth": growth, "ladder": ladder}
