"""Runs the programs in a scratch folder, as a user would."""
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("NIMCERT_BUILD", ROOT / "build"))
BIN = BUILD / "bin"
LONG = bool(os.environ.get("NIMCERT_LONG"))  # also the cases that take minutes
CACHE = BUILD / "CMakeCache.txt"
HAS_MPI = CACHE.exists() and "NIMCERT_MPI:BOOL=ON" in CACHE.read_text()


def copy_of_the_project(folder):
    """As a fresh clone has it."""
    made = shutil.ignore_patterns("build", "build-*", ".git", "__pycache__", "node_modules")
    shutil.copytree(ROOT, folder, ignore=made)


def reusing_objects():
    """An environment in which CMake takes the objects of the main build, and so is quick."""
    launcher = f"{sys.executable};-B;{ROOT / 'tests/cli/reuse_object.py'}"
    return {**os.environ, "CMAKE_CXX_COMPILER_LAUNCHER": launcher, "NIMCERT_BUILD": str(BUILD.resolve())}


def truth(name):
    """The rows of a table in tests/data, whose header gives its source."""
    text = (ROOT / "tests" / "data" / f"{name}.tsv").read_text()
    titles, *rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return [dict(zip(titles, row)) for row in rows]


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.dir = pathlib.Path(scratch.name)
        (self.dir / "examples").symlink_to(ROOT / "examples")

    def write(self, name, text):
        (self.dir / name).write_text(text)
        return name

    def read(self, name):
        return (self.dir / name).read_text()

    def call(self, *command, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([str(word) for word in command], cwd=self.dir, text=True,
                              stderr=subprocess.PIPE, timeout=900, **options)
        self.assertIn(done.returncode, status if isinstance(status, tuple) else [status],
                      f"{command}\n{done.stdout}\n{done.stderr}")
        return done

    def nimcert(self, *arguments, **options):
        return self.call(BIN / "nimcert", *arguments, **options)

    def mpirun(self, *arguments, ranks=4, placement=(), status=0):
        """On this machine alone. Open MPI refuses root, so root runs copies of the programs as nobody."""
        for name in ("nimcert", "nimcert-check", "nimcert-check-verified", "nimcert-props"):
            if (BIN / name).exists():
                shutil.copy(BIN / name, self.dir)
        self.dir.chmod(0o777)
        user = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
        return self.call(*user, "mpirun", "-n", ranks, *placement, "--oversubscribe", "--mca", "btl", "self,vader",
                         "--mca", "oob_tcp_if_include", "lo", self.dir / "nimcert", *arguments, status=status,
                         stdin=subprocess.DEVNULL, env={**os.environ, "HOME": str(self.dir), "TMPDIR": str(self.dir)})

    def check(self, *arguments, **options):
        return self.call(BIN / "nimcert-check", *arguments, **options).stdout

    def json(self, *arguments, **options):
        return json.loads(self.nimcert(*arguments, "--format", "json", **options).stdout)

    def refused(self, *arguments, saying, status=2, **options):
        done = self.nimcert(*arguments, status=status, **options)
        self.assertIn(saying, done.stderr)
        self.assertFalse(done.stdout)
        return done
