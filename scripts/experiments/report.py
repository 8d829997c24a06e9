"""Draws a folder of results: each plot as PNG and SVG, and one self-contained HTML page."""

import base64
import html
import pathlib
from collections.abc import Iterable

from . import sections
from .results import Results

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70em; margin: 2em auto; padding: 0 1em; color: #222 }
img { max-width: 100%; max-height: 30em }
table { border-collapse: collapse; margin: 1em 0 }
th, td { padding: .15em .9em; border-bottom: 1px solid #ddd; text-align: left }
"""


def _table(rows: list[list[str]]) -> str:
    def line(cells: Iterable[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>\n"
    return "<table>" + line(rows[0], "th") + "".join(line(row, "td") for row in rows[1:]) + "</table>\n"


def draw(results: Results) -> pathlib.Path:
    machine = results.machine()
    by_study = sections.grouped(results.rows(), lambda row: row.study)
    parts = [make(by_study[name], machine["physical_cores"])
             for name, make in sections.TIMED.items() if name in by_study]
    if tasks := results.tasks():
        parts.append(sections.replay(tasks))

    page = (f'<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8"><title>nqueens scaling study</title>'
            f"<style>{STYLE}</style>\n<h1>nqueens scaling study</h1>\n")
    page += _table([["machine", ""], *([key.replace("_", " "), str(value)] for key, value in machine.items())])
    page += "<p>Times are medians, with the range of the repeats. Every count was checked.</p>\n"
    for part in parts:
        title = part.figure.texts[0].get_text()
        part.figure.supxlabel(f"{machine['cpu']}, {machine['physical_cores']} cores, "
                              f"{machine['instruction_sets'].split(',')[0]}", fontsize="small", color="#555555")
        picture = results.folder / f"{part.name}.png"
        part.figure.savefig(picture, dpi=130)
        part.figure.savefig(picture.with_suffix(".svg"))
        page += (f"<h2>{html.escape(title)}</h2>\n<p>{html.escape(part.text)}</p>\n"
                 f'<img alt="{html.escape(title)}" '
                 f'src="data:image/png;base64,{base64.b64encode(picture.read_bytes()).decode()}">\n'
                 + _table(part.table))
    path = results.folder / "report.html"
    path.write_text(page + "</html>\n", encoding="utf-8")
    return path
