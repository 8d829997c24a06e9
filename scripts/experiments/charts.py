"""The look that all plots share."""

from collections.abc import Iterable, Mapping
from typing import Any

from matplotlib import ticker
from matplotlib.figure import Figure

from .stats import Spread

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


def figure(title: str, panels: int) -> tuple[Any, list[Any]]:
    sheet = Figure(figsize=(min(13, max(7.5, 4.2 * panels)), 4.4), layout="constrained")
    sheet.suptitle(title)
    return sheet, list(sheet.subplots(1, panels, squeeze=False)[0])


def curve(axes: Any, method: str, label: str, points: Mapping[int, Spread]) -> None:
    """Medians, with bars from the least to the greatest repeat."""
    colour, marker = style(method)
    values = points.values()
    axes.errorbar(list(points), [v.median for v in values], color=colour, marker=marker, capsize=3, label=label,
                  yerr=[[v.median - v.low for v in values], [v.high - v.median for v in values]])


def track(axes: Any, height: int, spans: list[tuple[float, float]]) -> None:
    """A row of stripes, each by its start and its length."""
    axes.broken_barh(spans, (height - 0.4, 0.8), facecolors=["#0072B2", "#56B4E9"])


def ideal(axes: Any, points: Mapping[int, float], label: str | None = "ideal") -> None:
    axes.plot(list(points), list(points.values()), color="#888888", linestyle="--", linewidth=1, label=label)


def logarithmic(axes: Any) -> None:
    """A log scale up the side, with plain numbers."""
    axes.set_yscale("log")
    low, high = axes.get_ylim()
    axes.yaxis.set_major_locator(ticker.LogLocator(subs=(1,) if high / low > 100 else (1, 2, 3, 5)))
    axes.yaxis.set_major_formatter(ticker.FuncFormatter(lambda value, _: f"{value:g}"))
    axes.yaxis.set_minor_formatter(ticker.NullFormatter())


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
