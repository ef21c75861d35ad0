"""The manual's commands print what it shows, its C++ runs, and so do the examples of --help."""
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tomllib
import unittest

from harness import BIN, BUILD, Case, HAS_MPI, ROOT
from manual import PAGES, Block, blocks, commands, name, steps

REDUCED = tomllib.loads((ROOT / "tests/cli/reduced_commands.toml").read_text())["reduced"]
AVAILABLE = {"# needs Coq": shutil.which("coqc") is not None,
             "# needs the verified checker": (BIN / "nimcert-check-verified").exists()}


def reduced(command: str) -> str:
    for entry in REDUCED:
        if found := re.fullmatch(entry["command"], command):
            return found.expand(entry["instead"])
    return command


def without_versions(text: str) -> str:
    return re.sub(r"Coq [\d.]+", "Coq", text)


class Docs(Case):
    def shell(self, command: str) -> str:
        """Standard error comes after standard output. A comment may name the exit status."""
        status = re.search(r"# exit (\d)", command)
        environment = {**os.environ, "PATH": f"{BIN.resolve()}:{os.environ['PATH']}", "HOME": str(self.dir),
                       "ROOT": str(ROOT)}
        done = self.call("bash", "-c", command, status=int(status[1]) if status else 0, stdin=subprocess.DEVNULL,
                         env=environment)
        return done.stdout + done.stderr

    def run_console(self, block: Block) -> None:
        self.assertTrue(block.text.startswith("$ "), block.text)
        for command, output in steps(block):
            if all(there for need, there in AVAILABLE.items() if need in command):
                self.assertEqual(without_versions(self.shell(command)), without_versions(output), command)

    def run_sh(self, block: Block) -> None:
        for command in map(reduced, commands(block)):
            if command.startswith("mpirun "):
                self.run_on_ranks(command)
            else:
                self.shell(f"set -e; {command}")

    def run_on_ranks(self, command: str) -> None:
        """A build without MPI runs the same arguments in one process."""
        launcher, arguments = (shlex.split(part) for part in command.split(" nimcert "))
        _, _, ranks, *placement = launcher
        if HAS_MPI:
            self.mpirun(*arguments, ranks=ranks, placement=placement)
        else:
            self.nimcert(*arguments)

    def follow(self, page: pathlib.Path) -> None:
        """From top to bottom, as a reader does, in a folder that looks like a checkout after its build."""
        (self.dir / "run").symlink_to(BIN.resolve() / "nimcert")
        (self.dir / "build").symlink_to(BUILD.resolve())
        for block in blocks(page):
            if block.file:
                self.write(block.file, block.text)
            elif block.language == "console":
                self.run_console(block)
            elif block.language == "sh":
                self.run_sh(block)

    def test_each_page_can_be_followed_by_itself(self) -> None:
        self.maxDiff = None
        self.assertGreater(sum(len(steps(block)) for page in PAGES for block in blocks(page)), 100)
        for page in PAGES:
            with self.subTest(name(page)):
                self.setUp()
                self.follow(page)

    def test_every_reduced_command_is_in_the_manual(self) -> None:
        written = [command for page in PAGES for block in blocks(page) if block.language == "sh"
                   for command in commands(block)]
        for entry in REDUCED:
            self.assertTrue(entry["because"])
            self.assertTrue(any(re.fullmatch(entry["command"], command) for command in written), entry["command"])

    def test_help_examples(self) -> None:
        overview = self.shell("nimcert --help")
        listed = re.findall(r"^  (\w+)", overview.split("Commands:")[1].split("Examples:")[0], re.M)
        self.assertIn("solve", listed)
        for command in listed:
            examples = self.shell(f"nimcert {command} --help").split("Examples:")[1].strip()
            self.assertIn(f"nimcert {command}", examples)
            for example in examples.splitlines():
                self.shell(example)

    def test_cpp_blocks(self) -> None:
        """A whole program is a file of examples/, which its page builds."""
        code = "".join(f"{{\n{block.text}}}\n" for page in PAGES for block in blocks(page)
                       if block.language == "cpp" and "int main(" not in block.text)
        headers = ["sstream", "boost/graph/adjacency_list.hpp", "nimcert/checker/check.hpp",
                   "nimcert/kernel/valuation.hpp", "nimcert/games/explore.hpp",
                   "nimcert/games/boost_graph.hpp", "nimcert/theory/reduction.hpp",
                   "nimcert/theory/monoid.hpp"]
        self.write("all.cpp", "".join(f"#include <{header}>\n" for header in headers)
                   + f"int main() {{\n{code}}}\n")
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(all CXX)\n"
                   "find_package(nimcert REQUIRED)\nadd_executable(blocks all.cpp)\n"
                   "target_link_libraries(blocks nimcert::theory nimcert::checker)\n")
        self.call("cmake", "--install", BUILD, "--prefix", "prefix")
        self.call("cmake", "-S", ".", "-B", "all", f"-DCMAKE_PREFIX_PATH={self.dir / 'prefix'}")
        self.call("cmake", "--build", "all")
        self.call(self.dir / "all/blocks")


if __name__ == "__main__":
    unittest.main()
