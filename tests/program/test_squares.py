"""squares, and counts of boards with a placed queen."""

import json
import os
import signal
import xml.etree.ElementTree as xml

from program import ProgramTest

SVG = "{http://www.w3.org/2000/svg}"


class Squares(ProgramTest):
    def test_each_format_has_the_listed_solutions(self):
        for board in ["8", "9 --block a1,c4", "7 --place b1", "3"]:
            n = int(board[0])
            listed = [line.split() for line in self.output(f"list {board} --format columns").splitlines()]
            table = [[str(sum(queens[r] == str(c + 1) for queens in listed)) for c in range(n)] for r in range(n)]
            self.assertEqual([line.split(",") for line in self.output(f"squares {board} --format csv").split()], table)
            self.assertEqual([line.split()[2:] for line in self.output(f"squares {board}").splitlines()[:n]], table)
            self.assertEqual(json.loads(self.output(f"squares {board} --row 2 --format json")),
                             {"n": n, "count": str(len(listed)), "first_row": 2, "rows": [table[1]]})
            picture = xml.fromstring(self.output(f"squares {board} --format svg"))
            self.assertEqual([tip.text for tip in picture.iterfind(f".//{SVG}rect/{SVG}title")],
                             [f"{'abcdefghi'[c]}{n - r}: {table[r][c]}" for r in range(n) for c in range(n)])

    def test_it_counts_one_of_each_symmetric_squares_and_resumes(self):
        process = self.start("squares 17 --row 1 --format csv --journal q --threads 1")
        self.wait_for_records("q/b1.journal", 1)
        process.send_signal(signal.SIGINT)
        self.assertIn("run the same command again", process.communicate()[1])
        corner = self.lines("q/a1.journal")
        row = self.output("squares 17 --row 17 --format csv --journal q")
        self.assertEqual(sum(map(int, row.split(","))), 95815104)
        self.assertEqual(self.lines("q/a1.journal"), corner)
        self.assertEqual(sorted(os.listdir(self.folder / "q")), [f"{file}1.journal" for file in "abcdefghi"])

    def test_a_wrong_square_is_noticed(self):
        for board, square, part in [("6 --block a2", "c3", "adds up to"), ("6 --row 1", "b1", "published value")]:
            self.output(f"squares {board} --journal {square}")
            self.rewrite(f"{square}/{square}.journal", lambda r: {**r, "sum": "100"} if r.get("chunk") == 0 else r)
            self.assertRegex(self.run_program(f"squares {board} --journal {square}", 1).stderr, f"MISMATCH.*{part}")
            drawn = self.run_program(f"squares {board} --journal {square} --format svg", 1)
            self.assertIn("MISMATCH", drawn.stderr)
            self.assertIn("</svg>", drawn.stdout)

    def test_what_is_refused(self):
        (self.folder / "file").write_text("notes")
        self.output("squares 5 --journal five")
        for words, part in [("8 --row 9", "1 to 8"), ("8 --row 0", "1 to 8"), ("8 --format board", "csv"), ("33", "32"),
                            ("0", "1 to 64"), ("65 --place a1", "1 to 64"), ("8 --journal file", "folder"),
                            ("6 --journal five", "another problem")]:
            self.assert_refused("squares " + words, part)


class PlacedQueens(ProgramTest):
    def test_a_count_and_its_parts_go_by_colour(self):
        whole = self.json("count 17 --place c5")
        self.assertEqual(whole["plan"], "colour-board-v1")
        self.output("count 17 --place c5 --shard 1/2 --journal a")
        missing = self.run_program("merge a", status=1).stderr
        self.output("count 17 --place c5 --journal b " + missing[missing.index("--"):])
        self.assertEqual(self.output("merge a b"), whole["count"] + "\n")
        self.assertTrue(self.output("audit a b --isa portable").endswith("10 checked, 0 different\n"))
