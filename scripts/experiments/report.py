"""Draws a folder of results: each plot as PNG and SVG, and one self-contained HTML page."""

import base64
import html
import pathlib
from collections.abc import Iterable

from . import doubts, program, sections
from .results import Results, Row

# The plots are pictures on white, so a dark theme inverts them and turns their hues back.
STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em }
img { max-width: 100%; max-height: 30em }
table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: .15em .9em; border-bottom: 1px solid #8885; text-align: left }
.warning { background: #d55e0022; border-left: 4px solid #d55e00; padding: .5em 1em }
.plot, tr { break-inside: avoid }
@media print { body { font-size: 10pt } table { font-size: 8pt } th, td { padding: .15em .6em } }
@media screen { table { display: block; overflow-x: auto } }
@media screen and (prefers-color-scheme: dark) { img { filter: invert(.93) hue-rotate(180deg) } }
"""


def _table(rows: list[list[str]]) -> str:
    def line(cells: Iterable[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>\n"
    return f"<table><thead>{line(rows[0], 'th')}</thead>" + "".join(line(row, "td") for row in rows[1:]) + "</table>\n"


def _warnings(sentences: list[str]) -> str:
    return "".join(f'<p class="warning"><b>Warning.</b> {html.escape(sentence)}</p>\n' for sentence in sentences)


def _repeats(rows: list[Row]) -> str:
    runs = [len(group) for group in sections.grouped(rows, lambda row: (row.command, row.step)).values()]
    if max(runs) == 1:
        return "Each time is from one run."
    return f"Each time is the median of {'' if min(runs) == max(runs) else f'{min(runs)} to '}{max(runs)} runs."


def _section(part: sections.Section, note: str, is_doubtful: bool, footer: str, folder: pathlib.Path) -> str:
    title = html.escape(part.figure.texts[0].get_text())
    # A plot may be handed in without the page, so it carries its own warning.
    part.figure.supxlabel(f"{footer}. {note}" + ("\nNOT RELIABLE: see the report's warnings." if is_doubtful else ""),
                          fontsize="small", color="#b03000" if is_doubtful else "#555555")
    picture = folder / f"{part.name}.png"
    part.figure.savefig(picture, dpi=130)
    part.figure.savefig(picture.with_suffix(".svg"))
    encoded = base64.b64encode(picture.read_bytes()).decode()
    return (f'<div class="plot"><h2>{title}</h2>\n'
            f"<p>{html.escape(part.text)} {note}</p>\n<ul>"
            + "".join(f"<li>{html.escape(formula)}</li>" for formula in part.formulas)
            + f'</ul>\n<img alt="{title}" src="data:image/png;base64,{encoded}"></div>\n' + _table(part.table))


def draw(results: Results) -> tuple[pathlib.Path, list[str]]:
    """The page, and the warnings that it holds."""
    machine = results.machine()
    unfinished = machine.pop("unfinished", [])
    cores = min(machine["physical_cores"], machine["usable_cores"])
    footer = f"{machine['cpu']}, {sections.counted(cores, 'core')}, {machine['instruction_sets'].split(',')[0]}"
    rows, tasks = results.rows(), results.work()
    by_study = sections.grouped(rows, lambda row: row.study)
    warnings, doubted = doubts.about(by_study, machine["usable_cores"])
    warnings = doubts.cut_short(unfinished, [*by_study, *(["replay"] if tasks else [])]) + warnings

    body = ""

    def add(study: str, section: sections.Section, note: str) -> None:
        nonlocal body
        body += _section(section, note, study in doubted or study in unfinished, footer, results.folder)

    for name, make in sections.TIMED.items():
        if name in by_study:
            add(name, make(by_study[name], cores), _repeats(by_study[name]))
        if name in by_study and name == "schedule":
            add(name, sections.timeline(results.timeline()), "From one run each.")
    if tasks:
        add("replay", sections.replay(tasks), "The tasks are from one run, and their times are CPU times.")

    used = {row.method for row in rows} | {method for method, _ in tasks}
    path = results.folder / "report.html"
    path.write_text(
        '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>nqueens scaling study</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{STYLE}</style>\n<h1>nqueens scaling study</h1>\n" + _warnings(warnings)
        + _table([["machine", ""], *([key.replace("_", " "), str(value)] for key, value in machine.items())])
        + _table([["method", ""], *([m["name"], m["summary"]] for m in program.info()["methods"] if m["name"] in used)])
        + "<p>A count is cut into independent tasks, which threads solve. Times are on the wall clock, without the "
        "start of the process. Bars and brackets give the fastest and the slowest run. Every count was checked.</p>\n"
        + body + "</html>\n", encoding="utf-8")
    return path, warnings
