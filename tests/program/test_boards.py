"""list, verify, and boards as input."""

import json
import signal
import xml.etree.ElementTree as xml

from program import ProgramTest

NAUCK = "........\n" * 3 + "...Q....\n.Q......\n" + "........\n" * 3


class List(ProgramTest):
    def test_formats(self):
        for words, expected in {
            "4": ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n",
            "4 --format columns": "2 4 1 3\n3 1 4 2\n",
            "4 --format json": '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]\n',
            "4 --format JSONL --unique": '[".Q..","...Q","Q...","..Q."]\n',
            "4 --format arrangements --limit 1": "Arrangement 1\n..Q.\nQ...\n...Q\n.Q..\n\n",
            "4 --format arrangements --skip 1": "Arrangement 2\n.Q..\n...Q\nQ...\n..Q.\n\n",
            "4 --format arrangements --place b4": "Arrangement 1\n.Q..\n...Q\nQ...\n..Q.\n\n",
            "0 --format json": "[[]]\n",
            "1 --format json": '[["Q"]]\n',
            "3 --format json": "[]\n",
            "8 --format json --limit 0": "[]\n",
            "2": "",
        }.items():
            self.assertEqual(self.output("list " + words), expected)

    def test_the_first_board_of_thirty_two(self):
        self.assertEqual(
            self.output("list 32 --limit 1 --format columns"),
            "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22\n")

    def test_the_first_boards_of_larger_sizes(self):
        for n, corner in [(33, "a33"), (35, "a35")]:
            words = f"list {n} --limit 2 --format columns"
            self.assertEqual(self.output(words), self.output(f"{words} --place {corner} --threads 1"))
            self.assertEqual(self.output("verify", stdin=self.output(words)), "2\n")

    def test_skip_and_limit_cut_the_list_anywhere(self):
        boards = json.loads(self.output("list 11 --format json"))
        for skip, limit in [(0, 1), (95, 3), (96, 700), (2679, 5), (2680, 1), (9999, 1)]:
            part = json.loads(self.output(f"list 11 --format json --skip {skip} --limit {limit}"))
            self.assertEqual(part, boards[skip:skip + limit])

    def test_the_bytes_are_the_same_however_they_are_made(self):
        expected = self.output("list 10 --method scan --threads 1")
        for isa in self.json("info")["isas"]:
            for extra in ["--threads 3", "--threads 17 --method fewest"]:
                self.assertEqual(self.output(f"list 10 --isa {isa} {extra}"), expected)

    def test_svg(self):
        sheet = xml.fromstring(self.output("list 6 --format svg"))
        self.assertEqual(len(sheet.findall(".//*[@href='#queen']")), 4 * 6)
        self.assertEqual("".join(sorted(text.text for text in sheet.findall(".//*[@id='board']//{*}text"))),
                         "123456abcdef")
        self.assertEqual(self.run_program("list 3").stderr, "nqueens: there is no solution\n")
        self.assert_refused("list 20 --format svg", "at most 1000", "--limit")
        self.assertIn(">1000</text>", self.output("list 12 --format svg --limit 1000"))

    def test_a_reader_that_leaves_ends_it_quietly(self):
        for sigpipe_is_default, status in [(True, -signal.SIGPIPE), (False, 128 + signal.SIGPIPE)]:
            process = self.start("list 20", restore_signals=sigpipe_is_default)
            self.assertEqual(process.stdout.readline(), "Q" + "." * 19 + "\n")
            process.stdout.close()
            self.assertEqual((process.wait(), process.stderr.read()), (status, ""))


class BoardsIn(ProgramTest):
    def test_naucks_puzzle(self):
        self.assertEqual(self.output("count 8 --place b4,d5"), "2\n")
        self.assertEqual(self.output(["count", "8", "--place", "B4 D5"]), "2\n")
        self.assertEqual(self.output("count --board -", stdin=NAUCK), "2\n")
        (self.folder / "p").write_text("letting n = 8\nletting init = [[4, 1], [3, 3]]\n", encoding="utf-16")
        self.assertEqual(self.output("list 8 --board p"), self.output("list 8 --place b4,d5"))

    def test_blocked_squares(self):
        self.assertEqual(self.output("count 8 --block b4,d5"), "78\n")
        self.assertEqual(self.output("list --board - --block a7 --format columns", stdin=NAUCK), "5 7 1 4 2 8 6 3\n")
        self.assertIn("b4 stands on a blocked square", self.run_program("count 8 --place b4 --block b4").stderr)
        self.assert_refused("count 4..6 --block a1", "--block")

    def test_queens_that_attack_each_other(self):
        done = self.run_program("count 8 --place a1,c4,h8")
        self.assertEqual(done.stdout, "0\n")
        self.assertIn("a1 and h8", done.stderr)

    def test_bad_input_gets_one_line(self):
        (self.folder / "large").write_text("." * 70_000_000)
        (self.folder / "empty").write_text("")
        (self.folder / "binary").write_bytes(bytes(range(256)))
        for words, part in {
            "count --board missing": "'missing': No such file",
            "count --board .": "a folder",
            "count --board large": "over 64 MB",
            "count --board /dev/zero": "over 64 MB",
            "list --board empty": "'empty': there is no board",
            "list --board binary": "binary data",
            "verify binary": "binary data",
            "count 8 --place i9": "a1 to h8",
            "count 66 --place a1": "up to 64 rows that lack a queen, and this one has 65",
            "list 33": "nqueens find",
            "count 8 --diagonals 2": "has diags",
            "list 8 --format pdf": "jsonl",
            "list 8 --limit -1": "--limit",
            "list 8 --method colour": "only counts",
        }.items():
            self.assert_refused(words, part)
        self.assert_refused("count 9 --board -", "8 x 8", stdin=NAUCK)
        self.assert_refused("count --board -", "standard input: line 2", stdin="..\n...\n")


class Verify(ProgramTest):
    def test_takes_what_list_writes(self):
        for name in ["board", "columns", "json", "jsonl", "arrangements"]:
            self.assertEqual(self.output("verify", stdin=self.output(f"list 9 --format {name}")), "352\n")
        self.assertEqual(self.output("verify"), "0\n")

    def test_a_fault_is_named_and_fails(self):
        done = self.run_program("verify -", status=1, stdin="2 4 1 3\n1 2 3 4\n")
        self.assertEqual(done.stdout, "1\n")
        self.assertRegex(done.stderr, "line 2.* a4 and b3")

    def test_it_says_how_it_has_read(self):
        done = self.run_program("verify", stdin="Solutions\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n0 2 4 1 3\n")
        self.assertEqual(done.stdout, "3\n")
        self.assertIn("3 boards, read as 4 x 4, as each row's column, from 0; 1 line of other text", done.stderr)
        self.assertIn("line 4: warning: 1 board of size 5, among 2 of size 4", done.stderr)
        self.assertIn("2 x 2, 1 queen, 3 blocked by '*'", self.run_program("count --board -", stdin="Q*\n**").stderr)
        self.assertEqual(self.output("count --board - --legend D*.", stdin="*D**\n****\n****\n****\n"), "1\n")
        self.assertEqual(self.output("verify --legend ♞wb", stdin="w♞wb\nbwb♞\n♞bwb\nbw♞w\n"), "1\n")

    def test_it_says_what_is_missing(self):
        self.assertIn("line 1 states 5", self.run_program("verify", status=1, stdin="N = 5\n2 4 1 3\n").stderr)
        done = self.run_program("verify --all 4", status=1, stdin="[1, 3, 0, 2]\n[2, 0, 3]\n")
        self.assertIn("3 columns among boards of 4, so a queen is missing", done.stderr)
        self.assertIn("from 0: 2 0 3 1", done.stderr)

    def test_as_names_the_shape(self):
        self.assert_refused("verify", "either", stdin="4 2 4 1 3")
        self.assertEqual(self.run_program("verify --as Columns", status=1, stdin="4 2 4 1 3").stdout, "0\n")
        self.assertEqual(self.output("count 8 --board - --as pairs", stdin="5 2 4 4"), "2\n")
        self.assert_refused("verify --as rows", "grid, columns, pairs, squares")
        self.assert_refused("count 8 --as grid", "--board")

    def test_all_names_repeats_and_missing_boards(self):
        boards = self.output("list 8 --format columns").splitlines(keepends=True)
        self.assertEqual(self.output("verify --all 8", stdin="".join(reversed(boards))), "92\n")
        done = self.run_program("verify --all 8", status=1, stdin="".join([boards[5], *boards[:40], *boards[41:]]))
        self.assertEqual(done.stdout, "91\n")
        self.assertIn(f"line 7: board 7: it repeats an earlier one, {boards[5]}", done.stderr)
        self.assertIn(f"from 1: {boards[40]}", done.stderr)
        self.assertIn("1 of the 92", done.stderr)
        self.assertIn("its size is 4", self.run_program("verify --all 8", status=1, stdin="2 4 1 3").stderr)
        self.assertEqual(self.output("verify --all 3", stdin="No solution\n"), "0\n")
        self.assert_refused("verify --all 17", "from 0 to 16")

    def test_all_on_a_size_whose_places_pass_32_bits(self):
        boards = self.output("list 13 --format columns").splitlines(keepends=True)
        each_in_two_shapes = "2413\nb4 d3 a2 c1\nc4 a3 d2 b1\n3 1 4 2\n"
        self.assertEqual(self.output("verify --all 4", stdin=each_in_two_shapes), "2\n")
        done = self.run_program("verify --all 13", status=1, stdin="".join(boards[:-1]))
        self.assertEqual(done.stdout, "73711\n")
        self.assertIn(f"from 1: {boards[-1]}", done.stderr)


class PairsOfZerosAndOnes(ProgramTest):
    def test_they_are_no_rows_of_a_grid(self):
        expected = self.output("count 11 --block a2,j11,a1")
        for text in ["blocks = [[10, 1], [1, 10], [11, 1]]", "blocked:\n10 1\n1 10\n11 1\n",
                     "blocked:\n(10,1)\n(1,10)\n(11,1)\n(11,1)"]:
            self.assertEqual(self.output("count 11 --board -", text), expected)
        self.assertEqual(self.output("count 11 --board -", "10,1\n1,11\n"),
                         self.output("count 11 --place a2,k11"))
