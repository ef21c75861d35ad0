"""The manual's text holds together: its links, the files that it quotes, the flags that it names, and the citation.

test_docs.py runs its commands.
"""
import pathlib
import re
import unittest

from harness import BIN, ROOT, Case
from manual import PAGES, blocks, name, prose, steps

SOURCES = ["certs", "checker", "examples", "kernel", "packaging", "props", "tests", "toolkit", ".ci"]
MARKDOWN = [*PAGES, *ROOT.glob("certs/*.md"), ROOT / "checker/README.md", ROOT / "tests/compat/README.md"]
SCRIPTS = ["run", "install", "tests/run", "tests/faults/run", "tests/fuzz/run"]
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z0-9-]*")
FLAGS_OF_OTHER_PROGRAMS = {"--cegqi-nested-qe", "--sygus-inst", "--no-build-isolation"}  # cvc5 and pip


def anchors(page: pathlib.Path) -> set[str]:
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: pathlib.Path) -> list[tuple[pathlib.Path, str]]:
    """The file and the anchor of each link and picture that stays in the checkout."""
    text = re.sub(r"`[^`]*`", "code", prose(page))
    targets = re.findall(r'(?:\]\(|src=")(?!\w+:)([^)#"]*)#?([^)"]*)', text)
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


def spans(page: pathlib.Path) -> list[str]:
    """What is set as code within a sentence."""
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def is_excerpt(text: str, whole: str) -> bool:
    """Its lines are lines of the whole, in order, and only comments are left out."""
    shown = text.splitlines()
    kept = [line for line in whole.splitlines() if line in shown or not line.startswith("#")]
    return kept == shown


class Links(unittest.TestCase):
    def test_every_link_leads_somewhere(self) -> None:
        broken = [f"{name(page)}: {file}#{anchor}" for page in MARKDOWN for file, anchor in links(page)
                  if not file.exists() or (anchor and anchor not in anchors(file))]
        self.assertFalse(broken, "\n" + "\n".join(broken))

    def test_the_index_leads_to_every_page(self) -> None:
        indexes = [ROOT / "docs/README.md", ROOT / "docs/gallery.md"]
        listed = {file for index in indexes for file, _ in links(index)}
        self.assertEqual(set(PAGES) - listed, {ROOT / "README.md", indexes[0]})

    def test_the_code_names_only_pages_that_exist(self) -> None:
        files = [*ROOT.glob("*"), *(file for folder in SOURCES for file in (ROOT / folder).rglob("*"))]
        mentions = [(file, path.decode()) for file in files if file.is_file() and "node_modules" not in file.parts
                    for path in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md", file.read_bytes())]
        self.assertGreater(len(mentions), 5)
        self.assertEqual([(name(file), path) for file, path in mentions if not (ROOT / path).exists()], [])


class Blocks(unittest.TestCase):
    def test_no_block_of_commands_escapes_the_tests(self) -> None:
        for page in PAGES:
            run = {"console", "sh", "cpp"}
            if page == PAGES[0] or page.name.startswith("python"):
                run.add("pycon")  # by tests/python
            with self.subTest(name(page)):
                self.assertNotRegex(prose(page), r"(?m)```|~~~|^    (\$|\./|nimcert)")
                for block in blocks(page):
                    if block.language not in run and not block.file:
                        self.assertIn(block.language, {"", "text", "cmake", "coq"}, block.text)
                        self.assertNotRegex(block.text, r"(?m)^ *(\$ |>>> |\./|tests/run|nimcert\S* [a-z-])")

    def test_a_quoted_file_is_quoted_rightly(self) -> None:
        examples = [file.read_text() for file in (ROOT / "examples").rglob("*")
                    if file.suffix in {".rules", ".game", ".map", ".cpp", ".txt"}]
        quoted = [(page, block) for page in PAGES for block in blocks(page)
                  if block.language in {"", "cmake"} or "int main(" in block.text]
        self.assertGreater(len(quoted), 30)
        for page, block in quoted:
            with self.subTest(name(page)):
                self.assertTrue(any(is_excerpt(block.text, example) for example in examples),
                                f"this is no file of examples/, and is not marked as text:\n{block.text}")

    def test_no_page_is_long(self) -> None:
        for page in PAGES:
            self.assertLessEqual(len(page.read_text().splitlines()), 400, name(page))


class Sentences(Case):
    def flags(self) -> dict[str, set[str]]:
        """Of each command, by its --help."""
        overview = self.nimcert("--help").stdout
        listed = re.findall(r"^  (\w+)", overview.split("Commands:")[1].split("Examples:")[0], re.M)
        helps = {command: self.nimcert(command, "--help").stdout for command in listed}
        helps |= {checker: self.call(BIN / checker, "--help").stdout
                  for checker in ("nimcert-check", "nimcert-check-coq")}
        return {command: set(FLAG.findall(text + overview)) for command, text in helps.items()}

    def test_every_flag_that_is_named_exists(self) -> None:
        """Where a command stands before it, it is a flag of that command."""
        flags = self.flags()
        of_scripts = FLAG.findall("".join((ROOT / script).read_text() for script in SCRIPTS))
        known = FLAGS_OF_OTHER_PROGRAMS.union(of_scripts, *flags.values())
        unknown = []
        for page in PAGES:
            for span in spans(page):
                command = re.sub(r"^(nimcert|\./run) ", "", span).split(" ")[0]
                if command != "cmake" and not set(FLAG.findall(span)) <= flags.get(command, known):
                    unknown.append(f"{name(page)}: {span}")
        self.assertFalse(unknown, "\n" + "\n".join(unknown))

    def test_a_whole_command_in_a_sentence_is_also_in_a_block(self) -> None:
        """A whole command names a game or a file, and has no placeholder."""
        shown = "\n".join(step.command for page in PAGES for block in blocks(page) for step in steps(block))
        for page in PAGES:
            for span in spans(page):
                if re.match(r"(nimcert [a-z]+|nimcert-[a-z-]+) [^-]", span) and not re.search(r"[A-Z]|\.\.\.", span):
                    self.assertTrue(span in shown, f"{name(page)}: {span}")


class Citation(Case):
    def setUp(self) -> None:
        super().setUp()
        self.fields = dict(re.findall(r"^([\w-]+): *(.*)", (ROOT / "CITATION.cff").read_text(), re.M))

    def test_it_has_the_keys_that_the_format_requires(self) -> None:
        self.assertEqual(self.fields["cff-version"], "1.2.0")
        self.assertLessEqual({"message", "title", "authors"}, set(self.fields))

    def test_its_version_is_that_of_the_program(self) -> None:
        self.assertEqual(self.nimcert("--version").stdout, f"{self.fields['title']} {self.fields['version']}\n")


if __name__ == "__main__":
    unittest.main()
