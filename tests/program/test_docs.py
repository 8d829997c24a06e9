"""Runs the docs' examples: each `console` block's commands, and each `cpp` block."""

import os
import re
import shlex
import subprocess

from program import BUILD, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RELEASED = ROOT / "tests/released/examples.md"


class Docs(ProgramTest):
    def shell(self, command):
        path = f"{BUILD}:{os.environ['PATH']}"
        done = subprocess.run(["bash", "-c", command.replace("scripts/run", "nqueens")], cwd=self.folder,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              env={**os.environ, "PATH": path})
        self.assertEqual(done.returncode, 0, f"{command}: {done.stderr}")
        return done.stdout.strip()

    def test_commands_print_what_the_docs_show(self):
        self.run_commands(PAGES)

    def test_commands_print_what_the_released_docs_show(self):
        self.run_commands([RELEASED])

    def run_commands(self, pages):
        ran = 0
        for page in pages:
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
                for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                    command, shown = step.split("\n", 1)
                    self.assertEqual(self.shell(command), shown.strip(), command)
                    ran += 1
        self.assertEqual(ran, sum(page.read_text().count("\n$ ") for page in pages))
        self.assertGreater(ran, 10)

    def test_programs_print_what_the_docs_show(self):
        text = "".join(page.read_text() for page in [*PAGES, RELEASED])
        examples = re.findall(r"```cpp\n(.*?)```\s+```output\n(.*?)```", text, re.DOTALL)
        self.assertEqual(len(examples), text.count("```cpp"))
        self.assertGreater(len(examples), 0)
        compiler = shlex.join((BUILD / "tests/compile-example.txt").read_text().split("\n"))
        for source, shown in dict.fromkeys(examples):
            (self.folder / "example.cpp").write_text(source)
            self.assertEqual(self.shell(f"{compiler} && ./a.out"), shown.strip())

    def test_links_lead_somewhere(self):
        links = anchors = 0
        for page in PAGES:
            prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
            for name, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                links += 1
                if anchor:
                    anchors += 1
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings])
        self.assertTrue(links > 30 and anchors > 5, (links, anchors))

    def test_every_option_is_in_the_manual(self):
        manual = (ROOT / "docs/command-line.md").read_text()
        commands = re.findall(r"^  ([a-z]+)  ", self.output("--help"), re.MULTILINE)
        self.assertGreaterEqual(len(commands), 10)
        for command in commands:
            options = re.findall(r"^  (--[a-z-]+)", self.output(f"{command} --help"), re.MULTILINE)
            self.assertTrue(options, command)
            for option in options:
                self.assertTrue(re.search(option + r"\b(?!-)", manual), option)
