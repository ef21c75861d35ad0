"""Keeps checker/README.md true. With --update, writes the present counts of lines into it."""
import re
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "checker/README.md"
SRC = ROOT / "checker/src"
ROW = re.compile(r"^\| (.+?) \| (.+?) \| (\d[\d,]*) \|", re.M)  # a name, what it holds, and its lines
GAMMA = "`gamma` on a game file"


def text_of(path):
    return path.read_text(encoding="utf-8")


def section(title):
    return text_of(README).split(f"\n## {title}\n")[1].split("\n## ")[0]


def files_named(pattern):
    if pattern.endswith(".*"):
        return [(SRC / (pattern[:-1] + suffix)).resolve() for suffix in ("hpp", "cpp")]
    return list(SRC.glob(pattern)) if "*" in pattern else [(SRC / pattern).resolve()]


def parts_in(title):
    return {name: {path for pattern in re.findall("`(.*?)`", cell) for path in files_named(pattern)}
            for name, cell, _ in ROW.findall(section(title))}


PARTS = parts_in("The parts")
LEFT_OUT = parts_in("What these readings leave out")
READINGS = {name: set().union(*(PARTS[part] for part in cell.split(", ")))
            for name, cell, _ in ROW.findall(section("What to read"))}


def lines_in(files):
    return sum(text_of(path).count("\n") for path in files)


def recounted():
    files = PARTS | LEFT_OUT | READINGS
    return ROW.sub(lambda row: f"| {row[1]} | {row[2]} | {lines_in(files[row[1]]):,} |", text_of(README))


def included_by(path):
    headers = [(path.parent / name).resolve() for name in re.findall(r'#include "(.*)"', text_of(path))]
    return {header for header in headers if header.is_file()}


def conditions_under(specification, heading):
    """The names in the tables of conditions between this heading and the next."""
    body = re.split(r"\n##+ ", text_of(ROOT / "certs" / specification).split(heading + "\n")[1])[0]
    tables = re.findall(r"\| condition \| holds when \|\n((?:\|.*\n)+)", body)
    return {name for table in tables for name in re.findall(r"^\| `([\w-]+)` \|", table, re.M)}


class Readme(unittest.TestCase):
    def test_the_counts_are_true(self):
        self.assertEqual(text_of(README), recounted(), "run this file with --update")

    def test_every_file_is_listed_and_every_part_is_read(self):
        sources = {path for path in (ROOT / "checker").rglob("*") if path.suffix in (".cpp", ".hpp")}
        self.assertEqual(set().union(*READINGS.values(), *LEFT_OUT.values()), sources)

    def test_gamma_is_an_hour_of_reading(self):
        self.assertLessEqual(lines_in(READINGS[GAMMA]), 900)

    def test_the_plainest_readings_need_no_other_part(self):
        for name in [GAMMA, "`outcome-*` on a game file", "`map`"]:
            known = READINGS[name].union(*LEFT_OUT.values())
            for path in READINGS[name]:
                self.assertLessEqual(included_by(path), known, path)

    def test_each_condition_is_a_function_in_its_reading(self):
        for specification, heading, reading in [
                ("SPECIFICATION.md", "## The certificate", GAMMA),
                ("SPECIFICATION.md", "### `gamma`", GAMMA),
                ("SPECIFICATION.md", "`outcome-mixed`", "`outcome-*` on a game file"),
                ("SPECIFICATION.md", "### `quotient`", "`quotient` on a game file"),
                ("SPECIFICATION.md", "### `map`", "`map`"),
                ("RULES.md", "## Certificates for rule games", "`gamma`, `partial-gamma` on a rule file"),
                ("RULES.md", "and `partial-gamma`", "`gamma`, `partial-gamma` on a rule file"),
                ("RULES.md", "and `partial-outcome-*`", "`outcome-*`, `partial-outcome-*` on a rule file"),
                ("RULES.md", "### `sequence`", "`sequence` on a rule file"),
                ("RULES.md", "### `period`", "`period` on a native game"),
                ("PERIODS.md", "## The certificate", "`period` on a rule file"),
                ("THEOREMS.md", "## The proof", "`claim-*`, a proof in Coq"),
                ("MONOIDS.md", "# Monoid certificates", "`monoid` on a rule file"),
                ("MONOIDS.md", "## All heaps", "`monoid` on a rule file"),
                ("SEARCH.md", "# The kind `search`: one position", "`search` without a board"),
                ("SEARCH.md", "## Normal play", "`search` without a board"),
                ("SEARCH.md", "## Normal play", "`search` on a board"),
                ("SEARCH.md", "## Boards", "`search` on a board"),
                ("SEARCH.md", "## Misère and mixed play", "`search` without a board"),
                ("SEARCH.md", "## Misère and mixed play", "`search` on a board")]:
            code = "".join(map(text_of, READINGS[reading] | LEFT_OUT["flags"]))
            names = conditions_under(specification, heading)
            self.assertTrue(names, heading)
            for name in names:
                self.assertTrue(re.search(rf"\bcondition_{name.replace('-', '_')}[(_]", code), (reading, name))

    def test_every_container_is_described_and_tested(self):
        described = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*?\|", section("The containers"), re.M)))
        classes = {name for path in SRC.glob("containers/*.hpp")
                   for name in re.findall(r"^class (\w+)", text_of(path), re.M)}
        self.assertEqual(classes - set(described), {"Value", "Splits"})  # parts of Values and HeapOptions
        tests = "".join(map(text_of, Path(__file__).parent.glob("containers_*_test.cpp")))
        for name in described:
            self.assertTrue(re.search(rf"\b{name}\b", tests), name)

    def test_one_place_accepts_and_nothing_is_only_asserted(self):
        for folder in SRC, ROOT / "checker/coq":
            code = "".join(map(text_of, folder.rglob("*.[ch]pp")))
            self.assertEqual(code.count("Status::verified"), 1)
            self.assertIn("Status::verified", text_of(folder / "check.cpp"))
            self.assertIsNone(re.search(r"\bassert\(", code))


if __name__ == "__main__":
    if sys.argv[1:] == ["--update"]:
        README.write_text(recounted(), encoding="utf-8")
    else:
        unittest.main()
