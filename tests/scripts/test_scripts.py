"""Each script at a tiny size. CI runs these, since they need more packages than scripts/test installs."""

import collections
import csv
import json
import pathlib
import shutil
import subprocess
import tempfile
import unittest

SCRIPTS = pathlib.Path(__file__).resolve().parents[2] / "scripts"


class Scripts(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def script(self, line, status=0, scripts=SCRIPTS, **options):
        name, *words = line.split()
        done = subprocess.run([scripts / name, *words], cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_run_passes_its_streams_on(self):
        self.assertEqual(self.script("run verify", input="2 4 1 3\n").stdout, "1\n")
        self.script("run count 33", status=2)

    def test_setup_without_apt_says_what_to_install(self):
        copy = self.folder / "scripts"
        shutil.copytree(SCRIPTS, copy)
        for tool in ["bash", "dirname", "readlink", "mkdir", "mktemp", "rm"]:
            (self.folder / tool).symlink_to(shutil.which(tool))
        done = self.script("run count 8", status=1, scripts=copy, env={"PATH": str(self.folder)})
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, r"apt-get install cmake g\+\+ .*libtbb-dev")

    def test_bench(self):
        done = self.script("bench --benchmark_min_time=0 --benchmark_format=json "
                           "--benchmark_filter=count/.*n:11|^colour|list/json/|threads/fewest|depth/scan")
        runs = json.loads(done.stdout)["benchmarks"]
        self.assertEqual({run["name"].split("/")[0] for run in runs}, {"count", "colour", "list", "threads", "depth"})
        self.assertFalse(any(run.get("error_occurred") for run in runs))

    def test_bench_takes_other_sizes_and_units(self):
        done = self.script("bench --benchmark_min_time=0 --benchmark_format=json --benchmark_time_unit=us --sizes=5,7 "
                           "--benchmark_filter=count/scan|list/json/.*threads:1/")
        runs = json.loads(done.stdout)["benchmarks"]
        self.assertEqual([(run["name"].split("/")[2], run["time_unit"]) for run in runs],
                         2 * [("n:5", "us"), ("n:7", "us")])
        self.script("bench --sizes=40", status=2)

    def test_families(self):
        for plan in ["colour-v1", "colour-v2", "colour-v3"]:
            lines = self.script(f"families 17 --plan {plan}").stdout.splitlines()
            *families, total = (line.split() for line in lines[2:])
            self.assertEqual([row[0] for row in families[:3]], ["9", "10", "11"])
            self.assertAlmostEqual(sum(float(row[4]) for row in families) / float(total[4]), 1, places=2)

    def test_scaling_runs_and_redraws(self):
        self.script("scaling --n 9 --repeats 2 --threads 2,3 --pin --out r")
        with open(self.folder / "r/runs.csv") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual({row["study"] for row in rows},
                         {"strong", "weak", "depth", "schedule", "grain", "growth", "ladder", "replay"})
        self.assertEqual({row["count"] for row in rows if row["study"] == "strong"}, {"352"})
        page = self.folder / "r/report.html"
        first = page.read_text()
        self.assertEqual(first.count("<picture>"), 9)
        for part in ["SIMULATED", "median of 2 runs", "0 (no mirror)", "three bit masks", "Raise --n"]:
            self.assertIn(part, first)
        self.assertEqual(first.count("Raise --n"), 1)
        self.assertNotIn("cut short", first)
        page.unlink()
        self.script("scaling --redraw r")
        self.assertEqual(page.read_text(), first)
        self.assertIn("already holds", self.script("scaling --out r", status=2).stderr)

    def test_the_schedule_study_traces_the_real_schedules(self):
        self.script("scaling schedule --n 8 --repeats 1 --threads 1 --out r")
        with open(self.folder / "r/timeline.csv") as file:
            tasks = collections.Counter(row["schedule"] for row in csv.DictReader(file))
        # Four first queens, with 6, 5, 5 and 5 squares left in the second row.
        self.assertEqual([tasks[name] for name in ["static", "simple", "tasks", "pipeline"]], [1, 21, 21, 21])

    def test_scaling_compares_programs_and_folders(self):
        self.script("setup scaling")
        for name in ["a", "<b>$x$"]:
            (self.folder / name).symlink_to(SCRIPTS.parent / "build/nqueens")
        words = "strong --n 10 --threads 2 --repeats 2 --isa portable --plan colour-v1"
        self.script(f"scaling {words} --program a --program <b>$x$ --out r")
        with open(self.folder / "r/runs.csv") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual("".join(row["source"][0] for row in rows), "a<a<<a<a")
        self.assertEqual({(row["plan"], row["isa"], row["build"][:7]) for row in rows},
                         {("colour-v1", "portable", "nqueens")})
        self.assertIn("&lt;b&gt;$x$ against a", (self.folder / "r/report.html").read_text())

        self.script(f"scaling {words} --out s")
        shutil.copytree(self.folder / "s", self.folder / "t")
        for name, times in [("s", [2, 2.2]), ("t", [1, 1.1])]:
            runs = self.folder / name / "runs.csv"
            runs.write_text(runs.read_text().splitlines()[0] + "\n" + "".join(
                f"strong,batch,portable,8,1,,,0,{time},{time},92,,,a\n" for time in times) + "strong,batch,por")
        self.assertIn("may be cut off", self.script("scaling --compare s t --out both").stderr)
        # Each side's mean logarithm has the error ln(1.1) / 2, and Student's t for 2 degrees of freedom is 4.3.
        self.assertIn("<td>2.00</td><td>1.50 to 2.67</td>", (self.folder / "both/report.html").read_text())

    def test_scaling_warns_of_a_busy_machine_and_of_a_study_cut_short(self):
        self.script("scaling strong --n 8 --methods batch --repeats 1 --threads 2 --out r")
        runs, machine = self.folder / "r/runs.csv", self.folder / "r/machine.json"

        def redrawn(seconds_on_two, **changes):
            heading = runs.read_text().splitlines()[0]
            runs.write_text(f"{heading}\nstrong,batch,portable,8,1,,,0,1.0,1.0,92,,,a\n"
                            f"strong,batch,portable,8,2,,,0,{seconds_on_two},1.0,92,,,b\n")
            machine.write_text(json.dumps({**json.loads(machine.read_text()), "usable_cores": 2, "physical_cores": 2,
                                           **changes}))
            return self.script("scaling --redraw r").stderr, (self.folder / "r/report.html").read_text()

        said, page = redrawn(0.52)
        self.assertNotIn("warning", said)
        self.assertIn("4.00%", page)
        for text in redrawn(1.03):
            self.assertIn("batch on 2 threads used 0.97 of 2 cores", text)
            self.assertNotIn("106.00%", text)
        with open(runs, "a") as file:
            file.write("growth,batch,portable,8,1,,,0,1.0,1.0,92,,,c\ngrowth,batch,portable,9,1,,,0,0.1,0.03,352,,,d\n")
        self.assertRegex(self.script("scaling --redraw r").stderr, r"^[^\n]*In strong, growth, .* used 0.30 [^\n]*\n$")
        for text in redrawn(0.52, unfinished=["strong", "weak"]):
            self.assertIn("cut short: strong has fewer runs than planned, weak has no results", text)

    def test_scaling_refuses_wrong_options_before_it_runs(self):
        self.script("setup scaling")
        for words in ["fast", "--n 99", "--threads 0", "--threads a", "--methods magic", "--repeats 0",
                      "depth --methods colour", "--redraw nowhere", "--isa mmx", "--plan none", "--program none",
                      "depth --plan border-v1", "--plan border-v1 --methods scan", "--compare a b --out c"]:
            self.assertEqual(self.script("scaling " + words, status=2).stderr.count("\n"), 1)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_finding(self):
        done = self.script("finding completion:70:50 blocked:10:60 diagonals:10 --boards 8")
        self.assertRegex(done.stdout, r"completion:70:50\n  nqueens: 8 found")
        self.assertRegex(done.stdout, r"diagonals:10\n  nqueens: \d found.* \d none")
        self.script("finding diagonals", status=2)

    def test_rehearse(self):
        self.assertIn("\n4968057848\n", self.script("rehearse 19 r").stdout)
        self.assertIn("4 of the 32 chunks", (self.folder / "r/q19.html").read_text())
