"""What any system must do alike. It is small, since .ci/portability runs it on unoptimised builds."""

import os
import signal

from program import ProgramTest


class Posix(ProgramTest):
    def test_every_method_and_instruction_set_counts(self):
        info = self.json("info")
        self.assertGreaterEqual(info["usable_cores"], 1)
        self.assertLessEqual(info["memory"], os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
        for isa in info["isas"]:
            for method in info["methods"]:
                self.assertEqual(self.output(f"count 9 --unique --threads 3 --isa {isa} --method {method['name']}"),
                                 "46\n")
            self.assertEqual(self.output(f"count 14 --method colour --isa {isa} --memory 1.5G"), "365596\n")
            self.assertEqual(self.output("verify", stdin=self.output(f"find 50 --place a1 --isa {isa}")), "1\n")

    def test_a_signal_stops_a_count_that_then_resumes(self):
        process = self.start("count 17 --method scan --journal j")
        self.wait_for_records("j", 1)
        process.send_signal(signal.SIGINT)
        self.assertIn("run the same command again", process.communicate()[1])
        self.assertEqual(process.returncode, 128 + signal.SIGINT)
        self.assertRegex(self.output("status j"), r"done: +[1-9]")
        self.assertIn("the journal holds 1 of", self.run_program(
            f"count 17 --journal j --chunks {self.records('j')[0]['chunk']}").stderr)

    def test_help_and_errors(self):
        self.assertIn("--cite JOURNAL", self.output("merge --help"))
        self.assert_refused("count 8 --fast", "--fast")
        self.output("count 8 --journal j")
        self.output("count 8 --journal k --plan colour-v1")
        self.assertIn("gave the same total", self.output("merge --cite k j --report -"))
