"""No number in checker/ is narrowed, other than by narrow(), which checks it."""
import json
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = sorted(path for path in (ROOT / "checker").rglob("*") if path.suffix in (".cpp", ".hpp"))
BUILT_IN = r"char|short|int|long|signed|unsigned|float|double|auto|u?int\w+_t|size_t|ptrdiff_t|streamsize"
COMMENT_OR_LITERAL = re.compile(r'''R"\(.*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|//[^\n]*|/\*.*?\*/''', re.S)


def code_of(path):
    return COMMENT_OR_LITERAL.sub(" ", path.read_text(encoding="utf-8"))


def names_of_integer_types(code):
    """The built-in ones, their aliases, the enumerations, and every template parameter."""
    names = {BUILT_IN, *re.findall(r"\benum (?:class )?(\w+)", code)}
    for parameters in re.findall(r"\btemplate <(.*?)>", code):
        names.update(re.findall(r"(?:class|typename) (\w+)", parameters))
    aliases = re.findall(r"\busing (\w+) = (?:\w+::)*([\w ]+);", code)
    for _ in aliases:
        names.update([alias for alias, meaning in aliases if re.match(f"({'|'.join(names)})\\b", meaning)])
    return "|".join(names)


def hidden_conversions(code, types):
    """What the compiler would not report. A cast in the style of C is an error already."""
    patterns = [r"\b(?:static|reinterpret)_cast\b", rf"\b(?:{types})\s*\(", r"\bdecltype\([^()]*\)\(",
                r"\bemplace_back\b", r"\bmake_pair\b",  # these convert inside a system header
                r"#\s*pragma (?!once)", r"\b_Pragma\b"]
    return re.findall("|".join(patterns), code)


class Casts(unittest.TestCase):
    types = names_of_integer_types("\n".join(map(code_of, SOURCES)))

    def test_the_only_cast_is_in_narrow(self):
        found = [(path.name, cast) for path in SOURCES for cast in hidden_conversions(code_of(path), self.types)]
        self.assertEqual(found, [("narrow.hpp", "static_cast")])

    def test_each_spelling_of_a_cast_would_be_found(self):
        for cast in ["static_cast<int>(n)", "int(n)", "std::size_t(n)", "std::uint16_t (n)", "Position(n)",
                     "Id(n)", "Word(n)", "Mark(n)", "decltype(u)(n)", "heaps.emplace_back(n)",
                     "#pragma GCC diagnostic ignored"]:
            self.assertTrue(hidden_conversions(cast, self.types), cast)
        self.assertEqual(hidden_conversions("narrow<Position>(n) + Number{u}", self.types), [])


class Compilers(unittest.TestCase):
    NARROWINGS = ["std::uint32_t f(std::uint64_t n) { return n; }",
                  "std::uint16_t f(std::uint32_t n) { return n; }",
                  "std::uint64_t f(std::int64_t n) { return n; }",
                  "std::int64_t f(std::uint64_t n) { return n; }",
                  "std::uint32_t f(std::uint64_t n) { return {n}; }",
                  "std::uint32_t f(std::uint64_t n) { return (std::uint32_t)n; }",
                  "std::uint32_t f() { return 4294967296; }",
                  "std::int64_t f(double x) { return x; }",
                  "bool f(std::uint64_t a, std::int64_t b) { return a < b; }"]
    WIDENING = "std::uint64_t f(std::uint32_t n) { return n; }"

    def flags_of_the_checker(self, compiler, folder):
        """Each distinct command of a default build, without its files."""
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, f"-DCMAKE_CXX_COMPILER={compiler}", "-DNIMCERT_TOOLKIT=OFF",
                        "-DNIMCERT_WERROR=OFF", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_UNITY_BUILD=OFF"],
                       check=True, capture_output=True)
        commands = {Path(entry["file"]).resolve(): shlex.split(entry["command"])
                    for entry in json.loads((folder / "compile_commands.json").read_text())}
        own = [commands[path] for path in SOURCES if path.suffix == ".cpp"]
        return {tuple(command[:command.index("-o")]) for command in own}

    def test_an_implicit_narrowing_does_not_compile(self):
        compilers = [path for path in map(shutil.which, ["g++", "clang++"]) if path]
        self.assertTrue(compilers)
        for compiler in compilers:
            with tempfile.TemporaryDirectory() as folder:
                for command in self.flags_of_the_checker(compiler, Path(folder)):
                    for code in [self.WIDENING, *self.NARROWINGS]:
                        done = subprocess.run([*command, "-fsyntax-only", "-x", "c++", "-"], text=True,
                                              input="#include <cstdint>\n" + code, capture_output=True)
                        self.assertEqual(done.returncode == 0, code == self.WIDENING, (compiler, code, done.stderr))


if __name__ == "__main__":
    unittest.main()
