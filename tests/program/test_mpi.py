"""nqueens-mpi under a real mpirun on this machine."""

import os
import pathlib
import signal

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
        self.assertEqual(len(self.lines("j")), 1 + result["chunks"])
        self.assertEqual(self.output("merge j"), "95815104\n")

    def test_ranges_and_boards(self):
        self.assertEqual(self.output("count 3..5 --method scan"), "3 0\n4 2\n5 10\n")
        self.assertEqual(self.output("count 8 --place b4,d5"), "2\n")

    def test_wrong_usage_is_reported_once(self):
        self.assertEqual(self.run_program("count 33", status=2).stderr.count("nqueens: "), 1)

    def test_resumes_after_a_rank_is_killed_or_stopped(self):
        for rank, number in [(2, signal.SIGKILL), (0, signal.SIGKILL), (1, signal.SIGTERM)]:
            before = len(self.lines("j"))
            mpirun = self.start("count 18 --method batch --journal j")
            self.wait_for_lines("j", before + 100)
            os.kill(ranks_of(mpirun)[rank], number)
            self.assertEqual(mpirun.communicate()[0], "")
            self.assertNotEqual(mpirun.returncode, 0)
        self.assertEqual(self.output("count 18 --journal j"), "666090624\n")

    def test_the_plain_program_does_not_link_mpi(self):
        self.assertNotIn(b"libmpi", NQUEENS.read_bytes())
