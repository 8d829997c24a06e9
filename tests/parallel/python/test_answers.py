"""What the Python package answers. It tests whichever nqueens Python finds, so an installed one too."""

import copy
import doctest
import itertools
import os
import pathlib
import pickle
import random
import re
import tempfile
import tracemalloc
import unittest
import xml.etree.ElementTree as xml

import nqueens

PAGES = [pathlib.Path(__file__).resolve().parents[3] / name
         for name in ["README.md", "docs/python.md", "tests/released/examples.md"]]


def is_plainly_right(columns):
    return all(len({column + slope * row for row, column in enumerate(columns)}) == len(columns)
               for slope in (-1, 0, 1))


def plain_solutions(n, place=(), block=()):
    return [columns for columns in itertools.permutations(range(n)) if is_plainly_right(columns)
            and all(columns[r] == c for r, c in place) and all(columns[r] != c for r, c in block)]


class Answers(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def test_published_counts(self):
        """OEIS A000170 and A002562."""
        self.assertEqual([nqueens.count(n) for n in range(11)], [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724])
        self.assertEqual((nqueens.count(16), nqueens.count(16, unique=True)), (14772512, 1846955))
        self.assertEqual(sum(1 for _ in nqueens.solutions(13)), 73712)
        self.assertEqual(len(list(nqueens.solutions(12, unique=True))), 1787)
        self.assertEqual(len(nqueens.solve_n_queens(9)), 352)

    def test_symmetry(self):
        """OEIS A032522 and A033148."""
        self.assertEqual(nqueens.classes(12), (14200, 1787, 80, 8, 0, 4, 18, 1765))
        self.assertEqual(nqueens.classes(4, block=[(0, 0)]).half_turn, None)
        self.assertEqual(nqueens.count(20, symmetric="half", journal="half"), 144620)
        self.assertEqual(nqueens.merge(["half"]), 144620)
        self.assertEqual(list(nqueens.solutions(7, symmetric="half")),
                         [columns for columns in plain_solutions(7) if columns == tuple(6 - c for c in columns[::-1])])
        self.assertRaises(ValueError, nqueens.solutions, 8, symmetric="whole")
        self.assertRaises(TypeError, nqueens.count, 8, symmetric=True)

    def test_squares(self):
        right = plain_solutions(7, block=[(0, 1)])
        table = nqueens.squares(7, block=[(0, 1)], journal="folder")
        self.assertEqual(table, [[sum(columns[r] == c for columns in right) for c in range(7)] for r in range(7)])
        self.assertEqual(xml.fromstring(table._repr_svg_()).tag, "{http://www.w3.org/2000/svg}svg")
        self.assertEqual(pickle.loads(pickle.dumps(table)).svg, table.svg)
        self.assertRaises(ValueError, nqueens.squares, 7, row=7)

    def test_random_boards_against_a_plain_search(self):
        chance = random.Random(1)
        for _ in range(150):
            n = chance.randrange(8)
            squares = list(itertools.product(range(n), repeat=2))
            board = {"place": chance.sample(squares, min(n, chance.randrange(2))),
                     "block": chance.sample(squares, chance.randint(0, n))}
            right = plain_solutions(n, **board)
            self.assertEqual(list(nqueens.solutions(n, **board)), right)
            self.assertEqual(nqueens.count(n, method=chance.choice(["auto", "scan"]), threads=2, **board), len(right))
            self.assertIn(nqueens.find(n, seed=n, **board), right or [None])
            for columns in [*plain_solutions(n)[:3], chance.sample(range(n), n)] if n < 7 else []:
                self.assertEqual(nqueens.is_solution(columns, **board), tuple(columns) in right)

    def test_a_wide_board(self):
        whole = nqueens.find(300, seed=1)
        place = list(enumerate(whole))[7:]
        right = [top + tuple(whole[7:]) for top in itertools.permutations(sorted(whole[:7]))
                 if is_plainly_right(top + tuple(whole[7:]))]
        self.assertEqual(list(nqueens.solutions(300, place=place)), right)
        self.assertEqual(nqueens.count(300, place=place, journal="wide"), len(right))

    def test_shards_merge_to_the_whole(self):
        names = [f"shard{i}" for i in (1, 2, 3)]
        sums = [nqueens.count(16, shard=(i + 1, 3), journal=name) for i, name in enumerate(names)]
        self.assertIn('"colour-v3"', pathlib.Path(names[0]).read_text())
        self.assertEqual((sum(sums), nqueens.merge(names)), (14772512, 14772512))
        self.assertEqual(nqueens.merge(map(pathlib.Path, names), unique=True), 1846955)
        self.assertRaisesRegex(RuntimeError, "chunks are missing", nqueens.merge, names[:2])

    def test_a_solution_is_a_tuple(self):
        self.assertEqual(set(nqueens.solutions(6)), set(plain_solutions(6)))
        self.assertEqual(pickle.loads(pickle.dumps(next(nqueens.solutions(4)))), (1, 3, 0, 2))

    def test_columns_are_a_sequence(self):
        for found in [nqueens.find(70001), nqueens.find(70001, seed=2)]:
            plain = list(found)
            self.assertTrue(is_plainly_right(plain) and nqueens.is_solution(found) and nqueens.is_solution(plain))
            for index in [0, -1, 7, slice(None, None, -1), slice(5, 5), slice(3, 10 ** 30, 10 ** 30), slice(-9, None)]:
                self.assertEqual(found[index], plain[index])
            self.assertRaises(IndexError, lambda: found[70001])
            self.assertEqual((found, hash(found)), (plain, hash(tuple(plain))))
            self.assertEqual(pickle.loads(pickle.dumps(found)), found)
            self.assertEqual((found == plain[::-1], found < plain[::-1]), (False, plain < plain[::-1]))
            self.assertFalse(nqueens.is_solution(plain[:-1] + plain[:1]))

    def test_a_large_solution_makes_no_objects(self):
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        for found in [nqueens.find(10 ** 9), nqueens.find(10 ** 6, seed=1)]:
            self.assertTrue(nqueens.is_solution(found))
            self.assertLess(len(repr(copy.deepcopy(found))), 100)
            self.assertIsNone(found._repr_svg_())
        self.assertLess(tracemalloc.get_traced_memory()[1], 100_000)

    def test_giving_up_is_not_none(self):
        self.assertRaises(TimeoutError, nqueens.find, 10 ** 7, seed=1, timeout=0)

    def test_pictures(self):
        def shapes(picture):
            return sorted((use.get("href"), int(use.get("y")) // 24, int(use.get("x")) // 24)
                          for use in xml.fromstring(picture).iterfind(".//{*}use"))
        queens = [("#queen", row, column) for row, column in enumerate([1, 3, 0, 2])]
        self.assertEqual(shapes(nqueens.svg([1, 3, 0, 2])), queens)
        self.assertEqual(shapes(nqueens.svg([1, -1, None, 2], place=[(1, 3), (2, 0)])), queens)
        self.assertEqual(shapes(next(nqueens.solutions(4))._repr_svg_()), queens)
        self.assertEqual(shapes(nqueens.find(4, block=[(0, 2)])._repr_svg_()), [("#blocked", 0, 2), *queens])

    def test_boards_as_text_are_checked(self):
        self.assertEqual([nqueens.is_solution(board) for board in nqueens.solve_n_queens(6)], [True] * 4)
        self.assertFalse(nqueens.is_solution([".Q..", "...Q", "....", "..Q."]))
        self.assertFalse(nqueens.is_solution([".Q", "Q."]))

    def test_a_wide_solution_is_searched_and_reversed_as_a_list_is(self):
        found = nqueens.find(200_000)
        columns = found[:]
        self.assertEqual(list(reversed(found)), columns[::-1])
        for bounds in [(), (70_000,), (-60_000, -1)]:
            self.assertEqual(found.index(columns[150_000], *bounds), 150_000)
        self.assertRaisesRegex(ValueError, "no row", found.index, columns[150_000], 0, 150_000)

    def test_an_estimate(self):
        time = nqueens.estimate(17, seconds=0.3, threads=1)
        self.assertEqual((time.method, time.threads), ("colour", 1))
        self.assertTrue(time.samples > 0 and time.core_hours > 0 and time.seconds_low <= time.seconds)

    def test_bad_arguments(self):
        for kind, words, call in [
            (TypeError, "n must be an int, not float", lambda: nqueens.count(8.0)),
            (ValueError, "n is far out of range", lambda: nqueens.count(10 ** 30)),
            (ValueError, "32", lambda: nqueens.count(33)),
            (ValueError, "64", lambda: nqueens.solutions(65)),
            (ValueError, "not -1", lambda: nqueens.find(-1)),
            (ValueError, "off a board of size 8", lambda: nqueens.solutions(8, place=[(8, 0)])),
            (ValueError, "unknown method 'magic'", lambda: nqueens.solutions(8, method="magic")),
            (ValueError, "threads", lambda: nqueens.solutions(8, threads=-1)),
            (TypeError, "pairs", lambda: nqueens.count(8, place=(0, 1))),
            (TypeError, "pairs", lambda: nqueens.count(8, block=["b4"])),
            (TypeError, "callable", lambda: nqueens.count(8, progress=True)),
            (ValueError, "too small", lambda: nqueens.count(20, memory=1000)),
            (ValueError, "seed", lambda: nqueens.find(8, seed=-1)),
            (ValueError, "timeout", lambda: nqueens.find(8, timeout=-1)),
            (ValueError, "seconds", lambda: nqueens.estimate(8, seconds=float("nan"))),
            (ValueError, "memory budget", lambda: nqueens.solve_n_queens(25)),
            (TypeError, "not a set", lambda: nqueens.is_solution({1, 3, 0, 2})),
            (TypeError, "each row's column", lambda: nqueens.is_solution([[0, 1], [1, 0]])),
            (ValueError, "at most one Q", lambda: nqueens.is_solution(["QQ", ".."])),
            (ValueError, "not square", lambda: nqueens.is_solution([".Q...", "...Q.", "Q....", "..Q.."])),
            (ValueError, r"cannot open 'none/\x80'", lambda: nqueens.count(8, journal="none/\udc80")),
            (ValueError, "needs a journal", lambda: nqueens.count(8, shard=(1, 2))),
            (ValueError, "count from 1", lambda: nqueens.count(8, shard=(0, 2), journal="s")),
            (TypeError, "a pair", lambda: nqueens.count(8, shard="1/2", journal="s")),
            (ValueError, "colour-v9", lambda: nqueens.estimate(8, plan="colour-v9")),
            (TypeError, "not one path", lambda: nqueens.merge("s")),
            (ValueError, "no journal", lambda: nqueens.merge([])),
            (ValueError, "surrogate", lambda: nqueens.count(8, journal="\ud800")),
            (ValueError, "null", lambda: nqueens.count(8, journal="a\0b")),
            (ValueError, "both count from 0", lambda: nqueens.svg([2, 4, 1, 3])),
            (ValueError, "1000 wide", lambda: nqueens.svg(nqueens.find(1001))),
            (ValueError, "another problem", lambda: [nqueens.count(n, journal=pathlib.Path("j")) for n in (8, 9)]),
        ]:
            self.assertRaisesRegex(kind, re.escape(words), call)

    def test_the_examples_print_what_they_show(self):
        texts = ["\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL)) for page in PAGES]
        tests = [doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0) for text in texts]
        runner = doctest.DocTestRunner()
        for test in tests + doctest.DocTestFinder().find(nqueens):
            runner.run(test)
        self.assertEqual(runner.failures, 0)
        self.assertGreater(runner.tries, 20)
