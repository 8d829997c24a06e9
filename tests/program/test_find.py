"""find, and the boards that count and list share with it."""

import hashlib
import random
import signal

from program import ProgramTest


def diagonals_file(n, count, seed):
    diagonals = random.Random(seed).sample([[index, kind] for index in range(2 * n - 1) for kind in (0, 1)], count)
    return f"n = {n}\nnumdiags = {count}\ndiags = {diagonals}\n", diagonals


class Find(ProgramTest):
    def test_every_format_is_lists(self):
        for name in ["board", "columns", "json", "jsonl", "arrangements", "svg"]:
            for words in ["0", "1", "6 --place b6"]:
                self.assertEqual(self.output(f"find {words} --format {name}"),
                                 self.output(f"list {words} --format {name}"))
        self.assertEqual([len(self.output(f"find {n}").splitlines()) for n in [64, 65]], [65, 1])

    def test_large_boards_verify(self):
        for words in ["100001", "100000 --seed 3", "700 --place a1,zx699 --format board", "300 --format json"]:
            self.assertEqual(self.output("verify", stdin=self.output(f"find {words}")), "1\n")

    def test_the_largest_board_streams(self):
        process = self.start("find 1000000000")
        self.assertEqual(process.stdout.read(8), "2 4 6 8 ")

    def test_the_same_board_on_every_machine(self):
        hard = diagonals_file(27, 25, 4)[0]
        printed = self.output("find 5000 --seed 1") + self.output("find --board - --seed 2", stdin=hard)
        self.assertEqual(hashlib.sha256(printed.encode()).hexdigest()[:16], "405738c3c80b7f13")
        self.assertNotEqual(self.output("find 50 --seed 1"), self.output("find 50 --seed 2"))

    def test_none_is_not_gave_up(self):
        for words, part in [("3", "there is no solution"), ("1000 --place a1,b2", "a1 and b2 attack")]:
            done = self.run_program(f"find {words}", status=1)
            self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1))
            self.assertIn(part, done.stderr)
        (self.folder / "hard").write_text(diagonals_file(36, 34, 6)[0])
        done = self.run_program("find --board hard --timeout 0.2", status=3)
        self.assertEqual(done.stdout, "")
        self.assertIn("gave up", done.stderr)
        process = self.start("find --board hard --progress")
        self.assertTrue(any("searching for" in line for line in process.stderr))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)

    def test_limits_are_named(self):
        for words, part in {
            "find 1000000001": "to 1000000000",
            "find 100000001 --seed 1": "at most 100000000",
            "find 100000001 --place a1": "to 100000000",
            "find 50000000 --seed 1 --memory 100M": "memory budget",
            "find 10001 --format board": "up to 10000 wide",
            "find 1001 --format svg": "up to 1000 wide",
            "find 8 --timeout soon": "--timeout",
            "find 8 --timeout 0": "--timeout",
        }.items():
            self.assert_refused(words, part)


class SharedBoards(ProgramTest):
    def test_diagonals_are_the_squares_that_csplib_means(self):
        text, diagonals = diagonals_file(9, 8, 1)
        for count in [0, 3, 5]:
            first = diagonals[:count]
            grid = "".join("".join("x" if [r + c, 1] in first or [r - c + 8, 0] in first else "." for c in range(9))
                           + "\n" for r in range(9))
            for name in ["columns", "arrangements"]:
                self.assertEqual(self.output(f"list --board - --diagonals {count} --format {name}", stdin=text),
                                 self.output(f"list --board - --format {name}", stdin=grid))
        self.assertIn("9 x 9, 0 queens, 8 blocked diagonals", self.run_program("count --board -", stdin=text).stderr)
        self.assert_refused("count --board - --diagonals 9", "from 0 to 8", stdin=text)
        self.assertEqual(self.output("count --board -", stdin="n = 7;\n"), "40\n")

    def test_a_wide_board_is_counted_and_listed(self):
        columns = [int(word) - 1 for word in self.output("find 90 --seed 1").split()]
        (self.folder / "p").write_text(f"letting n = 90\nletting init = {[[r, columns[r]] for r in range(14, 90)]}\n")
        count = self.output("count --board p")
        self.assertGreater(int(count), 1)
        for name in ["board", "columns", "json", "jsonl", "arrangements"]:
            self.assertEqual(self.output("verify", stdin=self.output(f"list --board p --format {name}")), count)
        self.assertEqual({line.split(maxsplit=14)[-1] for line in self.output("list --board p").splitlines()},
                         {" ".join(str(column + 1) for column in columns[14:])})
        self.assertEqual(self.output("list --board p --format svg --limit 2").count('href="#queen"'), 180)
        self.assert_refused("count --board p --method bitboard --quiet", "up to 64")

    def test_unique_on_a_board(self):
        self.assertEqual(self.output("count 5 --place c3 --unique"), "1\n")
        self.assertEqual(self.output("list 5 --place c3 --format columns"), "2 5 3 1 4\n4 1 3 5 2\n")
        self.assertEqual(self.output("list 5 --place c3 --format columns --unique"), "2 5 3 1 4\n")

    def test_a_long_listing_advises_find(self):
        self.assertIn("nqueens find", self.start("list 64 --place b1 --limit 1").stderr.readline())
