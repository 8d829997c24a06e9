"""How the Python package's calls end early, and share the process with other threads."""

import itertools
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest

import nqueens


def threads():
    return len(os.listdir("/proc/self/task"))


class Endings(unittest.TestCase):
    def python(self, code):
        # A shell's background job starts with Ctrl-C ignored.
        start = "import nqueens, signal, threading, time; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        process = subprocess.Popen([sys.executable, "-B", "-u", "-c", start + code],
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def assert_threads_fall_to(self, count):
        """The system lists a thread for a moment after it has been joined."""
        deadline = time.monotonic() + 30
        while threads() > count:
            self.assertLess(time.monotonic(), deadline)

    def test_ctrl_c_stops_calls_that_would_take_hours(self):
        for call in ["count(25)", "estimate(28, seconds=9999)", "solutions(64, place=[(63, 1)]).send(None)",
                     "is_solution(nqueens.find(10 ** 9)[:])"]:
            process = self.python(f"threading.Timer(0.2, print).start()\ntry: nqueens.{call}\n"
                                  "except KeyboardInterrupt: print(nqueens.count(8))")
            process.stdout.readline()  # which another thread has printed meanwhile
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.communicate(timeout=60), ("92\n", ""), call)

    def test_the_interpreter_exits_amid_work(self):
        daemon = "threading.Thread(target=lambda: {}, daemon=True).start(); time.sleep(0.2)"
        for code in ["kept = nqueens.solutions(20); next(kept)",
                     "import ctypes; kept = nqueens.solutions(20); next(kept)\n"
                     "ctypes.pythonapi.Py_IncRef(ctypes.py_object(kept))",
                     daemon.format("nqueens.count(25)"), daemon.format("all(nqueens.solutions(20))")]:
            process = self.python(code)
            self.assertEqual((process.communicate(timeout=60), process.returncode), (("", ""), 0), code)

    def test_a_dropped_listing_leaves_no_thread(self):
        before = threads()
        for _ in range(20):
            self.assertEqual(len(list(itertools.islice(nqueens.solutions(18, threads=3), 5))), 5)
        self.assert_threads_fall_to(before)

    def test_a_journal_resumes_after_an_error_in_progress(self):
        class Enough(Exception):
            pass

        def stop(fraction):
            if 0 < fraction < 1:
                raise Enough

        with tempfile.TemporaryDirectory() as folder:
            options = {"journal": f"{folder}/j", "method": "bitboard", "threads": 1}
            self.assertRaises(Enough, nqueens.count, 15, progress=stop, **options)
            with open(options["journal"]) as journal:
                self.assertIn('{"chunk":', journal.read())
            heard = []
            self.assertEqual(nqueens.count(15, progress=lambda f: heard.append((f, threading.get_ident())), **options),
                             2279184)
        self.assertEqual(heard, sorted(heard))
        self.assertEqual((heard[-1][0], {thread for _, thread in heard}), (1, {threading.get_ident()}))

    def test_a_process_forked_between_searches_can_count(self):
        process = self.python("from multiprocessing import get_context\nnqueens.count(14)\n"
                              "unbegun, closed = nqueens.solutions(14), nqueens.solutions(14)\n"
                              "next(closed); closed.close()\n"
                              "try: nqueens.count(25, progress=lambda _: 1 / 0)\n"
                              "except ZeroDivisionError as error: keeps_the_call = error\n"
                              "with get_context('fork').Pool(2) as pool: print(pool.map(nqueens.count, [14]))")
        self.assertEqual(process.communicate(timeout=60)[0], "[365596]\n")

    def test_a_process_forked_during_a_search_refuses_and_its_parent_goes_on(self):
        for child, error in [("nqueens.count(12)", "was forked during a search"),
                             ("del kept; nqueens.solutions(4)", "was forked during a search"),
                             ("all(kept)", "cannot go on in a forked process")]:
            process = self.python("import os, sys\nkept = nqueens.solutions(14); next(kept)\n"
                                  f"if os.fork() == 0: {child}; sys.exit()\n"
                                  "print(os.waitstatus_to_exitcode(os.wait()[1]), 1 + sum(1 for _ in kept))")
            out, errors = process.communicate(timeout=60)
            self.assertEqual(out, "1 365596\n")
            self.assertRegex(errors, f"RuntimeError: .*{error}")
