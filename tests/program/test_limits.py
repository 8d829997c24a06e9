"""The program under tight limits, and with closed streams."""

import os
import resource
import shutil
import subprocess

from program import NQUEENS, ProgramTest


def limit(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


class Limits(ProgramTest):
    def test_a_small_stack(self):
        small = limit(resource.RLIMIT_STACK, 128 << 10)
        for words, stdin, last in [("count 8", "", "92"), ("count 17 --journal j", "", "95815104"),
                                   ("merge j --unique", "", "11977939"), ("audit j", "", "different"),
                                   ("list 8 --format columns", "", "5"), ("verify", "2 4 1 3", "1"),
                                   ("count --board -", "Q.\n..", "0"), ("estimate 9", "", "interval")]:
            self.assertEqual(self.run_program(words, stdin=stdin, preexec_fn=small).stdout.split()[-1], last)

    def test_few_addresses_mean_fewer_threads(self):
        for kind in [resource.RLIMIT_AS, resource.RLIMIT_DATA]:
            tight = limit(kind, 400_000 << 10)
            done = self.run_program("count 17 --threads 128", preexec_fn=tight)
            self.assertEqual(done.stdout, "95815104\n")
            self.assertRegex(done.stderr, "ulimit -[vd].* of 128 threads")
            self.assertEqual(self.run_program("list 12 --threads 128", preexec_fn=tight).stdout.count("Q"), 170400)

    def test_too_few_addresses_are_named(self):
        done = self.run_program("count 17", status=2, preexec_fn=limit(resource.RLIMIT_AS, 30_000 << 10))
        self.assertRegex(done.stderr, "^nqueens: .*ulimit -v.*raise that limit.*\n$")

    def test_out_of_memory_advises_no_option_that_the_command_lacks(self):
        done = self.run_program("verify --all 16", status=1, preexec_fn=limit(resource.RLIMIT_AS, 30_000 << 10))
        self.assertRegex(done.stderr, "^nqueens: out of memory; raise a limit")

    def with_processes(self, most, words):
        """Root has no such limit, so it runs as a user that has no other processes."""
        program = shutil.copy(NQUEENS, self.folder)
        self.folder.chmod(0o755)
        user = {"user": 1_000_000 + os.getpid(), "group": 65534} if os.geteuid() == 0 else {}
        return subprocess.run(["bash", "-c", f"ulimit -u {most}; exec {program} {words}"],
                              capture_output=True, text=True, cwd=self.folder, **user)

    def test_few_processes_mean_fewer_threads(self):
        if os.geteuid() != 0:
            self.skipTest("the user's other processes count too")
        done = self.with_processes(5, "count 17 --threads 8")
        self.assertEqual((done.returncode, done.stdout), (0, "95815104\n"))
        self.assertIn("allowed only 3 threads", done.stderr)

    def test_few_processes_are_enough_for_one_count_after_another(self):
        if os.geteuid() != 0:
            self.skipTest("the user's other processes count too")
        for most in 5 * [3, 5, 7]:
            done = self.with_processes(most, "count 9..12 --unique --threads 8")
            self.assertEqual((done.returncode, done.stdout), (0, "9 46\n10 92\n11 341\n12 1787\n"), done.stderr)

    def test_no_thread_at_all(self):
        self.assertEqual(self.with_processes(1, "list 8 --threads 8").stdout.count("Q"), 8 * 92)
        done = self.with_processes(1, "count 8")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "^nqueens: .*ulimit -u.*\n$")

    def test_slurms_memory(self):
        for variables in [{"SLURM_MEM_PER_NODE": "240"}, {"SLURM_MEM_PER_CPU": "80", "SLURM_CPUS_ON_NODE": "3"}]:
            job = {**os.environ, **variables}
            self.assertIn("240 MiB (Slurm", self.run_program("info", env=job).stdout)
            self.assertIn("lowered to 240 MiB", self.run_program("count 8 --memory 2G", env=job).stderr)
            self.assertIn("120 MiB (half of Slurm", self.run_program("count 28", status=2, env=job).stderr)


class Streams(ProgramTest):
    def shell(self, line):
        return subprocess.run(["bash", "-c", f"{NQUEENS} {line}"], capture_output=True, text=True, cwd=self.folder)

    def assert_clean(self, journal):
        self.assertTrue(all(line.endswith('"}\n') for line in self.lines(journal)))

    def test_closed_ones_never_lead_into_a_file(self):
        done = self.shell("count 14 --journal a >&-")
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot write to standard output", done.stderr)
        self.assert_clean("a")
        self.assertEqual(self.shell("count 14 --journal b 2>&- <&-").stdout, "365596\n")
        self.assert_clean("b")
        self.assertIn("cannot read standard input", self.shell("verify <&-").stderr)

    def test_output_into_the_journal_is_refused(self):
        self.output("count 9 --journal j")
        self.assertEqual(self.shell("count 9 --journal j >> j").returncode, 2)
        self.assert_clean("j")
