"""Draws a folder of results: each plot as PNG and SVG, and one self-contained HTML page."""

import base64
import html
import pathlib
from collections.abc import Iterable

from . import doubts, program, sections
from .results import Results, Row

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em; color: #222 }
img { max-width: 100%; max-height: 30em }
table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: .15em .9em; border-bottom: 1px solid #ddd; text-align: left }
.warning { background: #fff1e0; border-left: 4px solid #d55e00; padding: .5em 1em }
"""


def _table(rows: list[list[str]]) -> str:
    def line(cells: Iterable[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>\n"
    return "<table>" + line(rows[0], "th") + "".join(line(row, "td") for row in rows[1:]) + "</table>\n"


def _warnings(sentences: list[str]) -> str:
    return "".join(f'<p class="warning"><b>Warning.</b> {html.escape(sentence)}</p>\n' for sentence in sentences)


def _repeats(rows: list[Row]) -> str:
    runs = [len(group) for group in sections.grouped(rows, lambda row: (row.command, row.step)).values()]
    if max(runs) == 1:
        return "Each time is from one run."
    return f"Each time is the median of {'' if min(runs) == max(runs) else f'{min(runs)} to '}{max(runs)} runs."


def _section(part: sections.Section, note: str, warnings: list[str], footer: str, folder: pathlib.Path) -> str:
    title = html.escape(part.figure.texts[0].get_text())
    # A plot may be handed in without the page, so it carries its own warning.
    part.figure.supxlabel(f"{footer}. {note}" + ("\nNOT RELIABLE: see the report's warnings." if warnings else ""),
                          fontsize="small", color="#b03000" if warnings else "#555555")
    picture = folder / f"{part.name}.png"
    part.figure.savefig(picture, dpi=130)
    part.figure.savefig(picture.with_suffix(".svg"))
    encoded = base64.b64encode(picture.read_bytes()).decode()
    return (f"<h2>{title}</h2>\n{_warnings(warnings)}<p>{html.escape(part.text)} {note}</p>\n<ul>"
            + "".join(f"<li>{html.escape(formula)}</li>" for formula in part.formulas)
            + f'</ul>\n<img alt="{title}" src="data:image/png;base64,{encoded}">\n' + _table(part.table))


def draw(results: Results) -> tuple[pathlib.Path, list[str]]:
    """The page, and the warnings that it holds."""
    machine = results.machine()
    unfinished = machine.pop("unfinished", [])
    cores = min(machine["physical_cores"], machine["usable_cores"])
    footer = f"{machine['cpu']}, {sections.counted(cores, 'core')}, {machine['instruction_sets'].split(',')[0]}"
    rows, tasks = results.rows(), results.work()
    by_study = sections.grouped(rows, lambda row: row.study)
    warnings = doubts.cut_short(unfinished, [*by_study, *(["replay"] if tasks else [])])

    body = ""
    for name, make in sections.TIMED.items():
        if name not in by_study:
            continue
        own = doubts.about(by_study[name], machine["usable_cores"])
        warnings += [f"{name}: {doubt}" for doubt in own]
        own += doubts.cut_short([name] if name in unfinished else [], [name])
        body += _section(make(by_study[name], cores), _repeats(by_study[name]), own, footer, results.folder)
        if name == "schedule":
            body += _section(sections.timeline(results.timeline()), "From one run each.", own, footer, results.folder)
    if tasks:
        note = "The tasks are from one run, and their times are CPU times."
        body += _section(sections.replay(tasks), note, [], footer, results.folder)

    used = {row.method for row in rows} | {method for method, _ in tasks}
    path = results.folder / "report.html"
    path.write_text(
        '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>nqueens scaling study</title>'
        f"<style>{STYLE}</style>\n<h1>nqueens scaling study</h1>\n" + _warnings(warnings)
        + _table([["machine", ""], *([key.replace("_", " "), str(value)] for key, value in machine.items())])
        + _table([["method", ""], *([m["name"], m["summary"]] for m in program.info()["methods"] if m["name"] in used)])
        + "<p>A count is cut into independent tasks, which threads solve. Times are on the wall clock, without the "
        "start of the process. Bars and brackets give the fastest and the slowest run. Every count was checked.</p>\n"
        + body + "</html>\n", encoding="utf-8")
    return path, warnings
