"""count, estimate, info and the command line as a whole."""

import json
import os
import pty
import signal

from program import ProgramTest


class Count(ProgramTest):
    def test_standard_output_is_the_answer_alone(self):
        done = self.run_program("count 8")
        self.assertEqual((done.stdout, done.stderr), ("92\n", ""))
        self.assertEqual(self.output("count 8 --unique"), "12\n")
        self.assertEqual(self.output("count 4..6"), "4 2\n5 10\n6 4\n")
        self.assertEqual(self.output("count 010"), "724\n")

    def test_the_smallest_boards_with_every_method(self):
        info = self.json("info")
        for method in info["methods"]:
            for extra in ["", "--unique", "--threads 3 --pin", *(f"--isa {isa}" for isa in info["isas"])]:
                words = f"count 0..3 --method {method['name']} {extra}"
                self.assertEqual(self.output(words), "0 1\n1 1\n2 0\n3 0\n")

    def test_json(self):
        result = self.json("count 8 --unique --method bitboard --threads 2 --split-depth 2")
        self.assertGreater(int(result.pop("nodes")), 0)
        self.assertGreater(result.pop("seconds"), 0)
        self.assertGreater(result.pop("cpu_seconds"), 0)
        self.assertEqual(result, {"n": 8, "count": "92", "unique": "12", "half_turn": "4", "quarter_turn": "0",
                                  "classes": {"1": "0", "2": "0", "4": "1", "8": "11"}, "complete": True,
                                  "resumed": False,
                                  "method": "bitboard", "plan": "rows-v1-depth2", "isa": "portable",
                                  "schedule": "pipeline", "tasks": 21, "threads": 2, "chunks": 21})
        self.assertNotIn("nodes", self.json("count 8 --method color"))

    def test_a_schedules_trace_has_each_task_that_solves(self):
        for schedule, tasks in [("simple --grain 6", 4), ("static", 2), ("tasks", 21)]:
            result = self.json(f"count 8 --unique --split-depth 2 --threads 2 --trace t --schedule {schedule}")
            self.assertEqual((result["unique"], result["schedule"]), ("12", schedule.split()[0]))
            events = json.loads((self.folder / "t").read_text())["traceEvents"]
            self.assertEqual(sum(event["ph"] == "X" for event in events), tasks)

    def test_what_a_schedule_cannot_do_is_refused_in_one_line(self):
        for words, cause in [("auto --journal j", "journal"), ("static --shard 1/2", "a part"),
                             ("tasks --method colour", "colour"), ("simple --plan border-v1", "border-v1"),
                             ("auto --symmetric half", "symmetric"), ("tasks --grain 2", "no grain"),
                             ("pipeline --grain 2", "no grain"), ("auto --grain 0", "--grain"),
                             ("tasks --split-depth 9", "depth"), ("guided", "choose from pipeline")]:
            self.assertRegex(self.run_program(f"count 8 --schedule {words}", status=2).stderr, f"^.*{cause}.*\n$")
        self.assertFalse((self.folder / "j").exists())

    def test_symmetric_solutions(self):
        """OEIS A032522 and A033148."""
        self.assertEqual(self.output("count 12..13 --symmetric half"), "12 80\n13 136\n")
        self.assertEqual(self.output("count 32 --symmetric Quarter"), "406784\n")
        self.assertEqual(self.output("count 62..63 --symmetric quarter"), "62 0\n63 0\n")
        self.assertEqual(self.output("list 62 --symmetric quarter"), "")
        self.assertEqual(self.output("verify", stdin=self.output("list 20 --symmetric quarter")), "480\n")
        self.assertEqual(len(self.output("list 12 --symmetric half --unique --format columns").splitlines()), 22)
        result = self.json("count 12 --symmetric half --unique")
        self.assertEqual((result["symmetric"], result["unique"], result["plan"]), ("half", "22", "symmetric-v1"))
        self.assertEqual(self.json("estimate 12 --symmetric half")["plan"], "symmetric-v1")
        self.assert_refused("count 8 --symmetric third", "half or quarter")
        self.assert_refused("count 8 --symmetric half --method colour", "symmetric")
        self.assert_refused("count 65 --symmetric half", "64")

    def test_every_plan_by_its_name(self):
        for plan in self.json("info")["plans"]:
            name = plan["name"].replace("D", "2")
            result = self.json(f"count 9 --plan {name}")
            self.assertEqual((result["count"], result["plan"]), ("352", name))
            self.assertIn(plan["name"], self.output("info"))
        self.assertEqual(self.json("estimate 9 --plan fewest-v1")["plan"], "fewest-v1")

    def test_parts_add_up_and_say_that_they_are_parts(self):
        for how in ["9 --plan colour-v1", "17 --plan colour-v2", "17 --plan colour-v3", "9 --plan border-v1",
                    "9 --plan rows-v1-depth2 --method scan"]:
            whole = self.json(f"count {how}")
            parts = [self.json(f"count {how} --chunks {c}") for c in ["0,2", f"1,3..{whole['chunks'] - 1}"]]
            self.assertEqual(sum(int(part["count"]) for part in parts), 352 if whole["n"] == 9 else 95815104)
            self.assertFalse(any(part["complete"] for part in parts))
        self.assertIn("a part", self.run_program("count 9 --shard 1/2").stderr)

    def test_a_shard_takes_the_plan_of_the_whole_count(self):
        for words in ["8", "12", "18", "18 --plan fastest", "17 --place a1", "17 --method colour"]:
            self.assertEqual(self.json(f"count {words} --shard 1/64")["plan"], self.json(f"count {words}")["plan"])

    def test_chunks_need_their_plan(self):
        for words in ["", "--plan auto", "--method colour", "--journal j"]:
            self.assert_refused("count 18 --chunks 0 " + words, "--plan", "colour-v3, colour-v2, colour-v1")
        self.output("count 18 --plan colour-v1 --chunks 0 --journal j")
        done = self.run_program("count 18 --chunks 0..1 --journal j --json")
        self.assertIn('"resumed":true,"method":"colour","plan":"colour-v1"', done.stdout)
        self.assertEqual(done.stderr.count("the faster colour-v3"), 1)

    def test_a_range_is_refused_with_the_memory_that_all_of_it_needs(self):
        self.assert_refused("count 8..24 --memory 20M", self.run_program("count 24 --memory 20M", 2).stderr.strip())

    def test_bad_input_gets_one_line(self):
        for n in ["-1", "33", "8.5", "abc", "", "1" * 30, "4..33", "8\n9"]:
            self.assert_refused(["count", n], "from 0 to 32")
        for words, part in {
            "": "choose from count",
            "cuont 8": "unknown command 'cuont'",
            "count": "give the board's size",
            "count 8 9": "unexpected argument '9'",
            "count 8 --fast": "unexpected argument '--fast'",
            "audit j --method batch": "unexpected argument '--method'",
            "verify --format json file": "unexpected argument '--format'",
            "status --jsno": "unexpected argument '--jsno'",
            "verify a b": "unexpected argument 'b'",
            "count 8 --plan best": "border-v1",
            "count 8 --plan border-v1 --method scan": "leave the method out",
            "count 8 --threads": "--threads",
            "count 9..4": "write 4..9",
            "count 8 --threads 0": "from 1 to",
            "count 8 --split-depth 9": "from 0 to n = 8",
            "count 32 --split-depth 20": "smaller depth",
            "count 8 --method magic": "bitboard",
            "count 8 --isa mmx": "portable",
            "count 20..31 --method colour": "up to 30",
            "count 24 --memory 20M": "needs at least",
            "count 8 --memory lots": "such as 500M",
            "count 8 --shard 0/4": "from 1 to 4",
            "count 8 --shard 1/2 --unique": "merge --unique",
            "count 20 --plan colour-v1 --chunks 4096": "from 0 to 4095",
            "count 4..6 --journal j": "a range",
            "count 8 --trace j --journal ./j": "overwrite",
        }.items():
            self.assert_refused(words, part)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_instruction_set_that_the_cpu_lacks(self):
        lacking = "avx2" if "neon" in self.json("info")["isas"] else "neon"
        self.assert_refused(f"count 8 --isa {lacking}", "lacks")

    def test_a_full_disk_is_an_error(self):
        for words in ["count 8", "list 8", "list 8 --format svg", "info", "--help", "--version", "verify"]:
            with open("/dev/full", "w") as full:
                self.assertIn("No space left", self.run_program(words, status=1, stdout=full).stderr)

    def test_help_and_version(self):
        self.assertIn("nqueens count 16", self.output("--help"))
        self.assertIn("--journal", self.output("count --help"))
        self.assertRegex(self.output("--version"), r"^nqueens \d+\.\d+\.\d+\n$")
        self.assertIn("bitboard", self.output("info"))

    def test_trace_has_each_piece_once_and_no_overlap(self):
        self.output("count 10 --split-depth 2 --threads 2 --trace t.json")
        events = json.loads((self.folder / "t.json").read_text())["traceEvents"]
        tasks = sorted((e for e in events if e["ph"] == "X"), key=lambda e: (e["tid"], e["ts"]))
        self.assertEqual(sorted(task["args"]["piece"] for task in tasks), list(range(36)))
        for a, b in zip(tasks, tasks[1:]):
            self.assertTrue(a["tid"] != b["tid"] or a["ts"] + a["dur"] <= b["ts"] + 1e-6)

    def test_trace_has_each_shared_list_built_once_and_all_the_cpu_time(self):
        result = self.json("count 17 --threads 3 --trace t.json")
        events = json.loads((self.folder / "t.json").read_text())["traceEvents"]
        tasks = [event["args"] for event in events if event["ph"] == "X"]
        builds = [build for task in tasks for build in task.get("builds", {}).items()]
        steps = [step for own in [*(task["steps"] for task in tasks), *(own for _, own in builds)] for step in own]
        self.assertEqual(sorted(int(value) for value, _ in builds), sorted({v for step in steps for v in step[1:]}))
        self.assertTrue(0.5 < sum(step[0] for step in steps) / 1e6 / result["cpu_seconds"] < 1)

    def test_estimate(self):
        estimate = self.json("estimate 12")
        self.assertLess(estimate["seconds_low"], estimate["seconds"])
        self.assertLess(estimate["seconds"], estimate["seconds_high"])
        shared = self.json("estimate 17 --seconds 1 --shards 4")
        self.assertAlmostEqual(shared["shard_seconds"] / shared["seconds"], 0.27, delta=0.03)
        self.assertLess(shared["longest_piece_seconds"], shared["shard_seconds"])
        self.assertLess(0, shared["list_core_hours"])
        self.assertIn("--shard I/4 --plan colour-v3", self.output("estimate 17 --seconds 1 --shards 4"))
        self.assertIsNone(self.json("estimate 28 --seconds 1")["seconds_high"])
        self.assert_refused("estimate 12 --seconds 0", "--seconds")
        self.assertIn("core-hours", self.output("estimate 2"))

    def test_the_fast_method_ends_at_30(self):
        self.assertIn("the fast method ends at n = 30", self.run_program("estimate 31 --seconds 1").stderr)
        self.assertIn("the fast method ends at n = 30", self.start("count 31").stderr.readline())

    def test_progress_lines(self):
        process = self.start("count 23 --progress")
        self.assertRegex(process.stderr.readline(), r"% in .* s")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)

    def test_a_terminal_gets_a_bar(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.start("count 22 --journal j", stderr=terminal)
        self.assertRegex(os.read(screen, 1000).decode(), r"^\[[#-]{20}\] .*%")
