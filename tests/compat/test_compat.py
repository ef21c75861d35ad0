"""What was written against a release, or stored with one, works with the build in $NIMCERT_BUILD once installed."""
import functools
import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest

from cases import Sandbox, difference, releases, require, require_same, require_status, require_verdict

RELEASES = releases()


def temporary_folder():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    return pathlib.Path(folder.name)


def run(*command, **options):
    require_status(subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=1200, **options), 0)


def build_folder():
    require("NIMCERT_BUILD" in os.environ, "set NIMCERT_BUILD to the build folder")
    return pathlib.Path(os.environ["NIMCERT_BUILD"]).resolve()


@functools.cache
def installation():
    prefix = temporary_folder()
    run("cmake", "--install", build_folder(), "--prefix", prefix, env={**os.environ, "DESTDIR": ""})
    return prefix


def copy_of(folder):
    return shutil.copytree(folder, temporary_folder() / folder.name, ignore=shutil.ignore_patterns("__pycache__"))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


class Manifest(unittest.TestCase):
    def test_nothing_is_changed_or_removed(self):
        self.assertIn("0.1.0", [release.name for release in RELEASES])
        for release in RELEASES:
            now = release.sums()
            self.assertEqual([name for name, digest in release.manifest().items() if now.get(name) != digest], [])

    def test_every_file_is_listed(self):
        for release in RELEASES:
            self.assertEqual(release.sums().keys() - release.manifest().keys(), set())


class Comparison(unittest.TestCase):
    def test_what_may_change(self):
        self.assertIsNone(difference({"a": [{"b": 1}]}, {"c": 2, "a": [{"b": 1, "d": 3}]}))
        self.assertIsNone(difference({"a": "?", "b": 0.5}, {"a": "N", "b": 0.50000001}))
        self.assertIsNone(difference({"a": "x", "b": [1]}, {"a": "y", "b": [2, 1]}, free=["a"], growing=["b"]))

    def test_what_may_not(self):
        for old, new in [({"a": None}, {}), (1, True), (1, "1"), ("N", "?"), ([1], [1, 2]), ([1, 2], [2, 1]),
                         (0.5, 0.501), ({"free": "x"}, {"free": None}), ({"growing": [1]}, {"growing": [2]})]:
            self.assertIsNotNone(difference(old, new, free=["free"], growing=["growing"]), (old, new))


class Files(unittest.TestCase):
    def each(self, table, test):
        prefix = installation()
        for release in RELEASES:
            for name, entry in getattr(release, table).items():
                with self.subTest(release=release.name, file=name), Sandbox(release, prefix) as box:
                    test(box, name, entry)

    def test_graphs_open_whole(self):
        def positions(text):
            lines = (line for line in text.decode().splitlines() if not line.startswith(("#", "nimcert 1")))
            return sorted((words[0], sorted(words[1:])) for words in map(shlex.split, lines))

        def test(box, name, entry):
            read = box.output(f"nimcert convert {name} {entry.get('flags', '')}")
            self.assertEqual(positions(read), positions((box.release.files / entry["holds"]).read_bytes()))
        self.each("graphs", test)

    def test_certificates_are_verified(self):
        def test(box, name, entry):
            for program in ["nimcert verify"] if entry.get("converted") else ["nimcert verify", "nimcert-check"]:
                said = box.output(f"{program} {entry['game']} {name} {entry.get('flags', '')}")
                require_verdict(said, f"s VERIFIED {entry['kind']}")
        self.each("certificates", test)

    def test_sweeps_resume(self):
        def test(box, name, entry):
            whole = (box.release.files / entry["whole"]).read_bytes()
            box.output(f"{entry['made']} {name}")
            self.assertEqual((box.folder / name).read_bytes(), whole)
            box.output(f"{entry['made']} {entry['whole']}")
            self.assertEqual((box.folder / entry["whole"]).read_bytes(), whole)
        self.each("sweeps", test)


class Commands(unittest.TestCase):
    def test_statuses_and_outputs(self):
        prefix = installation()
        for release in RELEASES:
            for name, case in release.cases.items():
                with self.subTest(release=release.name, case=name, run=case["run"]), Sandbox(release, prefix) as box:
                    if "needs" in case and not (box.programs / case["needs"]).exists():
                        self.skipTest(f"{case['needs']} is not built")
                    for output, content in box.run_case(case).items():
                        require_same(release, name, output, content)

    def test_every_flag_has_a_case(self):
        """With each command that takes it. Each spelling, and each word that it may take, with some command."""
        for release in RELEASES:
            lines = [shlex.split(case["run"]) for case in release.cases.values()
                     if case["status"] != 2 or case.get("always_refused")]
            pairs = {pair for line in lines for pair in zip(line, [*line[1:], None])}
            missing = set()
            for command, flags in read_json(release.folder / "flags.json").items():
                start = command.split()
                used = {word for line in lines if line[:len(start)] == start for word in line}
                for flag, choices in flags.items():
                    spellings = flag.split(",")
                    if used.isdisjoint(spellings):
                        missing.add(f"{command} {flag}")
                    missing |= set(spellings) - {first for first, _ in pairs}
                    missing |= {f"{flag} {word}" for word in choices if (spellings[-1], word) not in pairs}
            self.assertEqual(sorted(missing), [])

    def test_every_status_has_a_case(self):
        for release in RELEASES:
            found = {(case["run"].split()[0], case["status"]) for case in release.cases.values()}
            wanted = {(program, status) for program in ("nimcert", "nimcert-check") for status in range(5)}
            self.assertEqual(wanted - found, set())


class CppClient(unittest.TestCase):
    def test_builds_and_runs(self):
        for release in RELEASES:
            build = temporary_folder()
            run("cmake", "-S", copy_of(release.folder / "cpp"), "-B", build, f"-DCMAKE_PREFIX_PATH={installation()}",
                "-DCMAKE_BUILD_TYPE=", "-DCMAKE_CXX_FLAGS=-O0")
            self.assertIn(f"nimcert_DIR:PATH={installation()}", (build / "CMakeCache.txt").read_text())
            run("cmake", "--build", build, "--parallel", os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "2"))
            files = copy_of(release.files)
            targets = re.findall(r"^client\((\w+)", (release.folder / "cpp/CMakeLists.txt").read_text(), re.M)
            self.assertTrue(targets)
            for target in targets:
                with self.subTest(release=release.name, target=target):
                    run(build / f"use_{target}", cwd=files)

    def test_every_header_is_included(self):
        for release in RELEASES:
            text = "".join(path.read_text(encoding="utf-8") for path in release.folder.glob("cpp/*.cpp"))
            headers = read_json(release.folder / "cpp/headers.json")
            self.assertEqual([header for header in headers if f"#include <{header}>" not in text], [])


class PythonClient(unittest.TestCase):
    def run_script(self, name):
        site = copy_of(build_folder() / "python/nimcert").parent
        for release in RELEASES:
            with self.subTest(release=release.name):
                run(sys.executable, "-B", copy_of(release.folder / "python") / name, cwd=copy_of(release.files),
                    env={**os.environ, "PYTHONPATH": str(site), "PYTHONOPTIMIZE": ""})

    def test_runs(self):
        self.run_script("client.py")

    def test_every_name_is_there_and_is_used(self):
        self.run_script("names.py")


if __name__ == "__main__":
    unittest.main()
