"""Runs the cases of a release's table, and compares what they write with what the release wrote."""
import csv
import hashlib
import io
import json
import math
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile
import tomllib
from xml.etree import ElementTree

HERE = pathlib.Path(__file__).resolve().parent
MANIFEST = "SHA256SUMS"
TOLERANCE = 1e-6
UNKNOWN = "?"
PROSE = {"reason", "why", "statement", "message"}  # keys and columns that hold human text
SIGNS = {"png": b"\x89PNG", "pdf": b"%PDF", "svg": b"<svg", "graphviz": b"graph", "smt2": b"(check-sat",
         "latex": b"\\begin", "markdown": b"|", "any": b"\n"}


class Release:
    """The folder of one release."""

    def __init__(self, folder):
        self.folder = folder
        self.name = folder.name
        self.files = folder / "files"
        table = tomllib.loads((folder / "cases.toml").read_text(encoding="utf-8"))
        self.graphs = table["graphs"]
        self.certificates = table["certificates"]
        self.sweeps = table["sweeps"]
        self.cases = table["cases"]

    def stored(self, case, output):
        return self.folder / "outputs" / f"{case}.{output.replace('/', '.')}"

    def sums(self):
        """Of the files as they are now."""
        paths = (path for path in self.folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {path.relative_to(self.folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
                for path in paths if path.name != MANIFEST}

    def manifest(self):
        lines = (self.folder / MANIFEST).read_text(encoding="utf-8").splitlines()
        return {name: digest for digest, name in (line.split("  ", 1) for line in lines)}


def releases():
    return [Release(folder) for folder in sorted(HERE.glob("[0-9]*"))]


class Sandbox:
    """A temporary working folder. A command finds there a copy of each stored file that it names."""

    def __init__(self, release, prefix):
        self.release = release
        self.programs = prefix / "bin"
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = pathlib.Path(self.temporary.name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.temporary.cleanup()

    def run(self, line, stdin=None, stdout=subprocess.PIPE):
        program, *arguments = shlex.split(line)
        for name in re.findall(r"\w[\w.-]*", line):
            if (self.release.files / name).is_file() and not (self.folder / name).exists():
                shutil.copyfile(self.release.files / name, self.folder / name)
        path = f"{self.programs}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return subprocess.run([self.programs / program, *arguments], cwd=self.folder, env={**os.environ, "PATH": path},
                              input=(self.release.files / stdin).read_bytes() if stdin else b"",
                              stdout=stdout, stderr=subprocess.PIPE, timeout=300)

    def output(self, line):
        """Of a command that must succeed."""
        done = self.run(line)
        require_status(done, 0)
        return done.stdout

    def run_case(self, case):
        """Requires the case's status, verdict and further command, and returns its outputs by name."""
        if case.get("full_disk"):
            with open("/dev/full", "wb") as full:
                done = self.run(case["run"], stdout=full)
        else:
            done = self.run(case["run"], case.get("stdin"))
        require_status(done, case["status"])
        if "verdict" in case:
            require_verdict(done.stdout, case["verdict"])
        if "then" in case:
            self.output(case["then"])
        return {name: done.stdout if name == "stdout" else (self.folder / name).read_bytes()
                for name in case.get("outputs", {})}


def require(holds, otherwise):
    if not holds:
        raise AssertionError(otherwise)


def require_status(done, status):
    said = ((done.stdout or b"")[-1000:] + done.stderr).decode(errors="replace")
    require(done.returncode == status, f"exit status {done.returncode}, not {status}:\n{said}")


def require_verdict(output, verdict):
    *comments, last = output.decode().splitlines() or [""]
    require(last == verdict, f"the last line is {last!r}, not {verdict!r}")
    require(all(line.startswith("c") for line in comments), "a line before the verdict is no comment")


def difference(old, new, free=(), growing=(), where="output"):
    """The first place where `new` does not hold `old`, or None. An object may gain keys.

    A key in `free` may change its value but not its type. A list in `growing` may gain items and change its order.
    """
    changed = f"{where} was {old!r:.300}, and is {new!r:.300}"
    if old == UNKNOWN:
        return None
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            place = f"{where}.{key}"
            if key not in new:
                return f"{place} is gone"
            if key in free:
                if kind_of(value) != kind_of(new[key]) and value != UNKNOWN:
                    return f"{place} was {value!r:.300}, and is {new[key]!r:.300}"
            elif key in growing:
                for item in value:
                    if all(difference(item, other, free, growing) for other in new[key]):
                        return f"{place} has lost {item!r:.300}"
            elif found := difference(value, new[key], free, growing, place):
                return found
        return None
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        found = (difference(a, b, free, growing, f"{where}[{i}]") for i, (a, b) in enumerate(zip(old, new)))
        return next(filter(None, found), None)
    if isinstance(old, float) and kind_of(new) is float:
        return None if math.isclose(old, new, abs_tol=TOLERANCE) else changed
    return None if kind_of(old) is kind_of(new) and old == new else changed


def kind_of(value):
    return float if type(value) is int else type(value)


def read_table(text, separator):
    def cell(word):
        return None if word == "-" else float(word) if re.fullmatch(r"\d+\.\d{4,}", word) else word

    quoting = csv.QUOTE_MINIMAL if separator == "," else csv.QUOTE_NONE
    titles, *rows = csv.reader(io.StringIO(text), delimiter=separator, quoting=quoting)
    return {"titles": titles, "rows": [dict(zip(titles, map(cell, row), strict=True)) for row in rows]}


def read_element(element):
    """Its attributes, and its children by tag. The text of an element counts only in GraphML's `data`."""
    children = {}
    for child in element:
        children.setdefault(f"<{child.tag}>", []).append(read_element(child))
    text = element.text if element.tag.endswith("data") else None
    return {"<>": [element.tag, text], **element.attrib, **children}


READERS = {"json": json.loads,
           "csv": lambda text: read_table(text, ","),
           "tsv": lambda text: read_table(text, "\t"),
           "xml": lambda text: read_element(ElementTree.fromstring(text)),
           "lines": lambda text: text.split("\n")}


def require_same(release, name, output, content):
    """Compares one output of a case with the stored one, in the way that the case says."""
    case = release.cases[name]
    form = case["outputs"][output]
    if form in SIGNS:
        require(SIGNS[form] in content, f"{output} does not look like {form}")
        return
    old, new = (READERS[form](data.decode()) for data in (release.stored(name, output).read_bytes(), content))
    found = difference(old, new, PROSE | set(case.get("free", ())), case.get("growing", ()), output)
    require(found is None, found)
