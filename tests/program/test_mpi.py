"""nqueens-mpi under a real mpirun on this machine."""

import os
import pathlib
import signal
import time

from program import BUILD, NQUEENS, ProgramTest

MPIRUN = ["mpirun", "-n", "4", "--oversubscribe", "--mca", "btl", "self,vader", "--mca", "pml", "ob1",
          "--mca", "oob_tcp_if_include", "lo", *(["--allow-run-as-root"] if os.geteuid() == 0 else [])]


def ranks_of(mpirun):
    """The process ids of an mpirun's own children, by rank."""
    ranks = {}
    for task in pathlib.Path(f"/proc/{mpirun.pid}/task").iterdir():
        for child in (task / "children").read_text().split():
            environment = pathlib.Path(f"/proc/{child}/environ").read_text()
            ranks[int(environment.split("OMPI_COMM_WORLD_RANK=")[1].split("\0")[0])] = int(child)
    return ranks


class Mpi(ProgramTest):
    def command(self, words):
        if words.startswith("count"):
            return [*MPIRUN, str(BUILD / "nqueens-mpi"), *words.split()]
        return super().command(words)

    def test_all_ranks_share_a_count(self):
        result = self.json("count 17 --unique --threads 2 --journal j")
        self.assertEqual((result["count"], result["unique"], result["threads"]), ("95815104", "11977939", 8))
        self.assertEqual(len(self.records("j")), result["chunks"])
        self.assertEqual(self.output("merge j"), "95815104\n")

    def test_ranges_and_boards(self):
        self.assertEqual(self.output("count 3..5 --method scan"), "3 0\n4 2\n5 10\n")
        self.assertEqual(self.output("count 8 --place b4,d5"), "2\n")

    def test_wrong_usage_is_reported_once(self):
        self.assertEqual(self.run_program("count 33", status=2).stderr.count("nqueens: "), 1)

    def test_resumes_after_a_rank_is_killed_or_stopped(self):
        for rank, number in [(2, signal.SIGKILL), (0, signal.SIGKILL), (1, signal.SIGTERM)]:
            before = len(self.records("j"))
            mpirun = self.start("count 18 --method batch --journal j")
            self.wait_for_records("j", before + 100)
            os.kill(ranks_of(mpirun)[rank], number)
            self.assertEqual(mpirun.communicate()[0], "")
            self.assertNotEqual(mpirun.returncode, 0)
        self.assertEqual(self.output("count 18 --journal j"), "666090624\n")

    def test_chunks_that_outlast_every_run_finish(self):
        words = "22 --plan colour-v3 --chunks 197..200 --threads 1"
        runs = 0
        while True:
            mpirun = self.start(f"count {words} --journal j")
            portions = len(self.records("j", "portion_of"))
            while mpirun.poll() is None and len(self.records("j", "portion_of")) < portions + 8:
                time.sleep(0.01)
            mpirun.send_signal(signal.SIGUSR1)
            out, errors = mpirun.communicate()
            runs += 1
            if out:
                break
            self.assertEqual(mpirun.returncode, 128 + signal.SIGUSR1, errors)
        self.assertGreater(runs, 1)
        self.assertGreater(len({record["portion_of"] for record in self.records("j", "portion_of")}), 1)
        self.assertIn("4 checked, 0 different", self.output("audit j"))

    def test_a_long_count_keeps_a_journal_unasked(self):
        mpirun = self.start("count 24 --threads 1")
        self.assertIn("keeps its work", mpirun.stderr.readline())
        mpirun.send_signal(signal.SIGUSR1)
        self.assertIn("run the same command again", mpirun.communicate()[1])
        self.assertEqual(len(list(self.state.glob("*.journal"))), 1)

    def test_the_plain_program_does_not_link_mpi(self):
        self.assertNotIn(b"libmpi", NQUEENS.read_bytes())
