"""Runs clang-tidy on every C++ file, by the commands of a build folder: tidy.py BUILD [PATTERN]

Most of its time goes into matching the standard headers. So files that the build compiles together
are matched together, and each then gets a run of its own for the checks that see only a main file.
"""
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-16", "--quiet", "--extra-arg=-Wno-unknown-warning-option",
        "--extra-arg=-Wno-unused-command-line-argument"]  # the flags are those of g++
TOGETHER = [f"--config-file={ROOT / '.clang-tidy'}", "--header-filter=^" + re.escape(str(ROOT)) + "/",
            "--checks=-clang-analyzer-*,-bugprone-suspicious-include"]
ALONE = ["--checks=-bugprone-*,-misc-*,-modernize-*,-performance-*,-readability-*,misc-unused-using-decls,"
         "misc-unused-alias-decls,readability-duplicate-include,readability-redundant-preprocessor"]


def flags_of(command: str) -> list[str]:
    words = shlex.split(command)
    return words[1:words.index("-o")]


def runs(build: pathlib.Path) -> list[list[str]]:
    """The longest come first."""
    listed = subprocess.check_output(["git", "-C", ROOT, "ls-files", "-z", "*.cpp"], text=True)
    files = {str(ROOT / name) for name in listed.split("\0") if name}
    together = []
    alone = []
    flags: dict[str, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        own = flags[entry["file"]] = flags_of(entry["command"])
        if "/Unity/" not in entry["file"]:
            continue
        together.append([*TIDY, *TOGETHER, entry["file"], "--", *own])
        for member in re.findall(r'#include "(.*)"', pathlib.Path(entry["file"]).read_text()):
            alone.append([*TIDY, *ALONE, member, "--", *own])
            flags[member] = own
            files.discard(member)
    # A file that only a lean build has takes the flags of a neighbour.
    by_folder = {os.path.dirname(file): own for file, own in flags.items()}
    whole = [[*TIDY, file, "--", *(flags.get(file) or by_folder[os.path.dirname(file)])] for file in sorted(files)]
    return together + whole + alone


def is_clean(command: list[str]) -> bool:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main(build: str, pattern: str = "") -> int:
    def is_chosen(command: list[str]) -> bool:
        return any(re.search(pattern, word) for word in command if word.endswith((".cpp", ".cxx")))
    chosen = list(filter(is_chosen, runs(pathlib.Path(build))))
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, chosen))
    print(f"clang-tidy: {results.count(True)} of {len(results)} runs are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
