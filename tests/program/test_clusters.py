"""Seeing and publishing a count of many journals: status, merge --output, and kept audits."""

import json
import re

from program import ROOT, ProgramTest


class Shards(ProgramTest):
    def count(self, *shards):
        for shard in shards:
            self.output(f"count 17 --shard {shard}/4 --journal s{shard}")


class Status(Shards):
    def test_a_finished_shard_is_finished(self):
        self.count(1)
        text = self.output("status s1")
        self.assertRegex(text, r"\n1/4 +2/2 +100.0% .* finished +s1\n")
        self.assertIn("no journal here: shards 2..4 of 4", text)
        self.assertNotIn("in about", text)

    def test_idle_cores_are_told_with_the_memory_that_would_do(self):
        said = self.output("estimate 18 --threads 8 --memory 30M --seconds 1")
        enough = re.search(r"threads: +memory for only 2 of 8 threads; all of them need --memory (\d+M)", said)[1]
        self.assertIsNone(self.json(f"estimate 18 --threads 8 --memory {enough} --seconds 1")["shortage"])

        count = "count 18 --shard 2/4 --journal j --threads 8 --memory "
        for memory in ["30M", enough]:
            self.run_program(count + memory)
            lines = [line for line in self.lines("j") if '"chunk":' not in line and "portion_of" not in line]
            (self.folder / "j").write_text("".join(lines))
            self.assertEqual(f"shard 2 of 4 had memory for only 2 of 8 threads; all of them need --memory {enough}"
                             in self.output("status j"), memory == "30M")

    def test_a_cluster_half_way(self):
        """Shard 2 has done one of its two chunks, on 4 cores in 100 seconds."""
        self.count(1, 2, 3, 4)
        kept = self.records("s2")[0]["chunk"]

        def retimed(record):
            if "start" in record:
                return {**record, "start": 1000}
            return {**record, "time": 1100, "cpu_seconds": 400} if "chunk" in record else None
        self.rewrite("s2", lambda record: record if record.get("chunk", kept) == kept else None)
        for name in ["s1", "s2", "s3", "s4"]:
            self.rewrite(name, retimed)
        status = self.json("status s1 s2 s3 s4")
        self.assertEqual((status["complete"], status["done"], status["advanced"]), (False, 7, 1100))
        self.assertAlmostEqual(status["fraction"], 7 / 8, delta=0.01)
        self.assertAlmostEqual(status["seconds_left"], 100, delta=5)
        self.assertEqual([(shard["shard"], shard["finished"], shard["journals"]) for shard in status["shards"]],
                         [(f"{i}/4", i != 2, [f"s{i}"]) for i in range(1, 5)])
        self.assertAlmostEqual(status["shards"][1]["fraction"], 0.5, delta=0.02)
        self.assertIn("left:     shard 2 of 4", self.output("status s1 s2 s3 s4"))

    def test_a_journal_that_was_killed_as_it_began_is_left_out(self):
        self.count(1, 2, 3, 4)
        (self.folder / "empty").touch()
        done = self.run_program("status empty s1 s2 s3 s4")
        self.assertIn("total:    95815104", done.stdout)
        self.assertIn("'empty'", done.stderr)


class Publishing(Shards):
    def test_merge_says_what_is_missing_as_json(self):
        self.count(1, 3)
        merged = json.loads(self.run_program("merge s1 s3 --json", status=1).stdout)
        self.assertEqual((merged["count"], merged["complete"], merged["resubmit"]), (None, False, ["2/4", "4/4"]))
        self.count(2, 4)
        merged = self.json("merge s1 s2 s3 s4 --unique")
        self.assertEqual((merged["count"], merged["unique"], merged["resubmit"]), ("95815104", "11977939", []))

    def test_one_journal_from_many(self):
        self.count(1, 2)
        self.run_program("merge s1 s2 s1 --output all", status=1)
        self.assertEqual(len(self.records("all")), 4)
        self.assertIn("holds 4 of the 8", self.run_program("count 17 --journal all").stderr)
        self.assertEqual(self.output("merge all s1 --output all"), "95815104\n")
        self.assertEqual(len(self.records("all")), 8)

    def test_no_journal_is_overwritten(self):
        self.count(1, 2, 3, 4)
        (self.folder / "notes").write_text("my notes\n")
        before = {path: path.read_text() for path in self.folder.iterdir()}
        self.assert_refused("merge --output s1 s2 s3 s4", "overwrite")
        self.assert_refused("merge --report s1 s2 s3 s4", "overwrite")
        self.assert_refused("merge s1 s2 s3 s4 --output notes", "not an nqueens journal")
        self.assert_refused("merge s1 s2 s3 s4 --output new --report new", "overwrite")
        self.assertEqual({path: path.read_text() for path in self.folder.iterdir()}, before)

    def test_an_audit_that_differs_holds_the_total_back(self):
        self.count(1, 2, 3, 4)
        chunk = self.records("s3")[0]["chunk"]
        self.rewrite("s3", lambda record: {**record, "sum": "7"} if record.get("chunk") == chunk else record)
        audit = json.loads(self.run_program("audit s1 s3 --sample 9 --journal audit --json", status=1).stdout)
        self.assertEqual((audit["checked"], audit["different"]), (4, 1))
        self.assertEqual([(c["chunk"], c["recorded"]) for c in audit["chunks"] if not c["ok"]], [(chunk, "7")])
        done = self.run_program("merge s1 s2 s3 s4 audit --report page", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn(f"--chunks {chunk}\n", done.stderr)
        self.assertFalse((self.folder / "page").exists())

    def test_a_report_from_a_journal_of_version_1(self):
        self.output(["merge", str(ROOT / "tests/released/rows-n7.journal"), "--report", "page"])
        self.assertIn("version 1, which have no dates", (self.folder / "page").read_text())
