"""Plants the faults of kernel.toml and checker.toml, one at a time, in a scratch copy.

Exits with 1 if a fault survives the tests, does not compile or no longer applies, and with 2 if
the unchanged copy does not build or pass.
"""
import argparse
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
MEMORY_LIMIT = 4 << 30
SLOW = 0.1  # seconds; such a test runs only once all faster ones have passed


@dataclass(frozen=True)
class Project:
    """A CMake project that builds test programs."""
    folder: str
    settings: tuple[str, ...]


@dataclass(frozen=True)
class Program:
    project: Project
    name: str


@dataclass(frozen=True)
class Stage:
    """Some tests of one program, and how long they took without a fault."""
    program: Program
    tests: str
    seconds: float
    slow: bool


WHOLE = Project(".", ("-DNIMCERT_TOOLKIT=OFF", "-DNIMCERT_TESTS=ON", "-DCMAKE_CXX_FLAGS=-O1",
                      "-DCMAKE_UNITY_BUILD=OFF",
                      *(["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else [])))
CHECKER_ALONE = Project("tests/checker/alone", ())
# The programs that must catch a fault, by the first of these folders that holds its file.
PROGRAMS = {
    "kernel/": [Program(WHOLE, "kernel_tests")],
    "checker/src/containers/": [Program(CHECKER_ALONE, "container_tests")],
    "checker/": [Program(CHECKER_ALONE, "forgery_tests"), Program(CHECKER_ALONE, "checker_tests")],
}


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    old: str
    new: str

    def applies(self, root: Path) -> bool:
        path = root / self.file
        return (self.old != self.new and path.is_file()
                and path.read_text(encoding="utf-8").count(self.old) == 1)

    def programs(self) -> list[Program]:
        return next(programs for folder, programs in PROGRAMS.items() if self.file.startswith(folder))


class BuildError(Exception):
    """Holds what the build printed."""


def read_faults() -> list[Fault]:
    tables = [tomllib.loads((HERE / name).read_text(encoding="utf-8"))
              for name in ("kernel.toml", "checker.toml")]
    return [Fault(name, file, *change) for files in tables
            for file, changes in files.items() for name, change in changes.items()]


def limit_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Copy:
    """The tracked files as they stand in the checkout, and builds of them."""

    def __init__(self, folder: Path, jobs: int) -> None:
        self.folder, self.source, self.log = folder, folder / "source", folder / "test.log"
        self.jobs = jobs
        self.builds: dict[Project, Path] = {}
        self.stages: list[Stage] = []
        listing = subprocess.check_output(["git", "-C", ROOT, "ls-files", "-z"])
        for name in map(os.fsdecode, listing.split(b"\0")):
            if (ROOT / name).is_file():
                (self.source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.source / name)

    def cmake(self, *arguments: str) -> None:
        done = subprocess.run(["cmake", *arguments], stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace",
                              env={**os.environ, "CCACHE_BASEDIR": str(self.folder)})
        if done.returncode != 0:
            raise BuildError(done.stdout)

    def build(self, program: Program) -> Path:
        """Rebuilds only what has changed."""
        project = program.project
        if project not in self.builds:
            self.builds[project] = self.folder / f"build{len(self.builds)}"
            self.cmake("-S", str(self.source / project.folder), "-B", str(self.builds[project]),
                       "-DCMAKE_BUILD_TYPE=Faults", *project.settings,
                       *(["-GNinja"] if shutil.which("ninja") else []))
        self.cmake("--build", str(self.builds[project]), "--target", program.name, "--parallel", str(self.jobs))
        return self.builds[project] / "tests" / program.name

    def first_failure(self, executable: Path, tests: str, time_limit: float) -> str | None:
        """Runs tests until one fails, and names it."""
        with self.log.open("wb") as out:
            try:
                status = subprocess.run(
                    [executable, f"--gtest_filter={tests}", "--gtest_break_on_failure", "--gtest_color=no"],
                    stdout=out, stderr=out, cwd=self.folder, preexec_fn=limit_memory,
                    env={**without_gtest_settings(), "TEST_TMPDIR": f"{self.folder}/"},
                    timeout=time_limit).returncode
            except subprocess.TimeoutExpired:
                status = None
        if status == 0:
            return None
        started = re.findall(r"^\[ RUN +\] (\S+)", self.log.read_text(errors="replace"), re.MULTILINE)
        how = (" (time limit)" if status is None
               else "" if status > 0 or status == -signal.SIGTRAP else " (crash)")
        return f"{executable.name} {started[-1] if started else 'at its start'}{how}"

    def rehearse(self, program: Program) -> None:
        """Runs a program without a fault, and divides its tests into stages by their times."""
        if failure := self.first_failure(self.build(program), "*", 600):
            raise BuildError(f"{failure} fails")
        passed = re.findall(r"^\[ +OK \] (\S+) \((\d+) ms\)", self.log.read_text(errors="replace"), re.MULTILINE)
        times = {test: int(milliseconds) / 1000 for test, milliseconds in passed}
        slow = [test for test in times if times[test] > SLOW]
        rest = sum(times[test] for test in times if test not in slow)
        self.stages.append(Stage(program, "-" + ":".join(slow), rest, False))
        self.stages += [Stage(program, test, times[test], True) for test in slow]
        self.stages.sort(key=lambda stage: (stage.slow, stage.seconds))

    def catch(self, fault: Fault) -> str | None:
        """The first test that fails, now that the fault is in place."""
        executables: dict[Program, Path] = {}
        for stage in [stage for stage in self.stages if stage.program in fault.programs()]:
            if stage.program not in executables:
                executables[stage.program] = self.build(stage.program)
            if failure := self.first_failure(executables[stage.program], stage.tests, 10 + 5 * stage.seconds):
                if not stage.slow:  # the next fault is nearby, so this stage goes first
                    self.stages.remove(stage)
                    self.stages.insert(0, stage)
                return failure
        return None

    def judge(self, fault: Fault) -> tuple[str, str]:
        """The result, and the test that caught the fault."""
        if not fault.applies(self.source):
            return "STALE", ""
        path = self.source / fault.file
        original = path.read_text(encoding="utf-8")
        path.write_text(original.replace(fault.old, fault.new), encoding="utf-8")
        try:
            failure = self.catch(fault)
            return ("caught", failure) if failure else ("SURVIVED", "")
        except BuildError as error:
            print(error, file=sys.stderr)
            return "NO-BUILD", ""
        finally:
            path.write_text(original, encoding="utf-8")


def without_gtest_settings() -> dict[str, str]:
    """Sharding or a brief report, if the environment asks for it, would hide tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith("GTEST_")}


def report(fault: Fault, result: str, detail: str = "") -> str:
    print(f"{result:9}{fault.file}: {fault.name}{'  <- ' if detail else ''}{detail}", flush=True)
    return result


def plant_all(faults: list[Fault], jobs: int) -> list[str]:
    with tempfile.TemporaryDirectory(prefix="nimcert-faults-") as folder:
        copy = Copy(Path(folder), jobs)
        for program in dict.fromkeys(program for fault in faults for program in fault.programs()):
            copy.rehearse(program)
        print("The unchanged copy passes.", flush=True)
        return [report(fault, *copy.judge(fault)) for fault in faults]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", metavar="PATTERN", default="",
                        help='a regular expression to search for in "FILE: NAME", such as ^kernel/')
    parser.add_argument("--dry-run", action="store_true",
                        help="only check that each old text occurs exactly once")
    parser.add_argument("--jobs", type=int, default=1, help="compilers at a time (default: 1)")
    options = parser.parse_args()
    try:
        faults = [f for f in read_faults() if re.search(options.only, f"{f.file}: {f.name}")]
    except re.error as error:
        parser.error(f"--only: {error}")
    if not faults:
        parser.error("no fault matches --only")
    start = time.monotonic()
    if options.dry_run:
        results = [report(f, "applies" if f.applies(ROOT) else "STALE") for f in faults]
    else:
        try:
            results = plant_all(faults, options.jobs)
        except (BuildError, OSError, subprocess.CalledProcessError) as error:
            print(f"{error}\nThe unchanged copy does not build or pass.", file=sys.stderr)
            return 2
    totals = ", ".join(f"{count} {result}" for result, count in Counter(results).most_common())
    print(f"{len(faults)} faults in {time.monotonic() - start:.0f} s: {totals}")
    return 0 if set(results) <= {"caught", "applies"} else 1
