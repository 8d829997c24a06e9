"""Turns each study's rows into a plot and a table."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from . import charts, stats
from .replay import Work
from .results import SCHEDULES, Bar, Row
from .stats import Spread

SIMULATED_CORES = [16, 32, 64, 128, 192, 256, 512, 1024, 2048, 4096]

CORES_USED = "Cores used = the processor time spent in tasks / the time on the wall clock."
IMBALANCE = "Imbalance = the busiest thread's time in tasks / the mean of all threads. 1 is perfect."

Item = TypeVar("Item")


class Section(NamedTuple):
    name: str
    text: str
    formulas: list[str]
    figure: Any
    table: list[list[str]]  # the first row is the heading


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def grouped(rows: Iterable[Item], key: Callable[[Item], Any]) -> dict[Any, list[Item]]:
    groups: dict[Any, list[Item]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def times_by(rows: Iterable[Row], key: Callable[[Row], Any]) -> dict[Any, Spread]:
    return {value: stats.spread([row.seconds for row in group]) for value, group in grouped(rows, key).items()}


def medians_by(rows: Iterable[Row], key: Callable[[Row], Any], of: Callable[[Row], float]) -> dict[Any, float]:
    return {value: stats.spread([of(row) for row in group]).median for value, group in grouped(rows, key).items()}


def series(rows: list[Row]) -> list[tuple[str, str, list[Row]]]:
    """Each method, its label and its rows."""
    return [(method, f"{method}, n = {group[0].n}", group)
            for method, group in grouped(rows, lambda row: row.method).items()]


def seconds(times: Spread) -> str:
    return f"{times.median:.3g} ({times.low:.3g} to {times.high:.3g})"


def marked(threads: int, cores: int) -> str:
    return f"{threads} *" if threads > cores else str(threads)


def serial_fraction(speedup: float, threads: int) -> str:
    """A fraction outside 0 to 1 explains nothing."""
    if speedup < 1:
        return "none: slower than one thread"
    return "none: above the ideal" if speedup > threads else f"{stats.karp_flatt(speedup, threads):.2%}"


def strong(rows: list[Row], cores: int) -> Section:
    sheet, (time, speedup, efficiency) = charts.figure("Strong scaling: the same count on more threads", 3)
    table = [["count", "threads", "seconds", "cores used", "speed-up", "efficiency", "Karp-Flatt", "Amdahl fit"]]
    threads = sorted({row.threads for row in rows})
    for method, label, group in series(rows):
        times = times_by(group, lambda row: row.threads)
        speedups = {t: stats.ratio(times[1].median, value) for t, value in times.items()}
        used = medians_by(group, lambda row: row.threads, lambda row: row.cores_used)
        serial = stats.fit_amdahl({t: value.median for t, value in speedups.items() if t <= cores})
        charts.curve(time, method, label, times)
        charts.ideal(time, {t: times[1].median / t for t in times}, None)
        charts.curve(speedup, method, label, speedups)
        charts.curve(efficiency, method, label, {t: Spread(*(100 * v / t for v in s)) for t, s in speedups.items()})
        if serial is not None:
            speedup.plot(threads, [stats.amdahl(serial, t) for t in threads], ":", color=charts.style(method)[0],
                         label=f"Amdahl, {serial:.2%} serial")
        table += [[label, marked(t, cores), seconds(times[t]), f"{used[t]:.2f}", f"{s.median:.2f}",
                   f"{s.median / t:.0%}", serial_fraction(s.median, t) if 1 < t <= cores else "",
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
    return Section("strong", "The work stays the same, so ideally p threads take 1/p of the time. A star marks more "
                   "threads than physical cores.", [
                       "Speed-up S = T(1) / T(p), where T(p) is the time on p threads. Efficiency = S / p.",
                       CORES_USED,
                       "Karp-Flatt = (1/S − 1/p) / (1 − 1/p): the serial fraction that would explain one speed-up. "
                       "If it grows with p, the cause is overhead, and no fixed serial part.",
                       "Amdahl's law: S = 1 / (f + (1 − f) / p), where the fraction f of the work is serial. It is "
                       "fitted by least squares, where two or more p above 1 have a physical core for each thread.",
                   ], sheet, table)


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
    return Section("weak", "The work grows with the threads: p threads count p equal shares of one n, so ideally the "
                   "time stays the same. The colour method can pass 100%, since its shares need many of the same "
                   "lists. A star marks more threads than physical cores.",
                   ["Efficiency = T(1) / T(p), where T(p) is the time for p shares on p threads."], sheet, table)


def depth(rows: list[Row], _cores: int) -> Section:
    sheet, (tasks, imbalance, work, time) = charts.figure(f"Split depth, on {counted(rows[0].threads, 'thread')}", 4)
    table = [["count", "depth", "tasks", "imbalance", "work in core-seconds", "seconds"]]
    depths = sorted({row.split_depth or 0 for row in rows})
    for method, label, group in series(rows):
        times = times_by(group, lambda row: row.split_depth)
        runs = grouped(group, lambda row: row.split_depth)
        done = {d: stats.spread([row.cpu_seconds for row in same]) for d, same in runs.items()}
        charts.curve(tasks, method, label, {d: stats.spread([same[0].tasks or 0]) for d, same in runs.items()})
        charts.curve(imbalance, method, label, {d: stats.spread([same[0].imbalance or 1]) for d, same in runs.items()})
        charts.curve(work, method, label, done)
        charts.curve(time, method, label, times)
        table += [[label, str(d) if d > 0 else "0 (no mirror)", str(same[0].tasks), f"{same[0].imbalance:.2f}",
                   f"{done[d].median:.3g}", seconds(times[d])] for d, same in runs.items()]
    charts.ideal(imbalance, {d: 1 for d in depths})
    for axes, name in [(tasks, "tasks"), (imbalance, "imbalance"), (work, "work (core-seconds)"), (time, "time (s)")]:
        charts.finish(axes, "split depth (rows)", name, depths)
    charts.logarithmic(tasks)
    for axes in (work, time):
        axes.set_ylim(bottom=0)
    work.set_title("depth 0 has no mirror: twice the work", fontsize="small")
    imbalance.legend(fontsize="small")
    return Section("depth", "Each legal way to fill the first rows is a task. Depth 0 is one task, the plain search of "
                   "the whole board. From depth 1 on, only the left half of the first row is searched, and its "
                   "mirror image is counted with it. So depth 0 does twice the work, on any number of threads: "
                   "compare the other depths with depth 1. Among those, too few tasks leave threads idle, which "
                   "shows as imbalance. Too many cost more to make and to schedule than to solve, and leave the "
                   "SIMD lanes empty. Tasks and imbalance are from one traced run.",
                   ["Work = the processor time spent in tasks, on all threads together.", IMBALANCE], sheet, table)


def schedule(rows: list[Row], _cores: int) -> Section:
    sheet, (axes,) = charts.figure(f"Static and dynamic scheduling, on {counted(rows[0].threads, 'thread')}", 1)
    table = [["count", "tasks", "schedule", "seconds", "cores used"]]
    for method, label, group in series(rows):
        used = medians_by(group, lambda row: row.step, lambda row: row.cores_used)
        for step, time in times_by(group, lambda row: row.step).items():
            axes.barh(f"{label}\n{SCHEDULES[step]}", time.median, 0.6, color=charts.style(method)[0], capsize=3,
                      xerr=[[time.median - time.low], [time.high - time.median]])
            table.append([label, str(group[0].tasks), SCHEDULES[step], seconds(time), f"{used[step]:.2f}"])
    axes.set(xlabel="time (s)")
    axes.invert_yaxis()
    return Section("schedule", f"The same tasks each time: the ways to fill the first {rows[0].split_depth} rows, in "
                   "the plain search's order. A static schedule deals them out beforehand, in equal blocks or in turn "
                   "like cards. Each of its threads is run as a process, and the slowest gives the time. With the "
                   "dynamic one, which nqueens uses, a thread that falls free takes the next task.",
                   [CORES_USED], sheet, table)


def timeline(bars: list[Bar]) -> Section:
    runs = grouped((bar for bar in bars if bar.method == bars[0].method), lambda bar: bar.schedule)
    sheet, panels = charts.figure(f"Timeline of the threads, for {bars[0].method}", len(runs))
    table = [["schedule", "seconds", "imbalance"]]
    threads = max(bar.thread for bar in bars) + 1
    ends = {name: max(bar.start + bar.seconds for bar in run) for name, run in runs.items()}
    for axes, (name, run) in zip(panels, runs.items()):
        tracks = grouped(run, lambda bar: bar.thread)
        for thread, track in tracks.items():
            charts.track(axes, thread + 1, [(bar.start, bar.seconds) for bar in track])
        axes.set(title=name, xlabel="time (s)", ylabel="thread", xlim=(0, 1.02 * max(ends.values())),
                 ylim=(threads + 0.6, 0.4), yticks=range(1, threads + 1, (threads + 15) // 16))
        busy = [sum(bar.seconds for bar in track) for track in tracks.values()]
        table.append([name, f"{ends[name]:.3g}", f"{stats.imbalance(busy, threads):.2f}"])
    return Section("timeline", "Each stripe is a task. Where a thread's row is white, it was idle.", [IMBALANCE],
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
    return Section("growth", "Each method is timed up to the size that it counts in a few seconds.", [
        "The factor a step is exp(b), for the line log T = a + b n through a method's three largest sizes."],
        sheet, table)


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
                   "is not a measurement: the upper rungs gain more as n grows.",
                   ["Gain = the time of the rung below / the time of this one."], sheet, table)


def replay(counts: dict[tuple[str, int], Work]) -> Section:
    sheet, (speedup, efficiency) = charts.figure("SIMULATED: measured task times replayed on more cores", 2)
    table = [["count", "tasks", "cores", "simulated speed-up", "simulated efficiency", "waiting", "idle tail"]]
    for (method, n), work in counts.items():
        label = f"{method}, n = {n}"
        outcomes = {cores: work.replay(cores) for cores in SIMULATED_CORES}
        alone = work.seconds()
        speedups = {cores: alone / outcome.seconds for cores, outcome in outcomes.items()}
        charts.curve(speedup, method, label, {c: stats.spread([s]) for c, s in speedups.items()})
        charts.curve(efficiency, method, label, {c: stats.spread([100 * s / c]) for c, s in speedups.items()})
        table += [[label, str(len(work.tasks)), str(c), f"{s:.0f}", f"{s / c:.0%}", f"{outcomes[c].waiting:.1%}",
                   f"{outcomes[c].tail:.1%}"] for c, s in speedups.items()]
    charts.ideal(speedup, {cores: cores for cores in SIMULATED_CORES})
    charts.ideal(efficiency, {cores: 100 for cores in SIMULATED_CORES})
    for axes, name in [(speedup, "simulated speed-up"), (efficiency, "simulated efficiency (%)")]:
        charts.finish(axes, "simulated cores", name, [16, 64, 256, 1024, 4096], doubling=True)
    charts.logarithmic(speedup)
    efficiency.set_ylim(bottom=0)
    speedup.legend(fontsize="small")
    return Section("replay", "A simulation, not a measurement. Each task goes in turn to the first free core. It "
                   "shows the limits that come from the sizes of the tasks, from waiting for a list that another "
                   "core is building, and from the count's serial start and end. It leaves out scheduling and "
                   "memory bandwidth.",
                   ["Simulated speed-up = the time on one core / the time at which the count ends.",
                    "The idle tail is the cores' time after they have found no further task."],
                   sheet, table)


TIMED = {"strong": strong, "weak": weak, "depth": depth, "schedule": schedule, "growth": growth, "ladder": ladder}
