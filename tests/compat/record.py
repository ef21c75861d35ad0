"""Records what a release's table asks for and its folder lacks. A stored file is never overwritten.

usage: record.py FOLDER PREFIX PYTHON_PATH

FOLDER is the release's folder, PREFIX its installation, and PYTHON_PATH the folder that holds its Python package.
"""
import importlib
import json
import pathlib
import re
import runpy
import sys

from cases import MANIFEST, SIGNS, Release, Sandbox, require, require_same


def store(path, content):
    with open(path, "xb") as file:
        file.write(content)
    print("recorded", path.name)


def store_json(path, make):
    if not path.exists():
        store(path, json.dumps(make(), indent=1, sort_keys=True).encode() + b"\n")


def record_files(release, prefix):
    for name, entry in {**release.graphs, **release.certificates, **release.sweeps}.items():
        name = entry.get("whole", name)
        if "made" in entry and not (release.files / name).exists():
            with Sandbox(release, prefix) as box:
                done = box.run(f"{entry['made']} {name}")
                require(done.returncode in (0, 3), f"{name}: {done.stderr.decode()}")
                store(release.files / name, (box.folder / name).read_bytes())


def record_outputs(release, prefix):
    for name, case in release.cases.items():
        wanted = [output for output, form in case.get("outputs", {}).items() if form not in SIGNS]
        if all(release.stored(name, output).exists() for output in wanted):
            continue
        with Sandbox(release, prefix) as box:
            written = box.run_case(case)
        for output in wanted:
            if not release.stored(name, output).exists():
                store(release.stored(name, output), written[output])
            require_same(release, name, output, written[output])


def flags(release, prefix):
    """For each command, each flag with all its spellings, and the words that it may take."""
    with Sandbox(release, prefix) as box:
        overview = box.output("nimcert --help").decode()
        names = re.findall(r"^  ([a-z]+) ", overview.split("Commands:")[1].split("Examples:")[0], re.M)
        found = {}
        for command in ["nimcert", *(f"nimcert {name}" for name in names)]:
            lines = re.findall(r"^  (-[\w,-]+)(?: (\S*\|\S*))?", box.output(f"{command} --help").decode(), re.M)
            found[command] = {flag: choices.strip(":").split("|") if choices else [] for flag, choices in lines}
        found["nimcert-check"] = dict.fromkeys(re.findall(r"--[a-z]*", box.output("nimcert-check --help").decode()), [])
    return found


def seal(release):
    """Adds the new files to the manifest."""
    now = release.sums()
    sealed = release.manifest() if (release.folder / MANIFEST).exists() else {}
    changed = [name for name, digest in sealed.items() if now.get(name) != digest]
    require(not changed, f"changed or removed: {', '.join(changed)}")
    with open(release.folder / MANIFEST, "a", encoding="utf-8") as file:
        file.writelines(f"{now[name]}  {name}\n" for name in sorted(now) if name not in sealed)


def main(folder, prefix, python_path):
    release = Release(folder)
    with Sandbox(release, prefix) as box:
        version = box.output("nimcert --version").decode().split()[-1]
    require(version == release.name, f"this installation is of {version}, not of {release.name}")
    record_files(release, prefix)
    record_outputs(release, prefix)
    store_json(folder / "flags.json", lambda: flags(release, prefix))
    include = prefix / "include"
    store_json(folder / "cpp/headers.json", lambda: sorted(str(p.relative_to(include)) for p in include.rglob("*.hpp")))
    sys.path.insert(0, str(python_path))
    public_names = runpy.run_path(str(folder / "python/names.py"))["public_names"]
    store_json(folder / "python/names.json", lambda: public_names(importlib.import_module("nimcert")))
    seal(release)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*(pathlib.Path(argument).resolve() for argument in sys.argv[1:]))
