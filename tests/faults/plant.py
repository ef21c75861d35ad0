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
Suite = tuple[str, str]  # a test program, and a filter on its tests
# The suites that link each folder, with the slow tests last.
SUITES: dict[str, list[Suite]] = {
    "kernel": [("kernel_tests", "*")],
    "checker": [("forgery_tests", "-*Exhaustive*"), ("checker_tests", "*"), ("kernel_tests", "*"),
                ("forgery_tests", "*Exhaustive*")],
}
MEMORY_LIMIT = 4 << 30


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

    def suites(self) -> list[Suite]:
        return SUITES[self.file.split("/")[0]]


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
    """The tracked files as they stand in the checkout, and a build of them."""

    def __init__(self, folder: Path, jobs: int) -> None:
        self.folder, self.source, self.build = folder, folder / "source", folder / "build"
        self.jobs = jobs
        self.time_limit: dict[Suite, float] = {}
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

    def configure(self) -> None:
        self.cmake("-S", str(self.source), "-B", str(self.build), "-DNIMCERT_TOOLKIT=OFF",
                   "-DNIMCERT_TESTS=ON", "-DCMAKE_BUILD_TYPE=Faults", "-DCMAKE_CXX_FLAGS=-O1",
                   *(["-GNinja"] if shutil.which("ninja") else []),
                   *(["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"] if shutil.which("ccache") else []))

    def first_failure(self, suite: Suite) -> str | None:
        """Builds and runs a suite. Its first run sets the time limit of the later ones."""
        program, tests = suite
        self.cmake("--build", str(self.build), "--target", program, "--parallel", str(self.jobs))
        log, start = self.folder / "test.log", time.monotonic()
        with log.open("wb") as out:
            try:
                status = subprocess.run(
                    [self.build / "tests" / program, f"--gtest_filter={tests}",
                     "--gtest_break_on_failure", "--gtest_color=no"],
                    stdout=out, stderr=out, cwd=self.build, preexec_fn=limit_memory,
                    env={**without_gtest_settings(), "TEST_TMPDIR": f"{self.folder}/"},
                    timeout=self.time_limit.get(suite, 600)).returncode
            except subprocess.TimeoutExpired:
                status = None
        self.time_limit.setdefault(suite, 20 + 5 * (time.monotonic() - start))
        if status == 0:
            return None
        started = re.findall(r"^\[ RUN +\] (\S+)", log.read_text(errors="replace"), re.MULTILINE)
        how = (" (time limit)" if status is None
               else "" if status > 0 or status == -signal.SIGTRAP else " (crash)")
        return f"{program} {started[-1] if started else 'at its start'}{how}"

    def judge(self, fault: Fault) -> tuple[str, str]:
        """The result, and the test that caught the fault."""
        if not fault.applies(self.source):
            return "STALE", ""
        path = self.source / fault.file
        original = path.read_text(encoding="utf-8")
        path.write_text(original.replace(fault.old, fault.new), encoding="utf-8")
        try:
            for suite in fault.suites():
                if failure := self.first_failure(suite):
                    return "caught", failure
            return "SURVIVED", ""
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
        copy.configure()
        for suite in sorted({suite for fault in faults for suite in fault.suites()}):
            if failure := copy.first_failure(suite):
                raise BuildError(f"{failure} fails")
        print("The unchanged copy passes.", flush=True)
        return [report(fault, *copy.judge(fault)) for fault in faults]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", metavar="PATTERN", default="",
                        help='a regular expression to search for in "FILE: NAME"')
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
