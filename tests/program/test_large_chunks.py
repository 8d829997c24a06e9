"""Chunks of large boards, against the sums that Sergii Cherepanov's ColorSplit gives, and the bench."""

from program import ProgramTest

SUMS = [(22, 700, 1685386808), (23, 1234, 8904295176), (26, 2005, 139967008),
        (26, 2029, 69842772), (26, 2045, 0), (26, 2048, 0), (27, 4077, 1265648), (27, 4087, 296),
        (28, 2045, 4866336), (28, 2047, 1968)]


class LargeChunks(ProgramTest):
    def test_sums(self):
        for n, chunk, expected in SUMS:
            self.assertEqual(self.output(f"count {n} --plan colour-v1 --chunks {chunk}"), f"{expected}\n")

    def test_bench_checks_its_sums_and_extrapolates(self):
        result = self.json("bench")
        self.assertEqual((result["workload"], result["threads"]), ("q24-sample-v1", self.json("info")["usable_cores"]))
        self.assertAlmostEqual(result["efficiency"] * result["threads"], result["speed_all"] / result["speed_one"])
        self.assertTrue(200 < result["q27_seconds"] / result["q24_seconds"] < 500)
