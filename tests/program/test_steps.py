"""steps, as text. tests/scripts/test_pages.py tries its page in a browser."""

import re

from program import ProgramTest


def plain_steps(n, queens=()):
    """The lines that a search must give, without their numbers."""
    def name(row, column):
        return f"{chr(97 + column)}{n - row}"
    row = len(queens)
    if row == n:
        yield "solution"
    for column in range(n if row < n else 0):
        attackers = [f"{name(r, c)} ({'column' if c == column else 'diagonal'})"
                     for r, c in enumerate(queens) if abs(c - column) in (0, row - r)]
        if attackers:
            yield f"try {name(row, column)}: attacked by {' and '.join(attackers)}"
        else:
            yield f"try {name(row, column)}: safe, so place queen {row + 1}"
            yield from plain_steps(n, (*queens, column))
            yield f"back: take queen {row + 1} off {name(row, column)}"


class Steps(ProgramTest):
    def test_each_method_takes_the_plain_searchs_steps(self):
        for method in ["scan", "arrays", "lists"]:
            for n in [1, 3, 4, 6]:
                text = self.output(f"steps {n} --method {method} --limit 5000")
                self.assertEqual(re.findall(r"^ *\d+ +(solution|.*)", text, re.MULTILINE), list(plain_steps(n)))

    def test_the_counts_are_the_published_ones(self):
        """Knuth gives 2,057 nodes with the root for n = 8, and each but the 92 solutions tries 8 squares."""
        self.assertTrue(self.output("steps 8 --limit 99999").endswith(
            f"The whole search: {8 * (2057 - 92)} squares tried, 2056 queens placed, 2056 steps back, 92 solutions.\n"))

    def test_a_limit_keeps_it_small(self):
        self.assertIn("The first 1000 steps", self.output("steps 32"))
        self.assertIn("solution 1:", self.output("steps 8"))
        self.assertIn("The whole search", self.output("steps 4 --limit 78"))
        self.assertIn("The search goes on", self.output("steps 4 --limit 77"))
        self.assertIn("The whole search", self.output("steps 8 --format html"))
        self.assertNotIn("larger --limit", self.output("steps 12 --format html --limit 100000"))
        for words, part in {"": "size", "33": "from 1 to 32", "4 --method batch": "arrays", "4 --format svg": "html",
                            "4 --format html --limit 100001": "to 100000"}.items():
            self.assert_refused(f"steps {words}", part)
