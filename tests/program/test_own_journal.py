"""The journal that a long count keeps unasked."""

import json
import os
import signal
import time

from program import ProgramTest, sealed

# Each of these shows within seconds that it would take minutes.
LONG = "count 23 --threads 1"


class OwnJournal(ProgramTest):
    def journals(self):
        return sorted(self.state.glob("*.journal"))

    def begun(self, words, kind="chunk", **options):
        process = self.start(words, **options)
        deadline = time.monotonic() + 120
        while not (self.journals() and self.records(self.journals()[0], kind)):
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
        return process

    def stopped(self, process, number=signal.SIGTERM):
        process.send_signal(number)
        errors = process.communicate()[1]
        self.assertEqual(process.returncode, 128 + number)
        return errors

    def fill(self, path, total):
        """Makes up the chunks that the journal lacks, so that they come to the total."""
        header = json.loads(self.lines(path)[0])
        sums = {record["chunk"]: int(record["sum"]) for record in self.records(path)}
        missing = [chunk for chunk in range(header["chunks"]) if chunk not in sums]
        with open(path, "a") as journal:
            for chunk in missing:
                rest = total - sum(sums.values()) if chunk == missing[0] else 0
                journal.write(sealed(header, {"chunk": chunk, "sum": str(rest), "cpu_seconds": 0, "host": "h",
                                              "isa": "i"}))

    def test_a_short_count_writes_nothing(self):
        self.assertFalse(self.json("count 17")["resumed"])
        self.output("squares 10")
        self.assertFalse(self.state.exists())
        self.assert_refused("count 8 --journal j --no-journal", "not both")

    def test_a_closed_terminal_loses_nothing_and_the_total_ends_the_journal(self):
        self.assertIn("run the same command again", self.stopped(self.begun(LONG), signal.SIGHUP))
        [path] = self.journals()
        self.assertEqual(self.records(path)[0]["chunk"], 0)
        self.assertTrue(self.output(["audit", str(path), "--chunks", "0"]).endswith("1 checked, 0 different\n"))

        kept = self.lines(path)
        afresh = self.start(LONG + " --no-journal --progress")
        self.assertRegex("".join(afresh.stderr.readline() for _ in range(4)), r"^(nqueens: [\d.]+% in .*\n)+$")
        self.stopped(afresh)
        self.assertFalse(self.json("count 23 --shard 512/512")["resumed"])
        self.assertEqual(self.lines(path), kept)

        self.fill(path, 24233937684440)
        done = self.run_program("count 23 --json --quiet")
        self.assertIn('"count":"24233937684440","complete":true,"resumed":true', done.stdout)
        self.assertIn("resuming from", done.stderr)
        self.assertEqual(list(self.state.iterdir()), [])

    def test_a_wrong_total_keeps_its_evidence_but_is_not_resumed(self):
        self.stopped(self.begun("count 32 --symmetric half --threads 1", "start"))
        self.fill(self.journals()[0], 10 ** 12)
        self.assertIn(".mismatch", self.run_program("count 32 --symmetric half", status=1).stderr)
        self.assertEqual([path.suffix for path in self.state.iterdir()], [".mismatch"])

    def test_a_journal_in_use_gives_one_note_and_nohup_is_heeded(self):
        first = self.begun(LONG, "start", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        first.send_signal(signal.SIGHUP)
        self.assert_goes_on_with_one_note("in use")
        self.stopped(first)

    def test_a_folder_that_cannot_be_written_gives_one_note(self):
        self.state.touch()
        self.assert_goes_on_with_one_note("cannot create")

    def assert_goes_on_with_one_note(self, cause):
        process = self.start(LONG + " --progress")
        self.assertIn(cause, next(line for line in process.stderr if "without a journal" in line))
        self.assertRegex(process.stderr.readline(), "% in")
        self.assertNotIn("journal", self.stopped(process))

    def test_a_table_keeps_the_squares_that_it_has_finished(self):
        """Rank 2 is open only on a2 and b2, so the first two squares have no solution, and the third takes long."""
        words = "squares 22 --threads 1 --block " + ",".join(f"{file}2" for file in "cdefghijklmnopqrstuv")
        home = {**os.environ, "XDG_STATE_HOME": "", "HOME": str(self.folder)}
        self.state = self.folder / ".local/state/nqueens"
        process = self.start(words, env=home)
        self.assertIn("keeps its work", process.stderr.readline())
        self.assertIn("run the same command again", self.stopped(process))
        self.assertEqual([path.stem[-2:] for path in self.journals()[:3]], ["a1", "b1", "c1"])
        self.assertEqual(self.output(["merge", str(self.journals()[0])]), "0\n")
        self.assertIn("resuming from", self.start(words, env=home).stderr.readline())
