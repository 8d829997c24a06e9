"""The studies' statistics, on data whose answers are known."""

import unittest

from experiments import stats
from experiments.replay import Work


class Stats(unittest.TestCase):
    def test_spread_and_ratio(self):
        self.assertEqual(stats.spread([4, 1, 2, 100, 3]), (3, 1, 100))
        self.assertEqual(stats.ratio(12, stats.Spread(3, 2, 6)), (4, 2, 6))

    def test_karp_flatt(self):
        self.assertAlmostEqual(stats.karp_flatt(8, 8), 0)
        self.assertAlmostEqual(stats.karp_flatt(1, 8), 1)
        self.assertAlmostEqual(stats.karp_flatt(2.5, 4), 0.2)

    def test_amdahls_law_is_recovered(self):
        self.assertAlmostEqual(stats.amdahl(0.2, 4), 2.5)
        self.assertAlmostEqual(stats.fit_amdahl({1: 1, 2: 1 / 0.55, 4: 1 / 0.325, 10: 1 / 0.19}), 0.1)
        self.assertEqual(stats.fit_amdahl({2: 2.1, 4: 4.3}), 0)
        self.assertIsNone(stats.fit_amdahl({1: 1, 2: 1.9}))

    def test_growth_factor(self):
        self.assertAlmostEqual(stats.growth_factor({10: 2, 11: 14, 13: 686}), 7)
        self.assertIsNone(stats.growth_factor({10: 2}))

    def test_imbalance_counts_idle_threads(self):
        self.assertEqual(stats.imbalance([2, 2], 2), 1)
        self.assertEqual(stats.imbalance([3, 1], 2), 1.5)
        self.assertEqual(stats.imbalance([5], 4), 4)


class Replay(unittest.TestCase):
    def test_it_keeps_the_order_of_the_tasks(self):
        def seconds(times, cores):
            return Work([[[1e6 * time]] for time in times]).replay(cores).seconds

        self.assertEqual(seconds([1, 1, 2], 2), 3)
        self.assertEqual([seconds([2, 1, 1], cores) for cores in (1, 2, 16)], [4, 2, 2])

    def test_a_core_builds_what_it_can_before_it_waits(self):
        both = [[0, 1, 2], [1e6]]
        work = Work([both, both, both], {1: [[4e6]], 2: [[2e6]]}, serial=5)
        self.assertEqual((work.seconds(), work.replay(1).seconds), (14, 14))
        # One core builds for 4 seconds, one builds for 2 and waits for 2, and one waits for 4.
        self.assertEqual(work.replay(3), (10, 6 / 30, 0))
        self.assertEqual(work.replay(4), (10, 6 / 40, 5 / 40))

    def test_a_build_may_itself_wait(self):
        work = Work([[[0, 1]], [[0, 2]]], {1: [[0, 3], [1e6]], 2: [[0, 3], [1e6]], 3: [[2e6]]})
        self.assertEqual(work.replay(2), (3, 2 / 6, 0))
