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
import json, os, sys
with open("jobs", "a+") as jobs:
    assert not any(name.startswith("SLURM_MEM") for name in os.environ)
    print(json.dumps(sys.argv[1:]), file=jobs)
    jobs.seek(0)
    print(len(jobs.readlines()), ";west" * ("--clusters=east,west" in sys.argv), sep="")
"""

SCONTROL = """#!/bin/sh
echo "$*" >>controls
[ "$1" != requeue ] || sleep 60 # so that the task is ended meanwhile
[ "$2" != partition ] || exec cat "partition-$3" 2>/dev/null
echo "MaxArraySize            = 4"
cat config 2>/dev/null || true
"""

SINFO = """#!/bin/sh
case "$*" in *=thin*) echo "192 40000 thin" ;; *) printf '%s\\n' "192 40000 thin" "192 400000 all*" ;; esac
"""

SQUEUE = """#!/bin/sh
[ -n "$SQUEUE_PARTITION$SLURM_CLUSTERS" ] || cat queue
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
        for name, text in [("sbatch", SBATCH), ("scontrol", SCONTROL), ("sinfo", SINFO), ("squeue", SQUEUE)]:
            (self.folder / name).write_text(text)
            (self.folder / name).chmod(0o755)
        (self.folder / "queue").write_text("")

    def submit(self, line, status=0, options=""):
        jobs = self.folder / "jobs"
        jobs.write_text("")
        environment = {**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}", "NQUEENS_OPTIONS": options,
                       "SLURM_MEM_PER_NODE": "1",  # as inside salloc
                       "SQUEUE_PARTITION": "other", "SLURM_CLUSTERS": "other"}
        done = subprocess.run([SLURM, *line.split()], cwd=self.folder, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.said = done.stderr
        return [Job(json.loads(words)) for words in jobs.read_text().splitlines()]

    def start(self, job, task, **more):
        """With no environment but Slurm's, as --export=NONE has it."""
        environment = {"SLURM_JOB_ID": "7", "SLURM_ARRAY_JOB_ID": "7", "SLURM_ARRAY_TASK_ID": str(task), **more}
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
        jobs = self.submit("17 3 q", options="--plan fastest")
        self.assertEqual(jobs[0].tasks(), [1, 3])
        self.run_all(jobs)
        self.assertEqual(self.plans(), ["colour-v1"] * 3)
        self.assertEqual((self.folder / "q/total").read_text(), "95815104\n")

    def test_a_folder_holds_one_count(self):
        jobs = self.submit("12 3 q", options="--place a1")
        for _ in ["before any task has run", "after all", "in a folder of an earlier release"]:
            for options in ["--place b1", "", "--place a1 --symmetric half"]:
                self.assertEqual(self.submit("12 3 q", status=2, options=options), [])
                self.assertIn("the folder holds another problem", self.said)
            if (self.folder / "q/total").exists():
                (self.folder / "q/header").unlink(missing_ok=True)
            else:
                self.run_all(jobs)
        self.run_all(self.submit("12 3 q", options="--place a1"))
        self.assertEqual((self.folder / "q/total").read_text(), "500\n")

    def test_no_total_of_a_board_that_changed_in_the_queue(self):
        board = self.folder / "board"
        board.write_text("letting n = 12\nletting init = [[0, 0]]\n")
        jobs = self.submit("12 3 q", options="--board board")
        board.write_text("letting n = 12\nletting init = [[0, 1]]\n")
        self.assertNotEqual(self.run_all(jobs)[-1], 0)
        self.assertFalse((self.folder / "q/total").exists())

    def test_no_text_is_run(self):
        trap = "options[$(touch RAN)]"
        (self.folder / "q").mkdir()
        (self.folder / "queue").write_text("1 1\n")
        for name, text in [("shard-1.journal", f'{{"format":"nqueens-journal","version":2,"n":"{trap}"}}'),
                           ("header", trap), ("jobs", f"1 {trap.replace(' ', '${IFS}')}")]:
            (self.folder / "q" / name).write_text(text + "\n")
            self.assertEqual(self.submit("12 3 q", status=2), [])
            (self.folder / "q" / name).unlink()
        self.submit("12 3 q --mem-per-cpu=1G -c " + trap.replace(" ", "${IFS}"), status=2)
        self.assertFalse((self.folder / "RAN").exists())

    def test_a_whole_node_is_as_much_as_the_partition_allows(self):
        for line, partition, cluster, asked in [
                ("", "MaxMemPerNode=UNLIMITED", "", ("0", None)), ("", "MaxMemPerNode=300000", "", ("300000M", None)),
                ("", "MaxMemPerNode=900000", "", ("400000M", None)), ("", "MaxMemPerCPU=1000", "", (None, "1000M")),
                ("", "MaxMemPerCPU=9000", "MaxMemPerNode = 5", (None, "2083M")),
                ("-p thin", "", "MaxMemPerCPU            = 100", (None, "100M"))]:
            (self.folder / "partition-all").write_text(partition)
            (self.folder / "config").write_text(cluster)
            options = self.submit("12 3 q " + line)[0].options
            self.assertEqual((options.get("--mem"), options.get("--mem-per-cpu")), asked)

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

    def test_wrong_options_for_the_count_submit_nothing(self):
        for n, options in [(82, ""), (28, "--memroy 100G"), (28, "--memory 1M"), (28, "--unique"), (12, "--isa avx"),
                           (12, "--place z9"), (12, "--journal j"), (12, "--plan colour-v9")]:
            self.assertEqual(self.submit(f"{n} 3 q", status=2, options=options), [])
            self.assertFalse((self.folder / "q").exists())
        for isa in ["neon", "avx512"]:  # which the nodes may have, though this machine lacks one
            self.assertEqual(len(self.submit("12 3 q", options=f"--isa {isa}")), 2)

    def test_it_warns_of_idle_cores(self):
        for line, options, warns in [("", "", False), ("", "--memory 20G", True), ("-p thin", "", True),
                                     ("-c 8 --mem=1G", "", True), ("-c8 --mem-per-cpu 1G", "", False)]:
            self.submit("26 3 q " + line, options=options)
            self.assertEqual("cores idle; all need --memory" in self.said, warns, line)

    def test_a_task_takes_a_whole_node_or_the_part_that_is_asked_for(self):
        program = self.folder / "program"
        program.write_text('#!/bin/sh\necho "$*" >call\necho \'{"memory":1048576000,"x":1}\'\n')
        program.chmod(0o755)
        for line, exclusive, added in [("", True, "--memory 900M"), ("--mem=0", True, "--memory 900M"),
                                       ("--cpus-per-task 4", False, "--threads 4"), ("--mem 2G", False, "--threads 4")]:
            job = self.submit("12 3 q " + line)[0]
            self.assertEqual(("--exclusive" in job.options, job.options.get("--mem") == "0"), (exclusive, exclusive))
            job.command[2] = program
            self.assertEqual(self.start(job, 1, SLURM_CPUS_ON_NODE="4", PATH=os.defpath).wait(), 0)
            self.assertTrue((self.folder / "call").read_text().endswith(f"--plan colour-v3 {added}\n"))

    def test_shards_in_the_queue_are_not_submitted_again(self):
        (self.folder / "config").write_text("SchedulerParameters = bf_continue,max_array_tasks=2\n")
        self.assertEqual([job.tasks() for job in self.submit("12 5 q")[:-1]], [[1, 2], [1, 2], [1]])
        (self.folder / "queue").write_text("2 1\n3 1\n99 2\n")
        *arrays, merge = self.submit("12 5 q")
        self.assertEqual([(job.command[7], job.tasks()) for job in arrays], [("0", [1, 2]), ("2", [2])])
        self.assertEqual(merge.options["--dependency"], "afterany:2:3:1:2")
        (self.folder / "queue").unlink()
        self.assertEqual(self.submit("12 5 q", status=2), [])

    def test_a_warned_task_requeues_itself_alone_and_only_after_progress(self):
        controls = self.folder / "controls"
        # A piece of the second count would take years.
        quick, endless = self.submit("22 3 q")[0], self.submit("30 3 r", options="--plan rows-v1-depth1")[0]
        for job, journal, number, awaited, requeues in [
                (quick, "q/shard-2.journal", signal.SIGTERM, '"chunk"', False),
                (quick, "q/shard-3.journal", signal.SIGUSR1, '"chunk"', True),
                (endless, "r/shard-3.journal", signal.SIGUSR1, '"start"', False)]:
            controls.write_text("")
            process, path = self.start(job, int(journal[8])), self.folder / journal
            while not path.exists() or awaited not in path.read_text():
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            process.send_signal(number)
            while process.poll() is None and not controls.read_text():
                time.sleep(0.01)
            self.assertEqual(controls.read_text(), "requeue 7_3\n" if requeues else "")
            while process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
                time.sleep(0.1)
            self.assertEqual(process.wait(), 128 + number)
