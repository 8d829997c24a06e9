"""The command line of scripts/scaling."""

import argparse
import datetime
import pathlib
import platform
import shlex
import sys
from typing import Any, NoReturn

from . import program, report
from .results import Results
from .studies import Settings, Studies, show

STUDIES = ["strong", "weak", "depth", "schedule", "growth", "ladder", "replay"]
LARGEST_CHECKED = 28  # the last n with a published count


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"scaling: {message}; see --help\n")


def make_parser() -> Parser:
    parser = Parser(prog="scripts/scaling", description="Runs scaling studies, and draws plots and a report.",
                    epilog="example: scripts/scaling strong --n 19 --methods colour --threads 1,2,4 --pin")
    add = parser.add_argument
    add("studies", nargs="*", metavar="STUDY", help=f"any of {', '.join(STUDIES)} (default: all)")
    add("--quick", action="store_true", help="small sizes and two repeats: under 30 seconds")
    add("--out", type=pathlib.Path, metavar="DIR", help="for the results (default: scaling-results/DATE-TIME)")
    add("--redraw", type=pathlib.Path, metavar="DIR", help="draw the results in DIR again, without running")
    add("--n", metavar="N", help="the board's size, or growth's largest (default: to suit each method)")
    add("--methods", metavar="LIST", help="such as bitboard,colour")
    add("--threads", metavar="LIST", help="such as 1,2,4,8; 1 is always included")
    add("--repeats", metavar="K", help="how often to time each count")
    add("--pin", action="store_true", help="bind threads to cores, physical ones first")
    return parser


def default_threads(info: Any) -> set[int]:
    """Doubles up to the cores. A small machine also gets twice as many, to show what that does."""
    cores = info["usable_cores"]
    doubling = {2 ** i for i in range(cores.bit_length())}
    return doubling | {cores, min(cores, info["physical_cores"])} | ({2 * cores} if cores < 4 else set())


def make_settings(parser: Parser, options: argparse.Namespace, info: Any) -> Settings:
    def number(text: str, name: str, least: int, most: int) -> int:
        if not text.strip().isdecimal() or not least <= int(text) <= most:
            parser.error(f"{name} takes whole numbers from {least} to {most}, not {text!r}")
        return int(text)

    def names(typed: list[str], what: str, known: list[str]) -> list[str]:
        for name in typed:
            if name not in known:
                parser.error(f"unknown {what} {name!r}; choose from {', '.join(known)}")
        return list(dict.fromkeys(typed))

    options.studies = names(options.studies, "study", STUDIES)
    # A shared count then lasts up to about two seconds on all cores, however many they are.
    cores = info["usable_cores"]
    shared = 0.2 * min(4, (cores / 2) ** 0.5) if options.quick else max(2.5, 2 * cores - 1.5)
    settings = Settings(info, seconds=0.08 if options.quick else 1.0, shared_seconds=shared,
                        repeats=2 if options.quick else 5 if cores <= 8 else 3,
                        threads=sorted(default_threads(info)), n=None, methods=None, pin=options.pin)
    if options.repeats is not None:
        settings.repeats = number(options.repeats, "--repeats", 1, 1000)
    if options.n is not None:
        settings.n = number(options.n, "--n", 4, LARGEST_CHECKED)
    if options.threads is not None:
        settings.threads = sorted({1, *(number(t, "--threads", 1, 4096) for t in options.threads.split(","))})
    if options.methods is not None:
        typed = options.methods.lower().replace("color", "colour").replace(" ", "").split(",")
        settings.methods = names(typed, "method", [method["name"] for method in info["methods"]])
        rows = [settings.method(name) for name in settings.methods]
        for study in ["depth", "schedule"]:
            if study in options.studies and not any(row["takes_split_depth"] for row in rows):
                parser.error(f"the {study} study needs a method that goes row by row, such as bitboard")
        if "ladder" in options.studies and sum(len(info["isas"]) if row["uses_isa"] else 1 for row in rows) < 2:
            parser.error("the ladder needs two rungs; name more methods")
    return settings


def describe_machine(info: Any) -> dict[str, Any]:
    return {
        "cpu": info["cpu"],
        "instruction_sets": ", ".join(info["isas"]),
        "usable_cores": info["usable_cores"],
        "physical_cores": info["physical_cores"],
        "threads_per_core": round(info["logical_cores"] / info["physical_cores"], 2),
        "numa_nodes": info["numa_nodes"],
        "memory_gib": round(info["memory"] / 2 ** 30, 1),
        "system": platform.platform(),
        "build": f"nqueens {info['version']}, {info['build']}",
        "date": datetime.datetime.now().astimezone().isoformat(timespec="seconds"),
        "command": shlex.join(["scripts/scaling", *sys.argv[1:]]),
    }


def draw(results: Results) -> None:
    page, warnings = report.draw(results)
    for warning in warnings:
        print(f"scaling: warning: {warning}", file=sys.stderr)
    print(page)


def main() -> int:
    parser = make_parser()
    options = parser.parse_intermixed_args()
    if options.redraw:
        if any(value for name, value in vars(options).items() if name != "redraw"):
            parser.error("--redraw runs nothing, so it takes no other option")
        if not Results(options.redraw).exist():
            parser.error(f"{options.redraw} has no runs.csv")
        draw(Results(options.redraw))
        return 0

    info = program.info()
    settings = make_settings(parser, options, info)
    results = Results(options.out or pathlib.Path(f"scaling-results/{datetime.datetime.now():%Y%m%d-%H%M%S}"))
    if results.exist():
        parser.error(f"{results.folder} already holds results; name another --out, or use --redraw")
    chosen = options.studies or STUDIES
    results.begin({**describe_machine(info), "repeats": settings.repeats, "unfinished": chosen})
    studies = Studies(settings, results)
    try:
        for name in chosen:
            getattr(studies, name)()
            results.finish(name)
    except KeyboardInterrupt:
        show(f"interrupted; draw the rows so far with --redraw {results.folder}\n")
        return 130
    show("drawing\n" if sys.stderr.isatty() else "drawing")
    draw(results)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (program.Failure, OSError) as error:
        sys.exit(f"scaling: {error}")
