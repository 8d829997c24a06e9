"""The look that all plots share."""

import textwrap
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import matplotlib
from matplotlib import ticker
from matplotlib.figure import Figure

from .stats import Spread

# The names of programs and folders are text, even with dollar signs.
matplotlib.rcParams["text.parse_math"] = False

# Okabe and Ito's colours, which colour-blind readers can tell apart. Each has its own marker too.
STYLES = {
    "colour": ("#0072B2", "o"),
    "batch": ("#D55E00", "s"),
    "bitboard": ("#009E73", "^"),
    "fewest": ("#CC79A7", "D"),
    "arrays": ("#E69F00", "v"),
    "lists": ("#56B4E9", "P"),
    "scan": ("#000000", "X"),
}


def style(method: str) -> tuple[str, str]:
    return STYLES.get(method, ("#777777", "*"))


class Line(NamedTuple):
    """The colour shows the method. Where several programs or machines are compared, the dashes show which."""

    method: str
    label: str
    source: int = 0


def figure(title: str, panels: int) -> tuple[Any, list[Any]]:
    sheet = Figure(figsize=(min(13, max(7.5, 4.2 * panels)), 4.4), layout="constrained")
    sheet.suptitle(title)
    return sheet, list(sheet.subplots(1, panels, squeeze=False)[0])


def stack(sheet: Any) -> None:
    """Puts the panels above each other, at a width that a phone shows with legible labels."""
    for text in sheet.texts:
        text.set_text("\n".join(textwrap.fill(line, 42 if text is sheet.texts[0] else 58)
                                for line in text.get_text().splitlines()))
    panels = sheet.axes
    grid = sheet.add_gridspec(len(panels), 1)
    for i, axes in enumerate(panels):
        axes.set_subplotspec(grid[i])
    sheet.set_size_inches(4.4, max(5.5, 1 + 3 * len(panels)))


def curve(axes: Any, line: Line, points: Mapping[int, Spread]) -> None:
    """Medians, with bars from the least to the greatest repeat."""
    colour, marker = style(line.method)
    values = points.values()
    axes.errorbar(list(points), [v.median for v in values], color=colour, marker=marker, capsize=3, label=line.label,
                  linestyle=["-", "--", "-.", ":"][line.source % 4], fillstyle="none" if line.source % 2 else "full",
                  yerr=[[v.median - v.low for v in values], [v.high - v.median for v in values]])


def track(axes: Any, height: int, spans: list[tuple[float, float]]) -> None:
    """A row of stripes, each by its start and its length."""
    axes.broken_barh(spans, (height - 0.4, 0.8), facecolors=["#0072B2", "#56B4E9"])


def ideal(axes: Any, points: Mapping[int, float], label: str | None = "ideal") -> None:
    axes.plot(list(points), list(points.values()), color="#888888", linestyle=(0, (1, 1)), linewidth=1, label=label)


def logarithmic(axes: Any) -> None:
    """A log scale up the side, with plain numbers."""
    axes.set_yscale("log")
    low, high = axes.get_ylim()
    axes.yaxis.set_major_locator(ticker.LogLocator(subs=(1,) if high / low > 100 else (1, 2, 3, 5)))
    plain_numbers(axes.yaxis)


def plain_numbers(axis: Any) -> None:
    axis.set_major_formatter(ticker.FuncFormatter(lambda value, _: f"{value:g}"))
    axis.set_minor_formatter(ticker.NullFormatter())


def legend_below(axes: Any) -> None:
    axes.legend(fontsize="small", loc="upper center", bbox_to_anchor=(0.5, -0.2))


def finish(axes: Any, x: str, y: str, ticks: Iterable[int], doubling: bool = False) -> None:
    if doubling:
        axes.set_xscale("log", base=2)
    shown = sorted(set(ticks))
    axes.set_xticks(shown, [str(tick) for tick in shown])
    axes.xaxis.set_minor_locator(ticker.NullLocator())
    axes.set(xlabel=x, ylabel=y)
    axes.grid(alpha=0.25)


def by_threads(axes: Any, y: str, threads: Iterable[int], cores: int) -> None:
    """Finishes axes over thread counts, and shades those above the physical cores."""
    counts = sorted(set(threads))
    finish(axes, "threads", y, counts, doubling=True)
    if counts[-1] > cores:
        right = axes.get_xlim()[1]
        axes.axvspan(cores * 1.1, right, color="#000000", alpha=0.07, label="above the physical cores")
        axes.set_xlim(right=right)
