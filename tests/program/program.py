"""What the tests of the built program share."""

import json
import os
import pathlib
import subprocess
import tempfile
import time
import unittest
import zlib

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("NQUEENS_BUILD_DIR", ROOT / "build"))
NQUEENS = BUILD / "nqueens"


def sealed(header, record):
    """A record's line, or the header's, with the checksum that docs/journal-format.md defines."""
    body = json.dumps({key: value for key, value in record.items() if key != "crc"}, separators=(",", ":"))[:-1]
    if "format" in record:
        return f'{body},"crc":"{zlib.crc32(body.encode()):08x}"}}\n'
    rows = ",".join(header.get("open", [f"{2 ** header['n'] - 1:x}"] * header["n"]))
    crc = zlib.crc32(f"{header['plan']} {rows} {header.get('symmetric', '')}{body}".encode())
    return f'{body},"crc":"{crc:08x}"}}\n'


class ProgramTest(unittest.TestCase):
    """Runs the program in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        state = tempfile.TemporaryDirectory()
        self.addCleanup(state.cleanup)
        os.environ["XDG_STATE_HOME"] = state.name
        self.state = pathlib.Path(state.name) / "nqueens"

    def command(self, words):
        return [str(NQUEENS), *(words.split() if isinstance(words, str) else words)]

    def run_program(self, words, status=0, stdin="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(self.command(words), input=stdin, stderr=subprocess.PIPE, text=True,
                              cwd=self.folder, timeout=300, **options)
        self.assertEqual(done.returncode, status, f"{words}: {done.stderr}")
        return done

    def output(self, words, stdin=""):
        return self.run_program(words, stdin=stdin).stdout

    def json(self, words):
        return json.loads(self.output(words + " --json"))

    def start(self, words, **options):
        options.setdefault("stderr", subprocess.PIPE)
        process = subprocess.Popen(self.command(words), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                   text=True, cwd=self.folder, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def assert_refused(self, words, *parts, stdin=""):
        done = self.run_program(words, status=2, stdin=stdin)
        self.assertEqual(done.stdout, "")
        self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        for part in parts:
            self.assertIn(part, done.stderr)

    def lines(self, name):
        path = self.folder / name
        return path.read_text().splitlines(keepends=True) if path.exists() else []

    def records(self, name, kind="chunk"):
        """A journal's whole lines of one kind."""
        return [json.loads(line) for line in self.lines(name) if line.startswith(f'{{"{kind}":') and line[-1] == "\n"]

    def rewrite(self, name, change):
        """Puts each record through `change`, which may drop it by giving None."""
        header, *lines = self.lines(name)
        records = [change(json.loads(line)) for line in lines]
        (self.folder / name).write_text(header + "".join(sealed(json.loads(header), r) for r in records if r))

    def wait_for_records(self, name, count, kind="chunk"):
        deadline = time.monotonic() + 120
        while len(self.records(name, kind)) < count:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.002)
