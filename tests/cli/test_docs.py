"""The manual's commands print what it shows, its C++ runs, and so do the examples of --help."""
import os
import re
import shutil
import subprocess
import unittest

from harness import BIN, BUILD, Case, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


class Docs(Case):
    def shell(self, command):
        """Standard error comes after standard output. A comment may name the exit status."""
        status = re.search(r"# exit (\d)", command)
        done = self.call("sh", "-c", command.replace("./run", "nimcert").replace("build/bin/", ""),
                         status=int(status[1]) if status else 0, stdin=subprocess.DEVNULL,
                         env={**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}"})
        return done.stdout + done.stderr

    def test_console_blocks(self):
        commands = [step.split("\n", 1) for page in PAGES for block in blocks(page, "console")
                    for step in re.split(r"^\$ ", block, flags=re.M)[1:]]
        self.assertGreater(len(commands), 10)
        for command, output in commands:
            if "# needs Coq" in command and not shutil.which("coqc"):
                continue
            if "# needs the verified checker" in command and not (BIN / "nimcert-check-verified").exists():
                continue
            self.assertEqual(*(re.sub(r"Coq [\d.]+", "Coq", text) for text in (self.shell(command), output)), command)

    def test_help_examples(self):
        overview = self.shell("nimcert --help")
        names = re.findall(r"^  (\w+)", overview.split("Commands:")[1].split("Examples:")[0], re.M)
        self.assertIn("solve", names)
        for name in names:
            examples = self.shell(f"nimcert {name} --help").split("Examples:")[1].strip()
            self.assertIn(f"nimcert {name}", examples)
            for example in examples.splitlines():
                self.shell(example)

    def test_cpp_blocks(self):
        code = "".join(f"{{\n{block}}}\n" for page in PAGES for block in blocks(page, "cpp"))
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

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r'(?:[^[]\]\(|src=")([^)#"]+)', page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")


if __name__ == "__main__":
    unittest.main()
