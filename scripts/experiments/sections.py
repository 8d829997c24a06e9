"""Turns each study's rows into a plot and a table."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from . import charts, stats
from .charts import Line
from .replay import Work
from .results import Bar, Row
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
    table: list[list[str]]  # The first row is the heading, and a row of one cell heads those below it.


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


def series(rows: list[Row]) -> list[tuple[Line, list[Row]]]:
    """The rows of each line of a plot."""
    sources = list(grouped(rows, lambda row: row.source))
    lines = []
    for (source, method), group in grouped(rows, lambda row: (row.source, row.method)).items():
        size = f", n = {group[0].n}" if len({row.n for row in group}) == 1 else ""
        lines.append((Line(method, titled(source, method + size), sources.index(source)), group))
    return lines


def titled(source: str, name: str) -> str:
    return f"{name} ({source})" if source else name


def heading(line: Line, rows: list[Row]) -> list[str]:
    """A line's name in a table, with all that its runs have in common."""
    common = [f"{noun} {values.pop()}" for noun, values in [("plan", {row.plan for row in rows}),
                                                            ("instruction set", {row.isa for row in rows})]
              if len(values) == 1 and all(values)]
    return ["; ".join([line.label, *common])]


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
    sheet, (speedup, efficiency, time) = charts.figure("Strong scaling: the same count on more threads", 3)
    table = [["threads", "speed-up", "efficiency", "seconds", "cores used", "Karp-Flatt", "Amdahl fit"]]
    threads = sorted({row.threads for row in rows})
    for line, group in series(rows):
        times = times_by(group, lambda row: row.threads)
        speedups = {t: stats.ratio(times[1].median, value) for t, value in times.items()}
        used = medians_by(group, lambda row: row.threads, lambda row: row.cores_used)
        serial = stats.fit_amdahl({t: value.median for t, value in speedups.items() if t <= cores})
        charts.curve(time, line, times)
        charts.ideal(time, {t: times[1].median / t for t in times}, None)
        charts.curve(speedup, line, speedups)
        charts.curve(efficiency, line, {t: Spread(*(100 * v / t for v in s)) for t, s in speedups.items()})
        if serial is not None:
            speedup.plot(threads, [stats.amdahl(serial, t) for t in threads], ":", color=charts.style(line.method)[0],
                         label=f"Amdahl, {serial:.2%} serial")
        table.append(heading(line, group))
        table += [[marked(t, cores), f"{s.median:.2f}", f"{s.median / t:.0%}", seconds(times[t]), f"{used[t]:.2f}",
                   serial_fraction(s.median, t) if 1 < t <= cores else "",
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
    sheet, (efficiency, time) = charts.figure("Weak scaling: an equal share of one count for each thread", 2)
    table = [["threads", "efficiency", "seconds"]]
    threads = sorted({row.threads for row in rows})
    for line, group in series(rows):
        times = times_by(group, lambda row: row.threads)
        percent = {t: stats.ratio(100 * times[1].median, value) for t, value in times.items()}
        charts.curve(time, line, times)
        charts.ideal(time, {t: times[1].median for t in times}, None)
        charts.curve(efficiency, line, percent)
        table += [heading(line, group), *([marked(t, cores), f"{percent[t].median:.0f}%", seconds(times[t])]
                                          for t in times)]
    charts.ideal(efficiency, {t: 100 for t in threads})
    for axes, name in [(time, "time (s)"), (efficiency, "efficiency (%)")]:
        charts.by_threads(axes, name, threads, cores)
        axes.set_ylim(bottom=0)
    efficiency.legend(fontsize="small")
    return Section("weak", "The work grows with the threads: p threads count p equal shares of one n, so ideally the "
                   "time stays the same. The colour method can pass 100%, since its shares need many of the same "
                   "lists of placements, which it builds only once. A star marks more threads than physical cores.",
                   ["Efficiency = T(1) / T(p), where T(p) is the time for p shares on p threads."], sheet, table)


def depth(rows: list[Row], _cores: int) -> Section:
    sheet, (time, tasks, imbalance, work) = charts.figure(f"Split depth, on {counted(rows[0].threads, 'thread')}", 4)
    table = [["depth", "seconds", "tasks", "imbalance", "work in core-seconds"]]
    depths = sorted({row.split_depth or 0 for row in rows})
    for line, group in series(rows):
        times = times_by(group, lambda row: row.split_depth)
        runs = grouped(group, lambda row: row.split_depth)
        done = {d: stats.spread([row.cpu_seconds for row in same]) for d, same in runs.items()}
        charts.curve(tasks, line, {d: stats.spread([same[0].tasks or 0]) for d, same in runs.items()})
        charts.curve(imbalance, line, {d: stats.spread([same[0].imbalance or 1]) for d, same in runs.items()})
        charts.curve(work, line, done)
        charts.curve(time, line, times)
        table.append(heading(line, group))
        table += [[str(d) if d > 0 else "0 (no mirror)", seconds(times[d]), str(same[0].tasks),
                   f"{same[0].imbalance:.2f}", f"{done[d].median:.3g}"] for d, same in runs.items()]
    charts.ideal(imbalance, {d: 1 for d in depths})
    for axes, name in [(tasks, "tasks"), (imbalance, "imbalance"), (work, "work (core-seconds)"), (time, "time (s)")]:
        charts.finish(axes, "split depth (rows)", name, depths)
    charts.logarithmic(tasks)
    for axes in (work, time):
        axes.set_ylim(bottom=0)
    work.set_title("depth 0 has no mirror: twice the work", fontsize="small")
    time.legend(fontsize="small")
    return Section("depth", "Each legal way to fill the first rows is a task. Depth 0 is one task, the plain search of "
                   "the whole board. From depth 1 on, only the left half of the first row is searched, and its "
                   "mirror image is counted with it. So depth 0 does twice the work, on any number of threads: "
                   "compare the other depths with depth 1. Among those, too few tasks leave threads idle, which "
                   "shows as imbalance. Too many cost more to make and to schedule than to solve, and leave the "
                   "vector lanes of batch empty. Tasks and imbalance are from one traced run.",
                   ["Work = the processor time spent in tasks, on all threads together.", IMBALANCE], sheet, table)


def schedule(rows: list[Row], _cores: int) -> Section:
    sheet, (axes,) = charts.figure(f"Schedules, on {counted(rows[0].threads, 'thread')}", 1)
    table = [["schedule", "seconds", "tasks", "cores used"]]
    lines = series(rows)
    for i, (line, group) in enumerate(lines):
        times = times_by(group, lambda row: row.schedule)
        used = medians_by(group, lambda row: row.schedule, lambda row: row.cores_used)
        tasks = medians_by(group, lambda row: row.schedule, lambda row: row.tasks or 0)
        values = times.values()
        axes.barh([k + 0.8 * ((i + 0.5) / len(lines) - 0.5) for k in range(len(times))], [v.median for v in values],
                  0.8 / len(lines), xerr=[[v.median - v.low for v in values], [v.high - v.median for v in values]],
                  color=charts.style(line.method)[0], hatch=["", "//", "..", "xx"][line.source % 4], label=line.label)
        table += [heading(line, group), *([name, seconds(time), f"{tasks[name]:.0f}", f"{used[name]:.2f}"]
                                          for name, time in times.items())]
    names = list(grouped(rows, lambda row: row.schedule))
    axes.set(xlabel="time (s)", yticks=range(len(names)), yticklabels=names)
    axes.invert_yaxis()
    charts.legend_below(axes)
    return Section("schedule", f"The subproblems are the same each time: the ways to fill the first "
                   f"{rows[0].split_depth} rows. They differ in size, so it matters how they are handed out.", [
                       "static gives each thread one equal range of subproblems, beforehand.",
                       "auto begins with a few ranges for each thread, and cuts one finer when an idle thread steals "
                       "it.",
                       "simple makes a task of each subproblem, and idle threads steal tasks.",
                       "tasks spawns a task for each queen, down to the subproblems.",
                       "pipeline, the default, hands the next subproblem to whichever thread falls free.",
                       CORES_USED], sheet, table)


def timeline(bars: list[Bar]) -> Section:
    first = bars[0]
    runs = grouped((bar for bar in bars if (bar.source, bar.method) == (first.source, first.method)),
                   lambda bar: bar.schedule)
    sheet, panels = charts.figure(f"Timeline of the threads, for {titled(first.source, first.method)}", len(runs))
    table = [["schedule", "imbalance", "seconds"]]
    threads = max(bar.thread for run in runs.values() for bar in run) + 1
    ends = {name: max(bar.start + bar.seconds for bar in run) for name, run in runs.items()}
    for axes, (name, run) in zip(panels, runs.items()):
        tracks = grouped(run, lambda bar: bar.thread)
        for thread, track in tracks.items():
            charts.track(axes, thread + 1, [(bar.start, bar.seconds) for bar in track])
        axes.set(title=name, xlabel="time (s)", ylabel="thread", xlim=(0, 1.02 * max(ends.values())),
                 ylim=(threads + 0.6, 0.4), yticks=range(1, threads + 1, (threads + 15) // 16))
        busy = [sum(bar.seconds for bar in track) for track in tracks.values()]
        table.append([name, f"{stats.imbalance(busy, threads):.2f}", f"{ends[name]:.3g}"])
    return Section("timeline", "Each blue stripe is a task. Where a thread's row has no stripe, it was idle.",
                   [IMBALANCE], sheet, table)


def grain(rows: list[Row], _cores: int) -> Section:
    sheet, panels = charts.figure(f"Grain size and task depth, on {counted(rows[0].threads, 'thread')}", 2)
    table = [["grain or depth", "against the best", "seconds", "tasks", "µs a task"]]

    def setting(row: Row) -> int:
        return row.grain or row.split_depth or 0

    for axes, name, noun in zip(panels, ["simple", "tasks"], ["grain", "depth"]):
        own = [row for row in rows if row.schedule == name]
        for line, group in series(own):
            times = times_by(group, setting)
            best = min(time.median for time in times.values())
            charts.curve(axes, line, times)
            table.append([f"{heading(line, group)[0]}; schedule {name}"])
            table += [[f"{noun} {x}", f"×{times[x].median / best:.2f}", seconds(times[x]), str(same[0].tasks),
                       f"{1e6 * times[x].median * same[0].threads / (same[0].tasks or 1):.3g}"]
                      for x, same in grouped(group, setting).items()]
        if own:
            charts.finish(axes, "grain (subproblems)" if name == "simple" else "task depth (rows)", "time (s)",
                          map(setting, own), doubling=name == "simple")
            axes.set(ylim=(0, None), title=f"--schedule {name}")
            axes.tick_params(axis="x", labelrotation=45 if name == "simple" else 0)
            axes.legend(fontsize="small")
    return Section("grain", "Large tasks leave threads idle, and tiny ones cost more to schedule than to solve. The "
                   "overhead takes over where the time rises while the tasks get smaller.", [
                       "The grain is the most subproblems that one task gets. The split is deep, so each is tiny.",
                       "The task depth is the number of rows in which each queen is a task. At depth n a task does "
                       "next to nothing, so its time is that of oneTBB.",
                       "µs a task = the time × the threads / the tasks.",
                   ], sheet, table)


def growth(rows: list[Row], _cores: int) -> Section:
    sheet, (axes,) = charts.figure("Growth: the time to count, on one thread", 1)
    table = [["n", "seconds"]]
    for line, group in series(rows):
        times = times_by(group, lambda row: row.n)
        # Three sizes make two steps, which suits the colour method, whose steps are long and short in turn.
        fitted = [n for n in sorted(times) if times[n].median >= stats.LEAST_SECONDS][-3:]
        if factor := stats.growth_factor({n: times[n].median for n in fitted}):
            line = line._replace(label=f"{line.label}: ×{factor:.1f} a step from n = {fitted[0]}")
        charts.curve(axes, line, times)
        table += [heading(line, group), *([str(n), seconds(value)] for n, value in times.items())]
    charts.finish(axes, "board size n", "time (s)", (row.n for row in rows))
    charts.logarithmic(axes)
    charts.legend_below(axes)
    return Section("growth", "Each method is timed up to the size that it counts in a few seconds.", [
        "The factor a step is exp(b), for the line log T = a + b n through a method's three largest sizes. Runs of "
        f"under {stats.LEAST_SECONDS} s are left out of it, and with fewer than two sizes there is none."],
        sheet, table)


def ladder(rows: list[Row], _cores: int) -> Section:
    sources = grouped(rows, lambda row: row.source)
    sheet, panels = charts.figure("The ladder: what each idea buys, on one thread", len(sources))
    table = [["rung", "gain", "gains multiplied", "at n", "seconds", "seconds of the rung before"]]
    for axes, (source, own) in zip(panels, sources.items()):
        bars = [(own[0], 1.0, "")]
        table += [[source]] if source else []
        for group in grouped(own, lambda row: row.step).values():
            if len(group) < 2:  # The study was interrupted here.
                break
            before, time = times_by(group, lambda row: (row.method, row.isa)).values()
            gain = before.median / time.median
            bars.append((group[1], bars[-1][1] * gain, f"×{gain:.2f} at n = {group[0].n}"))
            table.append([f"{group[1].method}, {group[1].isa}", f"{gain:.2f}", f"{bars[-1][1]:.1f}", str(group[0].n),
                          seconds(time), seconds(before)])
        for row, total, note in bars:
            bar = axes.barh(f"{row.method}, {row.isa}", total, color=charts.style(row.method)[0])
            axes.bar_label(bar, [note], padding=4, fontsize=9)
        axes.set(xscale="log", xlabel=f"speed relative to {own[0].method}", title=source)
        axes.set_xlim(min(0.5, axes.get_xlim()[0]), axes.get_xlim()[1] ** 1.7 * 3)
        charts.plain_numbers(axes.xaxis)
        axes.invert_yaxis()
    return Section("ladder", "A rung is a method on an instruction set. Each is timed against the rung before it, at "
                   "the same n. A bar shows the product of the gains so far, which is not a measurement: the later "
                   "rungs gain more as n grows.",
                   ["Gain = the time of the rung before / the time of this one."], sheet, table)


def replay(counts: dict[tuple[str, str, int], Work]) -> Section:
    sheet, (speedup, efficiency) = charts.figure("SIMULATED: measured task times replayed on more cores", 2)
    table = [["cores", "simulated speed-up", "efficiency", "largest loss", "serial", "waiting", "idle tail"]]
    sources = list(grouped(counts, lambda key: key[0]))
    for (source, method, n), work in counts.items():
        line = Line(method, titled(source, f"{method}, n = {n}"), sources.index(source))
        outcomes = {cores: work.replay(cores) for cores in SIMULATED_CORES}
        alone = work.seconds()
        speedups = {cores: alone / outcome.seconds for cores, outcome in outcomes.items()}
        charts.curve(speedup, line, {c: stats.spread([s]) for c, s in speedups.items()})
        charts.curve(efficiency, line, {c: stats.spread([100 * s / c]) for c, s in speedups.items()})
        table.append([f"{line.label}; {counted(len(work.tasks), 'task')}"])
        for cores, (time, waiting, tail) in outcomes.items():
            losses = {"serial": work.serial / time * (1 - 1 / cores), "waiting": waiting, "idle tail": tail}
            table.append([str(cores), f"{speedups[cores]:.0f}", f"{speedups[cores] / cores:.0%}",
                          max(losses, key=losses.__getitem__), *(f"{loss:.1%}" for loss in losses.values())])
    charts.ideal(speedup, {cores: cores for cores in SIMULATED_CORES})
    charts.ideal(efficiency, {cores: 100 for cores in SIMULATED_CORES})
    for axes, name in [(speedup, "simulated speed-up"), (efficiency, "simulated efficiency (%)")]:
        charts.finish(axes, "simulated cores", name, [16, 64, 256, 1024, 4096], doubling=True)
    charts.logarithmic(speedup)
    efficiency.set_ylim(bottom=0)
    speedup.legend(fontsize="small")
    return Section("replay", "A simulation, not a measurement. Each task goes in turn to the first free core. It "
                   "leaves out scheduling and memory bandwidth. The efficiency and the three losses are shares of all "
                   "cores' time, and add up to 100%.",
                   ["Simulated speed-up = the time on one core / the time at which the count ends.",
                    "Serial is the loss while one core makes the plan at the start, and adds up at the end.",
                    "Waiting is the loss while a core needs a list that another is still building. The colour method "
                    "lists the ways to place some of the queens, and its tasks share those lists.",
                    "The idle tail is the loss after a core has found no further task."],
                   sheet, table)


TIMED = {"strong": strong, "weak": weak, "depth": depth, "schedule": schedule, "grain": grain, "growth": growth,
         "ladder": ladder}
