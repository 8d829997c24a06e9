"""scripts/slurm against stand-ins for Slurm's commands. scripts/try-slurm tries it on the real ones."""

import json
import os
import pathlib
import signal
import subprocess
import tempfile
import time
import unittest

SLURM = pathlib.Path(__file__).resolve().parents[2] / "scripts/slurm"

SBATCH = """#!/usr/bin/env python3
import json, sys
with open("jobs", "a+") as jobs:
    print(json.dumps(sys.argv[1:]), file=jobs)
    jobs.seek(0)
    print(len(jobs.readlines()), ";west" * ("--clusters=east,west" in sys.argv), sep="")
"""

SCONTROL = """#!/bin/sh
echo "$*" >>controls
echo "MaxArraySize            = 4"
"""


class Job:
    """As sbatch reads its arguments: of two like options the later counts."""

    def __init__(self, words):
        script = words.index(str(SLURM))
        self.options = dict((word + "=").split("=")[:2] for word in words[:script])
        self.command = words[script:]

    def tasks(self):
        ranges = [text.split("-") for text in self.options.get("--array", "0-0").split("%")[0].split(",")]
        return [task for first, last in ranges for task in range(int(first), int(last) + 1)]


class Slurm(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        for name, text in [("sbatch", SBATCH), ("scontrol", SCONTROL)]:
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o755)

    def submit(self, line, status=0, options=""):
        jobs = self.folder / "jobs"
        jobs.write_text("")
        environment = {**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}", "NQUEENS_OPTIONS": options}
        done = subprocess.run([SLURM, *line.split()], cwd=self.folder, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return [Job(json.loads(words)) for words in jobs.read_text().splitlines()]

    def start(self, job, task):
        """With no environment but Slurm's, as --export=NONE has it."""
        environment = {"SLURM_JOB_ID": "7", "SLURM_ARRAY_JOB_ID": "7", "SLURM_ARRAY_TASK_ID": str(task)}
        return subprocess.Popen(job.command, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL,
                                stderr=subprocess.DEVNULL, start_new_session=True)

    def run_all(self, jobs):
        return [self.start(job, task).wait() for job in jobs for task in job.tasks()]

    def plans(self):
        return [json.loads(path.read_text().split("\n")[0])["plan"] for path in self.folder.glob("q/*.journal")]

    def test_a_new_run_takes_the_fastest_plan_in_as_many_arrays_as_it_needs(self):
        jobs = self.submit("17 7 q")
        self.assertEqual([job.options.get("--array") for job in jobs], ["1-3", "1-3", "1-1", None])
        self.assertEqual((jobs[0].options["--mem"], jobs[3].options["--dependency"]), ("0", "afterany:1:2:3"))
        self.assertEqual(self.run_all(jobs), [0] * 8)
        self.assertEqual(self.plans(), ["colour-v3"] * 7)
        self.assertEqual((self.folder / "q/total").read_text(), "95815104\n")
        self.assertEqual([job.command[1] for job in self.submit("17 7 q")], ["--merge"])

    def test_a_resubmitted_run_keeps_its_plan_and_leaves_finished_shards_out(self):
        self.assertEqual(self.run_all(self.submit("17 3 q -a 2", options="--plan colour-v1")), [0, 1])
        self.assertFalse((self.folder / "q/total").exists())
        self.assertEqual(self.submit("16 3 q", status=2), [])
        self.assertEqual(self.submit("17 3 q", status=2, options="--plan=border-v1"), [])
        jobs = self.submit("17 3 q")
        self.assertEqual(jobs[0].tasks(), [1, 3])
        self.run_all(jobs)
        self.assertEqual(self.plans(), ["colour-v1"] * 3)
        self.assertEqual((self.folder / "q/total").read_text(), "95815104\n")

    def test_the_users_options_leave_the_merge_whole(self):
        first, second, merge = (job.options for job in self.submit(
            "17 5 q --dependency=afterok:99 --array=2-5%8 --clusters=east,west --mem-per-cpu=1G --partition=long"))
        names = ["--array", "--dependency", "--clusters", "--mem", "--partition"]
        self.assertEqual([first.get(name) for name in names], ["2-3%8", "afterok:99", "east,west", None, "long"])
        self.assertEqual([second.get(name) for name in names], ["1-2%8", "afterany:1", "west", None, "long"])
        self.assertEqual([merge.get(name) for name in names], [None, "afterany:1:2", "west", None, "long"])

    def test_wrong_usage(self):
        for line in ["12", "12 0 q", "12 3 q --array=0-2", "12 3 q --array=1-4", "12 3 q --array=all"]:
            self.assertEqual(self.submit(line, status=2), [])

    def test_a_warned_task_requeues_itself_alone_and_a_cancelled_one_does_not(self):
        job = self.submit("24 3 q")[0]
        controls = self.folder / "controls"
        for task, number in [(2, signal.SIGTERM), (3, signal.SIGUSR1)]:
            controls.write_text("")
            process = self.start(job, task)
            while not (self.folder / f"q/shard-{task}.journal").exists():
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            process.send_signal(number)
            while process.poll() is None and not controls.read_text():
                time.sleep(0.01)
            self.assertEqual(controls.read_text(), "requeue 7_3\n" if number == signal.SIGUSR1 else "")
            while process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
                time.sleep(0.1)
            self.assertEqual(process.wait(), 128 + number)
