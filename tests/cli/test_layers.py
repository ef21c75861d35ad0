"""Includes point down the layers, never into another library's src/, and each outside library has its place."""
import collections
import pathlib
import re
import unittest

from harness import Case, ROOT

# From the bottom up. A library may include its own headers and those of the rows before its own.
ROWS = [["kernel"], ["certs"], ["toolkit/support"], ["toolkit/games"], ["toolkit/formats", "toolkit/rules"],
        ["toolkit/solvers"], ["toolkit/theory"], ["toolkit/api"], ["toolkit/render"], ["toolkit/draw"],
        ["toolkit/program"], ["toolkit/cli", "toolkit/python", "toolkit/web", "props"]]
ROW = {library: number for number, row in enumerate(ROWS) for library in row}
LIBRARIES = [*ROW, "checker"]

# Who may include a header that is neither ours nor the standard library's, as a pattern of paths.
OUTSIDE = {r"tbb/": r"toolkit/support/src/threads_tbb\.cpp",
           r"graphviz/": r"toolkit/formats/.*/graphviz\.hpp|toolkit/draw/",
           r"expat\.h": r"toolkit/formats/src/graphml\.cpp",
           r"csv\.h": r"toolkit/formats/src/cells\.cpp",
           r"iconv\.h": r"toolkit/formats/src/converter\.hpp",
           r"utf8proc\.h": r"toolkit/formats/src/lookalikes\.cpp",
           r"gmp": r"toolkit/theory/src/big\.hpp",
           r"nausparse\.h": r"toolkit/solvers/src/search/board/generators\.cpp",
           r"cairo": r"toolkit/draw/",
           r"nlohmann/": r"toolkit/(formats|render)/src/|toolkit/web/engine/",
           r"boost/": r"toolkit/games/.*/boost_graph\.hpp|props/",
           r"CLI/|mpi\.h": r"toolkit/program/src/",
           r"pybind11/": r"toolkit/python/",
           r"z3|rapidcheck": r"props/",
           r"(cpuid|immintrin)\.h": r"checker/src/digest/sha_extensions\.cpp",
           r"sys/mman\.h": r"checker/src/containers/huge_pages|toolkit/cli/|toolkit/program/|props/",
           r"sys/resource\.h": r"checker/src/containers/jobs\.cpp|toolkit/program/|toolkit/draw/src/child|props/"
                               r"|checker/coq/workshop\.cpp",
           r"sys/|(unistd|fcntl|fnmatch|spawn|signal|poll)\.h":
               r"toolkit/program/|toolkit/draw/src/child|props/|checker/coq/workshop\.cpp"}

# The front ends reach the solvers and the theory through the api.
ONLY_THROUGH_THE_API = r"nimcert/(\w+/budgeted|solvers/space|rules/(syntax|machine|ruleset))\.hpp"


def library_of(path):
    return next((library for library in LIBRARIES if path.is_relative_to(library)), None)


def sources_of(root, library):
    return sorted(path for path in (root / library).rglob("*.?pp") if "node_modules" not in path.parts)


def resolved(root, source, header):
    """The project's file that an include names, or None."""
    places = [source.parent, f"{library_of(source)}/src", "."]
    places += [f"{library}/{folder}" for library in LIBRARIES for folder in ("include", "internal")]
    for place in places:
        if (root / place / header).is_file():
            return (root / place / header).resolve().relative_to(root)
    return None


def objection(source, header, target):
    own = library_of(source)
    if target is None:
        users = next((users for pattern, users in OUTSIDE.items() if re.match(pattern, header)), None)
        allowed = re.fullmatch(r"[a-z_]+", header) or (users and re.match(users, str(source)))
        return None if allowed else "a library that is not this file's to use"
    other = library_of(target)
    if source.is_relative_to(f"{own}/include") and not target.is_relative_to(f"{other}/include"):
        return "an installed header needs one that is not installed"
    if other == own:
        return None
    if not (target.is_relative_to(f"{other}/include") or target.is_relative_to(f"{other}/internal")):
        return "another library's src/"
    if own in ("toolkit/cli", "toolkit/python", "toolkit/web") and re.match(ONLY_THROUGH_THE_API, header):
        return "a front end goes round the api"
    if own == "checker":
        return "the checker shares no code"
    if other == "checker":
        allowed = ROW[own] >= ROW["toolkit/api"] if target.is_relative_to("checker/include") else own == "props"
        return None if allowed else "the checker is not for this layer"
    return None if ROW[other] < ROW[own] else "it does not point down"


def objections(root):
    found = []
    for library in LIBRARIES:
        for path in sources_of(root, library):
            source = path.relative_to(root)
            for header in re.findall(r'^\s*#\s*include\s*["<](.*)[">]', path.read_text(), re.M):
                reason = objection(source, header, resolved(root, source, header))
                if reason:
                    found.append(f"{source} includes {header}: {reason}")
    return found


def types_in(text):
    """The full name of each type that a file defines for other files too."""
    namespaces = []
    for line in text.splitlines():
        if opened := re.fullmatch(r"namespace ?([\w:]*) \{", line):
            namespaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            namespaces.pop()
        elif (defined := re.match(r"(struct|class|enum class) (\w+)( final)?( :.*)? \{", line)) and all(namespaces):
            yield "::".join([*namespaces, defined[2]])


def namesakes(root):
    """The linker would silently give two types of one name the same constructors and destructors."""
    places = collections.defaultdict(list)
    for library in LIBRARIES:
        for path in sources_of(root, library):
            for name in types_in(path.read_text()):
                places[name].append(str(path.relative_to(root)))
    return {name: paths for name, paths in places.items() if len(set(paths)) > 1}


class Layers(Case):
    maxDiff = None

    def test_the_project_keeps_to_them(self):
        self.assertEqual("\n".join(objections(ROOT)), "")

    def test_no_two_types_have_one_name(self):
        self.assertEqual(namesakes(ROOT), {})
        for library in "kernel", "certs":
            (self.dir / library).mkdir()
            self.write(f"{library}/a.hpp", "namespace a::b {\nnamespace {\nstruct Own {};\n}  // namespace\n"
                                           "struct Line {};\n}  // namespace a::b\n")
        self.assertEqual(list(namesakes(self.dir)), ["a::b::Line"])

    def test_every_folder_of_the_toolkit_is_a_layer(self):
        folders = {str(path.relative_to(ROOT)) for path in (ROOT / "toolkit").iterdir() if path.is_dir()}
        self.assertEqual(folders, {library for library in ROW if library.startswith("toolkit/")})

    def test_each_rule_can_be_broken(self):
        for number, (source, header, target, reason) in enumerate([
                ("toolkit/games/src/a.cpp", "nimcert/api/b.hpp", "toolkit/api/internal", "point down"),
                ("toolkit/formats/src/a.cpp", "nimcert/rules/b.hpp", "toolkit/rules/include", "point down"),
                ("toolkit/api/src/a.cpp", "kernel/src/b.hpp", ".", "src/"),
                ("toolkit/api/src/a.cpp", "../../games/src/b.hpp", "toolkit/api/src", "src/"),
                ("props/src/a.cpp", "checker/src/b.hpp", ".", "src/"),
                ("checker/src/a.cpp", "nimcert/kernel/b.hpp", "kernel/include", "shares no code"),
                ("toolkit/solvers/src/a.cpp", "nimcert/checker/b.hpp", "checker/include", "not for this layer"),
                ("toolkit/cli/a.cpp", "nimcert/solvers/budgeted.hpp", "toolkit/solvers/internal", "round the api"),
                ("toolkit/games/include/a.hpp", "nimcert/certs/b.hpp", "certs/internal", "not installed"),
                ("toolkit/solvers/src/a.cpp", "tbb/parallel_for.h", None, "not this file's"),
                ("kernel/src/a.cpp", "unistd.h", None, "not this file's")]):
            root = (self.dir / str(number)).resolve()
            files = {pathlib.Path(source): f'#include "{header}"\n'}
            if target:
                files[pathlib.Path(target, header)] = ""
            for path, text in files.items():
                (root / path).resolve().parent.mkdir(parents=True, exist_ok=True)
                (root / path).resolve().write_text(text)
            self.assertRegex("\n".join(objections(root)), reason, source)

    def test_no_message_below_the_front_ends_names_a_flag(self):
        """Reports are the shell's own text, and errors.cpp words hints for it."""
        for library in LIBRARIES:
            if library in ("toolkit/render", "toolkit/program", "toolkit/cli", "toolkit/web", "props", "checker"):
                continue
            for path in sources_of(ROOT, library):
                if path != ROOT / "toolkit/support/src/errors.cpp":
                    self.assertNotRegex(path.read_text(), r'"[^"\n]*--[a-z]{3}', path)


if __name__ == "__main__":
    unittest.main()
