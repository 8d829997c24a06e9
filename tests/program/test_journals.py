"""Journals under faults, and status, merge and audit."""

import fcntl
import json
import random
import resource
import signal
import time

from program import ROOT, ProgramTest, sealed


def with_sum_raised(lines, index, amount):
    record = json.loads(lines[index])
    record["sum"] = str(int(record["sum"]) + amount)
    return "".join([*lines[:index], sealed(json.loads(lines[0]), record), *lines[index + 1:]]), record["chunk"]


class Resuming(ProgramTest):
    def test_killed_at_random_moments(self):
        moments = random.Random(1)
        for plan, chunks in [("colour-v1", 4096), ("colour-v3", 16)]:
            words = f"count 18 --plan {plan} --journal {plan}"
            for lines in sorted(moments.sample(range(chunks // 2), 6)):
                process = self.start(f"{words} --threads {moments.randint(1, 3)}")
                self.wait_for_records(plan, lines)
                process.kill()
                process.wait()
            self.assertEqual(self.output(words), "666090624\n")
            self.assertEqual(len(self.records(plan)), chunks)

    def test_signals_stop_it_and_keep_its_chunks(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGUSR1]:
            before = len(self.records("j"))
            process = self.start("count 20 --journal j")
            self.wait_for_records("j", before + 2)
            process.send_signal(number)
            out, errors = process.communicate()
            self.assertEqual((process.returncode, out), (128 + number, ""))
            self.assertRegex(errors, f"{len(self.records('j'))} chunks? saved in 'j'.*; run the same command")

    def test_a_chunk_that_outlasts_every_run_finishes(self):
        for number in [signal.SIGTERM, signal.SIGKILL]:
            name = number.name
            for run in range(200):
                process = self.start(f"count 22 --plan colour-v3 --chunks 200 --journal {name} --threads {1 + run % 3}")
                portions = len(self.records(name, "portion_of"))
                while process.poll() is None and len(self.records(name, "portion_of")) == portions:
                    time.sleep(0.002)
                process.send_signal(number)
                if process.wait() == 0:
                    break
            self.assertGreater(run, 0)
            self.assertEqual(process.stdout.read(), "754189208\n")  # as release 1.2.0 gives it

    def test_resumes_by_the_journals_own_plan(self):
        self.output("count 10 --journal j --method scan --plan rows-v1-depth2 --chunks 0..9")
        result = self.json("count 10 --journal j --unique --isa portable")
        self.assertEqual((result["count"], result["unique"], result["chunks"]), ("724", "92", 36))
        finished = self.lines("j")
        self.assertEqual(self.output("count 10 --journal j"), "724\n")
        self.assertEqual(self.lines("j"), finished)

    def test_takes_another_method_for_the_journals_plan(self):
        self.output("count 10 --journal j --plan rows-v1-depth2 --chunks 0..9")
        result = self.json("count 10 --journal j --method scan")
        self.assertEqual((result["count"], result["method"], result["plan"]), ("724", "scan", "rows-v1-depth2"))
        self.assert_refused("count 10 --journal j --plan border-v1", "another plan")
        self.assert_refused("count 10 --journal j --split-depth 3", "another plan")

    def test_journals_of_the_releases_resume(self):
        for name, words, total in [("colour-even", "14", 365596), ("colour-odd", "15", 2279184),
                                   ("border", "12", 14200), ("rows", "12", 14200),
                                   ("rows-placed", "12 --place c5", 1148), ("fewest", "12 --place c5", 1148),
                                   ("colour-v3", "20", 39029188884), ("colour-board", "16 --place c5", 974356),
                                   ("symmetric", "20 --symmetric half", 144620), ("settled", "7", 40),
                                   ("colour-v3-portion", "24 --chunks 900", 798322932)]:
            kept = (ROOT / f"tests/released/{name}.journal").read_text()
            (self.folder / name).write_text(kept)
            done = self.run_program(f"count {words} --journal {name}")
            self.assertEqual(done.stdout, f"{total}\n")
            chunks = sum(line.startswith('{"chunk":') for line in kept.splitlines())
            self.assertIn(f"holds {chunks} of", done.stderr)
            if "--chunks" not in words:
                self.assertEqual(self.output(f"merge {name}"), f"{total}\n")
            self.assertTrue((self.folder / name).read_text().startswith(kept))

    def test_a_released_audit_of_pnqueens_is_cited(self):
        (self.folder / "j").write_text((ROOT / "tests/released/colour-v3.journal").read_text())
        self.output("count 20 --journal j")
        audits = ROOT / "tests/released/row-sets.journal"
        self.assertIn("1 of 1 recount", self.output(["merge", "j", "--cite", str(audits), "--report", "-"]))

    def test_many_damaged_lines_get_a_few_lines(self):
        self.output("count 10 --journal j")
        with open(self.folder / "j", "a") as journal:
            journal.write("damaged\n" * 800_000)
        errors = self.run_program("status j").stderr.splitlines()
        self.assertEqual(len(errors), 11)
        self.assertIn("799990 more", errors[-1])

    def test_a_damaged_line_is_reported_and_redone(self):
        self.output("count 10 --method batch --journal j")
        lines = self.lines("j")
        lines[4] = lines[4].replace('"sum":"', '"sum":"9')
        (self.folder / "j").write_text("".join(lines), newline="\r\n")
        done = self.run_program("count 10 --journal j")
        self.assertEqual(done.stdout, "724\n")
        self.assertIn("line 5 is damaged", done.stderr)

    def test_a_draft_that_is_all_that_a_crash_left_is_taken_up(self):
        self.output("count 12 --shard 1/2 --journal j")
        (self.folder / "link").symlink_to("j")
        for name in ["j", "link"]:
            kept = self.lines("j")
            (self.folder / "j").rename(self.folder / ".j.nqueens-draft")
            self.assertIn("the journal holds", self.run_program(f"count 12 --shard 1/2 --journal {name}").stderr)
            self.assertEqual(self.lines("j"), kept)

    def test_a_full_disk_leaves_it_usable(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
        done = self.run_program("count 12 --method batch --journal j", status=1, preexec_fn=limit)
        self.assertEqual(done.stdout, "")
        self.assertIn("cannot write to 'j'", done.stderr)
        self.assertEqual(self.output("count 12 --journal j"), "14200\n")

    def test_other_files_are_refused_and_untouched(self):
        self.output("count 9 --journal j")
        ours = "".join(self.lines("j"))
        for words, text, part in [
            ("count 10", ours, "another problem"),
            ("count 9 --place a1", ours, "another problem"),
            ("count 9 --symmetric half", ours, "another problem"),
            ("count 9 --method colour", ours, "another plan"),
            ("count 9", ours.replace('"version":3', '"version":4'), "newer nqueens"),
            ("count 9", ours.replace('"n":9', '"n":8'), "header"),
            ("count 9", "my notes", "not an nqueens journal"),
        ]:
            (self.folder / "j").write_text(text)
            self.assert_refused(words + " --journal j", part)
            self.assertEqual((self.folder / "j").read_text(), text)

    def test_no_output_file_replaces_a_journal(self):
        self.output("count 9 --journal j")
        self.output("count 8 --journal other")
        lines = self.lines("j")
        (self.folder / "link").symlink_to("j")
        for kept in ["".join(lines), "\ufeff" + "".join(lines), "".join(lines[1:]), lines[0][:40]]:
            (self.folder / "j").write_text(kept)
            for words in ["count 12 --trace j", "count 4..6 --trace link", "merge other --report j"]:
                self.assert_refused(words, "would overwrite the journal")
            self.assertEqual((self.folder / "j").read_text(), kept)
        for words in ["count 12 --trace t", "count 4 --trace t", "merge other --report t", "merge other --report t"]:
            self.output(words)
        with open(self.folder / "begun", "w") as begun:  # as a count holds it before it has written the header
            fcntl.flock(begun, fcntl.LOCK_EX)
            self.assert_refused("count 8 --trace begun", "in use")

    def test_a_running_jobs_journal_can_be_read_but_not_shared(self):
        self.start("count 22 --journal j")
        self.wait_for_records("j", 1, "start")
        self.assert_refused("count 22 --journal j", "in use")
        self.assertRegex(self.output("status j"), r"done: +\d+ of 256 chunks.*\nleft: +--plan colour-v3 --chunks .*255")


class Merging(ProgramTest):
    def test_shards_merge_to_the_whole(self):
        for method, shards in [("colour", 1), ("colour", 3), ("colour", 8), ("batch", 5), ("fewest", 2)]:
            names = [f"{method}{i}of{shards}" for i in range(1, shards + 1)]
            for i, name in enumerate(names, 1):
                self.output(f"count 13 --method {method} --shard {i}/{shards} --journal {name}")
            self.assertEqual(self.output(["merge", *names, names[0]]), "73712\n")
            self.assertEqual(self.output(["merge", *names, "--unique"]), "9233\n")
        self.assert_refused("merge colour1of1 batch1of5", "different counts")

    def test_missing_chunks_are_named_for_count_to_take(self):
        for n, plan, total in [(12, "border-v1", 14200), (17, "auto", 95815104)]:
            self.output(f"count {n} --plan {plan} --shard 1/2 --journal a{n}")
            done = self.run_program(f"merge a{n}", status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn("resubmit shard 2 of 2\n", done.stderr)
            self.output(f"count {n} --journal b{n} " + done.stderr[done.stderr.index("--"):])
            self.assertEqual(self.output(f"merge a{n} b{n}"), f"{total}\n")
            self.assertTrue(self.output(f"audit a{n} --sample 2").endswith("2 checked, 0 different\n"))

    def test_unique_shows_its_search_and_stops(self):
        begun = self.start("count 30 --plan border-v1 --journal j")
        self.wait_for_records("j", 1, "start")
        begun.kill()
        begun.wait()
        header = self.lines("j")[0]
        made_up = (sealed(json.loads(header), {"chunk": chunk, "sum": "8", "cpu_seconds": 0, "host": "h", "isa": "i"})
                   for chunk in range(4096))
        (self.folder / "j").write_text(header + "".join(made_up))
        process = self.start("merge j --unique --progress --threads 1")
        self.assertRegex(process.stderr.readline(), r"-turn search: [\d.]+% in")
        process.send_signal(signal.SIGINT)
        self.assertIn("stopped in the search", process.stderr.read())
        self.assertEqual((process.wait(), process.stdout.read()), (128 + signal.SIGINT, ""))

    def test_a_wrong_sum_never_passes(self):
        self.output("count 10 --method batch --journal good")
        text, chunk = with_sum_raised(self.lines("good"), 7, 2 ** 64)
        (self.folder / "bad").write_text(text)
        done = self.run_program("merge good bad", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn(f"--chunks {chunk}\n", done.stderr)
        for words in ["merge bad", "count 10 --journal bad", "status bad"]:
            self.assertRegex(self.run_program(words, status=1).stderr, f"MISMATCH.* {724 + 2 ** 64}")
        self.assertIn("DIFFERS", self.run_program(f"audit bad --chunks {chunk}", status=1).stdout)


class Auditing(ProgramTest):
    def test_a_seed_fixes_the_sample(self):
        self.output("count 17 --plan colour-v1 --journal j")
        first, again, other = (self.output(f"audit j --sample 5 --threads 1 --seed {s}") for s in [1, 1, 2])
        self.assertTrue(first.endswith("5 checked, 0 different\n"))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_an_audit_resumes_from_its_journal(self):
        self.output("count 17 --plan colour-v1 --journal j")
        first = self.output("audit j --sample 5 --journal audits --threads 1")
        kept = self.lines("audits")
        self.assertEqual(self.output("audit j --sample 5 --journal audits"), first)
        self.assertEqual(self.lines("audits"), kept)
        self.assertIn("holds 5 of the 8 audits", self.run_program("audit j --sample 8 --journal audits").stderr)
        self.assertEqual(len(self.records("audits", "audit_of")), 8)

    def test_an_audit_that_outlasts_every_run_finishes_and_supplies_no_work(self):
        self.output("count 22 --plan colour-v3 --chunks 200 --journal j")
        for run in range(200):
            portions = len(self.records("audits", "portion_of"))
            process = self.start("audit j --journal audits --threads 1")
            while process.poll() is None and len(self.records("audits", "portion_of")) == portions:
                time.sleep(0.002)
            process.send_signal(signal.SIGTERM)
            if process.wait() == 0:
                break
            self.assertEqual(self.json("status audits")["portions"], 0)
        self.assertGreater(run, 0)
        self.assertIn("chunk 200: 754189208 ok", process.stdout.read())

    def test_colorsplit_checkpoints(self):
        (self.folder / "c").write_text("700 1685386808 1000 ok\r\n\r\n")  # the sum is ColorSplit's
        self.assertIn("chunk 700: 1685386808 ok", self.output("audit c --n 22"))
        self.assertIn("DIFFERS", self.run_program("audit c --n 21", status=1).stdout)
        self.assert_refused("audit c", "--n")
        self.assert_refused("audit c --n 22 --chunks 5", "no record")
        for torn in ["701 16853\n", "701 16853", "701 1685386808 10", "\0" * 30]:
            (self.folder / "c").write_text("700 1685386808 1000 ok\n" + torn)
            done = self.run_program("audit c --n 22")
            self.assertIn("1 checked, 0 different", done.stdout)
            self.assertIn("line 2", done.stderr)
        (self.folder / "c").write_text("700 16853")
        self.assert_refused("audit c --n 22", "line 1")
