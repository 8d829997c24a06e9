"""Draws folders of results: each plot as PNG and SVG, and one self-contained HTML page."""

import base64
import dataclasses
import html
import io
import pathlib
from typing import Any

from . import charts, comparison, doubts, program, sections
from .replay import Work
from .results import Bar, Results, Row

# The plots are pictures on white, so a dark theme inverts them and turns their hues back.
STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em }
h2, p { overflow-wrap: anywhere }
img { max-width: 100% }
@media (min-width: 701px) { img { max-height: 30em } }
table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: .15em .6em; border-bottom: 1px solid #8885; text-align: left }
.warning { background: #d55e0022; border-left: 4px solid #d55e00; padding: .5em 1em }
td { white-space: nowrap }
.words td { white-space: normal }
th div { max-width: 85vw; overflow-wrap: anywhere }
.plot, tr { break-inside: avoid }
@media print { body { font-size: 10pt } table { font-size: 8pt } }
@media screen { table { display: block; overflow-x: auto } }
@media screen and (prefers-color-scheme: dark) { img { filter: invert(.93) hue-rotate(180deg) } }
"""


def _table(rows: list[list[str]]) -> str:
    def line(cells: list[str], tag: str) -> str:
        if len(cells) == 1:
            return f'<tr><th colspan="{len(rows[0])}"><div>{html.escape(cells[0])}</div></th></tr>\n'
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>\n"
    return f"<table><thead>{line(rows[0], 'th')}</thead>" + "".join(line(row, "td") for row in rows[1:]) + "</table>\n"


def _warnings(sentences: list[str]) -> str:
    return "".join(f'<p class="warning"><b>Warning.</b> {html.escape(sentence)}</p>\n' for sentence in sentences)


def _repeats(rows: list[Row]) -> str:
    runs = [len(group) for group in sections.grouped(rows, lambda row: (row.source, row.command, row.step)).values()]
    if max(runs) == 1:
        return "Each time is from one run."
    return f"Each time is the median of {'' if min(runs) == max(runs) else f'{min(runs)} to '}{max(runs)} runs."


def _section(part: sections.Section, note: str, is_doubtful: bool, footer: str, folder: pathlib.Path) -> str:
    title = html.escape(part.figure.texts[0].get_text())
    # A plot may be handed in without the page, so it carries its own warning.
    part.figure.supxlabel(f"{footer}. {note}" + ("\nNOT RELIABLE: see the report's warnings." if is_doubtful else ""),
                          fontsize="small", color="#b03000" if is_doubtful else "#555555", wrap=True)
    picture = folder / f"{part.name}.png"
    part.figure.savefig(picture, dpi=130)
    part.figure.savefig(picture.with_suffix(".svg"))
    charts.stack(part.figure)
    part.figure.savefig(stacked := io.BytesIO(), dpi=170)
    wide, narrow = (base64.b64encode(data).decode() for data in (picture.read_bytes(), stacked.getvalue()))
    return (f'<div class="plot"><h2>{title}</h2>\n<p>{html.escape(part.text)} {note}</p>\n'
            f'<picture><source media="screen and (max-width: 700px)" srcset="data:image/png;base64,{narrow}">'
            f'<img alt="{title}" src="data:image/png;base64,{wide}"></picture></div>\n' + _table(part.table)
            + "<ul>" + "".join(f"<li>{html.escape(formula)}</li>" for formula in part.formulas) + "</ul>\n")


class _Findings:
    """What the folders hold. Where there are several, each one's name is the source of its rows."""

    def __init__(self, folders: list[Results]) -> None:
        self.machines: dict[str, Any] = {}
        self.rows: list[Row] = []
        self.bars: list[Bar] = []
        self.tasks: dict[tuple[str, str, int], Work] = {}
        self.warnings: list[str] = []
        self.doubted: set[str] = set()
        for results in folders:
            self._add(results, str(results.folder) if len(folders) > 1 else "")

    def _add(self, results: Results, name: str) -> None:
        def source(own: str) -> str:
            return f"{name}: {own}" if name and own else name or own

        machine = self.machines[name] = results.machine()
        unfinished = machine.pop("unfinished", [])
        rows = results.rows()
        self.rows += [dataclasses.replace(row, source=source(row.source)) for row in rows]
        self.bars += [dataclasses.replace(bar, source=source(bar.source)) for bar in results.timeline()]
        self.tasks |= {(source(own), method, n): work for (own, method, n), work in results.work().items()
                       if work.tasks}
        by_study = sections.grouped(rows, lambda row: row.study)
        warnings, doubted = doubts.about(by_study, machine["usable_cores"])
        self.warnings += map(source, doubts.cut_short(unfinished, list(by_study)) + results.cut_lines + warnings)
        self.doubted |= {*doubted, *unfinished}


def _about(found: _Findings) -> str:
    """The machines, and the words that the plots use."""
    keys = dict.fromkeys(key for machine in found.machines.values() for key in machine)
    used = {row.method for row in found.rows}
    return ('<div class="words"><h2>About these runs</h2>\n'
            + _table([["machine", *found.machines],
                      *([key.replace("_", " "), *(str(machine.get(key, "")) for machine in found.machines.values())]
                        for key in keys)])
            + _table([["method", "counts by"], *([method["name"], method["summary"]]
                                                 for method in program.Program().info["methods"]
                                                 if method["name"] in used)])
            + "<p>A plan is a way to cut a count into independent parts. An instruction set is the kind of vector "
            "instructions that a method uses, such as avx2. The one called portable is plain C++, which any processor "
            "runs.</p></div>\n")


def draw(folders: list[Results], out: pathlib.Path) -> tuple[pathlib.Path, list[str]]:
    """The page, and the warnings that it holds."""
    found = _Findings(folders)
    machines = list(found.machines.values())
    cores = max(min(machine["physical_cores"], machine["usable_cores"]) for machine in machines)
    footer = "; ".join(dict.fromkeys(f"{machine['cpu']}, {sections.counted(machine['physical_cores'], 'core')}"
                                     for machine in machines))
    parts = []  # each with its study and a note
    if len({row.source for row in found.rows}) > 1:
        if ratios := comparison.section(found.rows):
            parts.append((ratios, min(found.doubted, default=""), ""))  # A doubt about any study is one about this.
        else:
            found.warnings.append("No count was timed by both sides, so there are no ratios. Give each study the same "
                                  "--n, --methods and --threads.")
    for name, rows in sections.grouped(found.rows, lambda row: row.study).items():
        if name in sections.TIMED:
            parts.append((sections.TIMED[name](rows, cores), name, _repeats(rows)))
        if name == "schedule" and found.bars:
            parts.append((sections.timeline(found.bars), name, "From one run each."))
    if found.tasks:
        parts.append((sections.replay(found.tasks), "replay",
                      "The tasks are from one run, and their times are CPU times."))

    out.mkdir(parents=True, exist_ok=True)
    path = out / "report.html"
    path.write_text(
        '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>nqueens scaling study</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{STYLE}</style>\n<h1>nqueens scaling study</h1>\n" + _warnings(found.warnings)
        + "<p>A count is cut into independent tasks, which threads solve. Times are on the wall clock, without the "
        "start of the process. Bars and brackets give the fastest and the slowest run. Every count was checked.</p>\n"
        + "".join(_section(part, note, study in found.doubted, footer, out) for part, study, note in parts)
        + _about(found) + "</html>\n", encoding="utf-8")
    return path, found.warnings
