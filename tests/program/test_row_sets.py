"""audit on records in the format of pnqueens. They are made here by a plain search, and none is pnqueens's own."""

import collections
import functools
import json
import random

from program import ProgramTest

HEAD = "# pnqueens n={} stride=1 phase=0\nn,rowset_hex,weight,count,even_leaves,odd_leaves\n"


def solutions(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(n):
        if all(column != c and abs(column - c) != len(queens) - r for r, c in enumerate(queens)):
            yield from solutions(n, (*queens, column))


@functools.cache
def records(n):
    """For each row set, its weight and its count. The last two columns are not read, so they are made up."""
    counts = collections.Counter(sum(1 << r for r, c in enumerate(queens) if (r + c) % 2 == 0)
                                 for queens in solutions(n))
    found = {}
    for rows in range(2 ** n):
        bits = f"{rows:0{n}b}"[::-1]
        orbit = {rows, int(bits, 2)}
        orbit |= {2 ** n - 1 - image for image in orbit if n % 2 == 0}
        if bits[::2].count("1") == bits[1::2].count("1") + n % 2 and rows == min(orbit):
            found[rows] = (len(orbit), counts[rows])
    return found


def lines(n):
    return [f"{n},{rows:08x},{weight},{count},1,1\n" for rows, (weight, count) in records(n).items()]


class RowSets(ProgramTest):
    def save(self, body, name="q.csv", head=HEAD.format(9)):
        (self.folder / name).write_text(head + "".join(body))

    def audit(self, words="q.csv", status=0):
        done = self.run_program(f"audit {words} --json", status=status)
        self.said = done.stderr
        return json.loads(done.stdout)

    def test_a_whole_run(self):
        for n, total in [(1, 1), (6, 4), (8, 92), (9, 352)]:
            self.save(lines(n), head=HEAD.format(n))
            audit = self.audit("q.csv --sample 999")
            self.assertEqual(audit["row_sets"], {"present": len(lines(n)), "expected": len(lines(n)), "complete": True,
                                                 "repeated": 0, "conflicting": 0, "wrong_weights": 0, "damaged": 0,
                                                 "sum": str(total)})
            self.assertEqual(sum(records(n)[c["chunk"]][0] * int(c["sum"]) for c in audit["chunks"]), total)
            self.assertIn("matches the published value", self.said)

    def test_as_many_row_sets_as_pnqueens_has_published(self):
        self.save(["28,00000003,4,0,1,1\n"], head="")
        self.assertEqual(self.audit("q.csv --sample 0")["row_sets"]["expected"], 10034104)

    def test_phases_in_any_order_and_with_repeats(self):
        body = lines(9)
        self.save(body)
        sample = self.audit("q.csv --seed 1")["chunks"]
        random.Random(1).shuffle(body)
        self.save(body[:40], "a.csv")
        self.save([line.replace(",1,1\n", "\n") for line in body[30:]], "b.csv", "n,rowset_hex,weight,count\n")
        self.assertRegex(self.output("audit a.csv"), r"40 of the 66 of n = 9, so this is a part(.*\n)+part sum:")
        self.save(self.lines("a.csv") + ["\n"] + self.lines("b.csv"), head="")
        for files in ["a.csv b.csv", "q.csv"]:
            audit = self.audit(files + " --seed 1")
            self.assertEqual((audit["row_sets"]["repeated"], audit["row_sets"]["sum"]), (10, "352"))
            self.assertEqual(audit["chunks"], sample)

    def test_a_pipe(self):
        self.assertIn("total:    352", self.output("audit /dev/stdin", stdin=HEAD.format(9) + "".join(lines(9))))
        self.assert_refused("audit /dev/stdin", "as a file", stdin="".join(2 * lines(9)))

    def test_each_fault_is_found(self):
        rows, (weight, count) = max(records(9).items(), key=lambda item: item[1])
        right = f"9,{rows:08x},{weight},{count},1,1\n"
        wrong = f"9,{rows:08x},{weight},{count + 4},1,1\n"
        for body, part in [([wrong], "DIFFERS from the recorded"),
                           ([wrong if line == right else line for line in lines(9)], "MISMATCH"),
                           ([right, right, wrong], "line 3 gives the row set"),
                           ([f"9,{rows:08x},4,{count},1,1\n"], "the weight 4, but it stands for 2"),
                           (["9,00000003,2,0,1,1\n"], "which no run"), (["9,00000100,2,0,1,1\n"], "which no run"),
                           (["9,ffffffff,2,0,1,1\n"], "which no run")]:
            self.save(body)
            done = self.run_program("audit q.csv", status=1)
            self.assertIn(part, done.stdout + done.stderr)

    def test_a_line_that_was_cut_short_is_never_read_as_another_count(self):
        line = "9,00000015,2,1234,1,1\n"
        for head, whole in [(HEAD.format(9), line), ("n,rowset_hex,weight,count\n", line.replace(",1,1", ""))]:
            first = whole.replace("15", "01")
            for cut in range(1, len(whole) - 1):
                self.save([first, whole[:cut]], head=head)
                self.assertEqual(self.audit("q.csv --sample 0")["row_sets"]["sum"], str(2 * 1234))
                self.assertIn("is left out", self.said)

    def test_as_people_save_it(self):
        text = HEAD.format(9) + "".join(lines(9))
        quoted = "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines())
        for saved in [text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"), quoted.encode(),
                      text.replace(",", ";").encode(), text.replace(",", ", ").upper().rstrip().encode()]:
            (self.folder / "q.csv").write_bytes(saved)
            self.assertEqual(self.audit("q.csv --sample 0")["row_sets"]["sum"], "352")

    def test_what_is_refused(self):
        self.save(lines(9))
        self.output("count 9 --journal j")
        for words, part in [("q.csv --n 8", "n = 9"), ("q.csv --chunks 1", "no chunks"), ("q.csv j", "by itself"),
                            ("j q.csv", "by itself"), ("q.csv --journal j", "another count")]:
            self.assert_refused("audit " + words, part)
        for body, head, part in [(lines(9) + lines(8), "", "line 67"), (["31,00000001,2,0\n"], "", "1 to 30"),
                                 (lines(9), "n,rowset_hex,count,weight\n", "the columns")]:
            self.save(body, head=head)
            self.assert_refused("audit q.csv", part)

    def test_a_kept_audit_resumes_and_is_cited(self):
        self.save(lines(9))
        first = self.audit("q.csv --sample 4 --journal audits")
        self.assertEqual(self.audit("q.csv --sample 4 --journal audits"), first)
        self.assertEqual(len(self.records("audits", "audit_of")), 4)
        for words in ["merge audits", "status audits", "audit audits"]:
            self.assert_refused(words, "--cite")
        self.output("count 9 --journal j")
        self.assertRegex(self.output("merge j --cite audits --report -"), "records of pnqueens.* 4 of 4 recounts")

        rows = first["chunks"][0]["chunk"]
        weight, count = records(9)[rows]
        self.save([line.replace(f"{rows:08x},{weight},{count},", f"{rows:08x},{weight},{count + 4},")
                   for line in lines(9)])
        self.assertEqual(self.audit("q.csv --sample 4 --journal audits", status=1)["different"], 1)
        self.assertIn("another sum than pnqueens", self.run_program("merge j --cite audits --report -", 1).stderr)
