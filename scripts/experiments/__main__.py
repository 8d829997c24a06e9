"""The command line of scripts/scaling."""

import argparse
import datetime
import pathlib
import platform
import re
import shlex
import shutil
import sys
from typing import Any, NoReturn

from . import program
from .program import Program
from .results import Results
from .studies import Settings, Studies, show

STUDIES = ["strong", "weak", "depth", "schedule", "grain", "growth", "ladder", "replay"]
ROW_STUDIES = ["depth", "schedule", "grain"]  # These choose their own split of the rows.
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
    add("--isa", metavar="I", help="the instruction set, such as portable (default: the best)")
    add("--plan", metavar="NAME", help="the plan, such as colour-v2, for the methods that can solve it")
    add("--program", action="append", metavar="FILE", help="a build to time in place of this one; repeat it to compare")
    add("--compare", nargs="+", type=pathlib.Path, metavar="DIR", help="draw these results side by side, into --out")
    return parser


def default_threads(info: Any) -> set[int]:
    """Doubles up to the cores. A small machine also gets twice as many, to show what that does."""
    cores = info["usable_cores"]
    doubling = {2 ** i for i in range(cores.bit_length())}
    return doubling | {cores, min(cores, info["physical_cores"])} | ({2 * cores} if cores < 4 else set())


def make_settings(parser: Parser, options: argparse.Namespace, programs: list[Program]) -> Settings:
    info = programs[0].info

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
    settings = Settings(programs, seconds=0.08 if options.quick else 1.0, shared_seconds=shared,
                        repeats=2 if options.quick else 5 if cores <= 8 else 3,
                        threads=sorted(default_threads(info)), n=None, methods=None, pin=options.pin)
    if options.repeats is not None:
        settings.repeats = number(options.repeats, "--repeats", 1, 1000)
    if options.n is not None:
        settings.n = number(options.n, "--n", 4, LARGEST_CHECKED)
    if options.threads is not None:
        settings.threads = sorted({1, *(number(t, "--threads", 1, 4096) for t in options.threads.split(","))})
    if options.isa is not None and options.isa.lower() != "auto":
        for each in programs:
            settings.isa = names([options.isa.lower()], "instruction set", each.info["isas"])[0]
    known = [method["name"] for method in info["methods"]]
    if options.plan is not None and options.plan.lower() not in ("auto", "fastest"):
        settings.plan = options.plan.lower()
        plans = {plan["name"]: plan["methods"] for plan in info["plans"]}
        known = plans[names([re.sub(r"(?<=depth)\d+$", "D", options.plan.lower())], "plan", list(plans))[0]]
        settings.methods = known[:1]
    if options.methods is not None:
        typed = options.methods.lower().replace("color", "colour").replace(" ", "").split(",")
        settings.methods = names(typed, "method" + (" for that plan:" if settings.plan else ""), known)

    obstacles = {study: obstacle(study, settings) for study in options.studies or STUDIES}
    for study in options.studies:
        if obstacles[study]:
            parser.error(f"the {study} study {obstacles[study]}")
    options.studies = [study for study, reason in obstacles.items() if not reason]
    return settings


def obstacle(study: str, settings: Settings) -> str | None:
    """Why a study cannot run. One that was not named is then left out."""
    methods = [settings.method(name) for name in settings.methods or ["bitboard", "batch"]]
    sets = 1 if settings.isa else len(settings.info["isas"])
    if study in ROW_STUDIES and settings.plan:
        return "chooses its own plans"
    if study in ROW_STUDIES and not any(method["takes_split_depth"] for method in methods):
        return "needs a method that goes row by row, such as bitboard"
    if study in ("schedule", "grain") and not any("--schedule" in each.options for each in settings.programs):
        return "needs a program that has --schedule"
    if study == "ladder" and sum(sets if method["uses_isa"] else 1 for method in methods) < 2:
        return "needs two rungs; name more methods"
    return None


def find_programs(parser: Parser, typed: list[str]) -> list[Program]:
    """A program that is named twice shows the machine's noise."""
    programs = []
    for i, name in enumerate(typed):
        path = shutil.which(f"./{name}") or shutil.which(name)
        if path is None:
            parser.error(f"--program {name} is no program")
        programs.append(Program(pathlib.Path(path).absolute(), name if name not in typed[:i] else f"{name} #{i + 1}"))
    return programs or [Program()]


def describe_machine(programs: list[Program]) -> dict[str, Any]:
    info = programs[0].info
    return {
        "cpu": info["cpu"],
        "instruction_sets": ", ".join(info["isas"]),
        "usable_cores": info["usable_cores"],
        "physical_cores": info["physical_cores"],
        "threads_per_core": round(info["logical_cores"] / info["physical_cores"], 2),
        "numa_nodes": info["numa_nodes"],
        "memory_gib": round(info["memory"] / 2 ** 30, 1),
        "system": platform.platform(),
        "build": "; ".join(f"{each.label}: {each.build()}" if each.label else each.build() for each in programs),
        "date": datetime.datetime.now().astimezone().isoformat(timespec="seconds"),
        "command": shlex.join(["scripts/scaling", *sys.argv[1:]]),
    }


def draw(folders: list[pathlib.Path], out: pathlib.Path) -> None:
    from . import report  # It takes a second to load, in which Ctrl-C must be caught too.

    page, warnings = report.draw([Results(folder) for folder in folders], out)
    for warning in warnings:
        print(f"scaling: warning: {warning}", file=sys.stderr)
    print(page)


def draw_only(parser: Parser, options: argparse.Namespace) -> None:
    mode, allowed = ("--redraw", ["redraw"]) if options.redraw else ("--compare", ["compare", "out"])
    if any(value for name, value in vars(options).items() if name not in allowed):
        parser.error(f"{mode} runs nothing, so it takes no other option{'' if options.redraw else ' than --out'}")
    folders = options.compare or [options.redraw]
    for folder in folders:
        if not Results(folder).exist():
            parser.error(f"{folder} has no runs.csv")
    if options.compare and (len({folder.resolve() for folder in folders}) < max(2, len(folders)) or not options.out):
        parser.error("--compare needs two or more different folders, and --out")
    if options.compare and Results(options.out).exist():
        parser.error(f"{options.out} already holds results; name another --out")
    draw(folders, options.out or options.redraw)


def main() -> int:
    parser = make_parser()
    options = parser.parse_intermixed_args()
    if options.redraw or options.compare:
        draw_only(parser, options)
        return 0

    settings = make_settings(parser, options, find_programs(parser, options.program or []))
    results = Results(options.out or pathlib.Path(f"scaling-results/{datetime.datetime.now():%Y%m%d-%H%M%S}"))
    if results.exist():
        parser.error(f"{results.folder} already holds results; name another --out, or use --redraw")
    results.begin({**describe_machine(settings.programs), "repeats": settings.repeats, "unfinished": options.studies})
    studies = Studies(settings, results)
    try:
        for name in options.studies:
            getattr(studies, name)()
            results.finish(name)
        show("drawing\n" if sys.stderr.isatty() else "drawing")
        draw([results.folder], results.folder)
    except KeyboardInterrupt:
        show(f"interrupted; draw the rows so far with --redraw {results.folder}\n")
        return 130
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (program.Failure, OSError) as error:
        sys.exit(f"scaling: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
