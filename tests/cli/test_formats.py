"""Other programs' graph files, and tables for papers."""
import csv
import json
import unittest

from harness import Case

GAME = "a: b c\nb: b c\nc:\n"
ARCS = "a b\na c\nb b\nb c\n"
GRAPHML = ('<graphml><graph edgedefault="directed"><node id="a"/><node id="b"><graph edgedefault="directed">'
           '<node id="c"/></graph></node>' + "".join(f'<edge source="{u}" target="{v}"/>' for u, _,
                                                     v in ARCS.splitlines())
           + "</graph></graphml>")

SAME_GAME = [
    *(("g.txt", ARCS.replace(" ", between)) for between in (" ", "\t", ",", ", ", ";", " -> ", "->", "   ", ",\t")),
    *(("g.txt", ARCS.replace("\n", end)) for end in ("\r\n", "\r", " 0.5\n", " 3\n", " {'weight': 2}\n", " # move\n",
                                                     ";\n")),
    ("g.txt", "a b\na\tc\nb b\nb\tc"),
    ("g.txt", "% a comment\n// another\n# and one\n\n" + ARCS),
    ("g.txt", "My little game\n" + ARCS),
    ("g.csv", "sep=;\n" + ARCS.replace(" ", ";")),
    ("g.csv", 'My game,,\n,,\nSource,Target,Weight\n"a","b",1\na,c,"2,5"\nb,b,\nb,c,1\n,,\n'),
    ("g.csv", ",target,source\n0,b,a\n1,c,a\n2,b,b\n3,c,b\n"),
    ("g.tsv", "\tsource\ttarget\n0\ta\tb\n1\ta\tc\n2\tb\tb\n3\tb\tc\n"),
    ("g.txt", "a: b, c\nb: [b, c]\n"),
    ("g.txt", GAME),
    ("g.adj", "a -> b, c\nb -> b c\n"),
    ("g.adjlist", "# NetworkX\na b c\nb b c\nc\n"),
    ("g.json", '{"a": ["b", "c"], "b": ["b", "c"]}'),
    ("g.json", '{"a": {"b": {}, "c": {}}, "b": {"b": {}, "c": {"weight": 1}}, "c": null}'),
    ("g.json", json.dumps([arc.split() for arc in ARCS.splitlines()])),
    ("g.dot", 'strict digraph G { a -> {b c}; b:port -> b; subgraph cluster0 { "b" -> c [label=<<b>x</b>>] } }'),
    ("g.graphml", GRAPHML),
]

QUESTIONS = [
    ("g.txt", "3 2\n1 2\n2 3\n", "--first-line"),
    ("g.txt", "3 2\n1 2 0.5\n2 3 0.5\n", "--first-line"),
    ("g.txt", "3\n1 2\n2 3\n", "--first-line"),
    ("g.csv", "von,nach\n1,2\n2,3\n", "--first-line"),
    ("g.csv", "from,to\nto,a\n", "--first-line"),
    ("g.txt", "1 2 3\n2 3 4\n", "--from adjacency"),
    ("g.txt", "a b c\nb c\nc\n", "--from adjacency"),
    ("g.txt", "a b\nb c d\nc d\n", "--from adjacency"),
    ("g.txt", "a -> b, c\n", "--from adjacency"),
    ("g.csv", "0,1,1\n0,0,1\n0,0,0\n", "matrix"),
    ("g.txt", "# Undirected graph: g.txt\n1 2\n", "--undirected"),
    ("g.csv", "Source,Target,Type\na,b,Undirected\n", "--undirected"),
    ("g.dot", "graph { a -- b }", "--undirected"),
    ("g.json", '{"nodes": [{"id": 1}, {"id": 2}], "links": [{"source": 1, "target": 2}]}', "--undirected"),
    ("g.graphml", GRAPHML.replace('"directed"', '"undirected"'), "--undirected"),
    ("g.dot", "digraph { a } digraph { b }", "--graph"),
    ("g.graphml", "<graphml><graph/><graph/></graphml>", "--graph"),
    ("g.d6", "&AO\n&AG\n", "--graph"),
    ("g.txt", "digraph {\na -> b\n}", "--from dot"),
    ("g.txt", '{"a": ["b"]}', "--from json"),
    ("g.txt", "nimcert 1 game\na = N\n", "--from game"),
    ("g.txt", "c title\np edge 2 1\ne 1 2\n", "DIMACS"),
    ("g.txt", "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n", "Matrix Market"),
    ("g.txt", 'des (0,1,2)\n(0,"a",1)\n', "Aldebaran"),
    ("g.csv", "PK\x03\x04", "archive"),
    ("g.json", "[[1, 2], [2, 0], [0, 1]]", "clearly either"),
    ("g.json", '{"a": [], "a": ["b"]}', "a second list"),
    ("g.json", '{"graph": {"a": ["b"]}}', "inside"),
    ("g.json", "[" * 1000, "nested"),
    ("g.json", '{"a\\nb": []}', "line break"),
    ("g.dot", "digraph { a -> }", "Graphviz says"),
    ("g.dot", "digraph { 1a -> b }", "Graphviz says"),
    ("g.xml", "<html/>", "not GraphML"),
    ("g.d6", "A_\n", "graph6"),
    ("g.adj", "a: b\nb: -\n", "no option"),
    *(("g.txt", f"a b\nb c\n{line}\n", "g.txt:3: ") for line in ("c<->a", "b-->c", "c <-d", "D C#", "c,d", '"c d')),
    ("g.csv", "1,2\n#N/A,3\n", "spreadsheet's error"),
    ("g.csv", "a,b\nb,c\nright bank\n", "g.csv:3: "),
]


class Formats(Case):
    def game(self, name, content, *flags):
        (self.dir / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.nimcert("convert", name, *flags).stdout.removeprefix("nimcert 1 game\n")

    def test_one_game_in_many_spellings(self):
        for name, text in SAME_GAME:
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
                with self.subTest(text=text, encoding=encoding):
                    self.assertEqual(self.game(name, text.encode(encoding)), GAME)

    def test_what_has_two_readings_gets_a_message(self):
        for name, text, saying in QUESTIONS:
            with self.subTest(text=text):
                self.refused("convert", self.write(name, text), saying=saying)

    def test_the_flags_decide(self):
        self.assertEqual(self.game("g.txt", "4 2\n1 2\n2 3\n", "--first-line", "header"), "1: 2\n2: 3\n3:\n4:\n")
        self.assertEqual(self.game("g.txt", "3 2\n1 2\n2 3\n", "--first-line", "arc"), "3: 2\n2: 3\n1: 2\n")
        self.assertEqual(self.game("g.txt", "1 2 3\n", "--from", "edges"), "1: 2\n2:\n")
        self.assertEqual(self.game("g.txt", "1 2 3\n", "--from", "adjacency"), "1: 2 3\n2:\n3:\n")
        self.assertEqual(self.game("g.dot", "graph { a -- b }", "--undirected", "both"), "a: b\nb: a\n")
        self.assertEqual(self.game("g.dot", "graph { a -- b }", "--undirected", "forward"), "a: b\nb:\n")
        self.assertEqual(self.game("g.dot", "digraph { a } digraph { b }", "--graph", 2), "b:\n")

    def test_the_example_of_the_digraph6_specification(self):
        self.assertEqual(self.game("g.d6", "&DI?AO?\n"), "0: 2 4\n1:\n2:\n3: 1 4\n4:\n")
        self.assertEqual(self.nimcert("convert", "g.d6", "--to", "digraph6").stdout, "&DI?AO?\n")

    def test_names_with_separators(self):
        self.assertEqual(self.game("g.csv", "New York,Boston\nBoston,New York\n"),
                         '"New York": Boston\nBoston: "New York"\n')
        self.assertEqual(self.game("g.txt", "(1, 2) (0, 2) {}\n"), '"(1, 2)": "(0, 2)"\n"(0, 2)":\n')
        for name, text in ("g.txt", "1,2 0,2\n"), ("g.txt", "1,2 -> 0,2\n"), ("g.adj", "1,2: 0,2\n"):
            self.assertEqual(self.game(name, text), "1,2: 0,2\n0,2:\n")

    def test_lookalike_names_get_a_note(self):
        for text in ("1,2.0\n2,3.0\n", "a,Inn\ninn,a\n", "1,02\n2,1\n"):
            self.assertIn("look alike", self.nimcert("convert", self.write("g.csv", text)).stderr)
        self.assertEqual(self.nimcert("convert", self.write("g.csv", "10,1\n1,A\nA,10\n")).stderr, "")

    def test_encodings_far_into_a_file(self):
        text = "x: y\n" + "# filler\n" * 100_000 + "y: é€\né€:\n"
        for encoding in ("utf-8", "cp1252", "utf-16"):
            self.assertEqual(self.game("g.game", text.encode(encoding)), "x: y\ny: é€\né€:\n")
            self.assertEqual("Latin-1" in self.nimcert("solve", "g.game", "--cert", "c").stderr, encoding == "cp1252")
            self.assertIn("s VERIFIED", self.nimcert("verify", "g.game", "c").stdout)
        self.assertEqual(self.game("g.game", ("😀:\n#" + "😀" * 300_000).encode("utf-16")), "😀:\n")

    def test_marks_are_kept_or_refused(self):
        self.write("m.game", "a: b c\nb = N\nc = P\n")
        for extension in ("json", "dot", "graphml"):
            self.nimcert("convert", "m.game", "-o", f"m.{extension}")
            self.assertEqual(self.nimcert("convert", f"m.{extension}").stdout, "nimcert 1 game\n" + self.read("m.game"))
        self.refused("convert", "m.game", "-o", "m.csv", saying="marks")
        self.assertFalse((self.dir / "m.csv").exists())

    def test_names_stay_text(self):
        self.write("g.game", '"=1+1": "\\\\x{$|<b>_\x1b"\n"\\\\x{$|<b>_\x1b":\n')
        self.nimcert("convert", "g.game", "-o", "g.csv")
        self.assertEqual(list(csv.reader(self.read("g.csv").splitlines()))[1][0], "'=1+1")
        table = ("solve", "g.game", "--columns", "position", "--format")
        self.assertIn(r"\textbackslash{}x\{\$\textbar{}\textless{}b\textgreater{}\_\textbackslash{}x1b",
                      self.nimcert(*table, "latex").stdout)
        self.assertIn(r"\\x{\$\|\<b\>\_\\x1b", self.nimcert(*table, "markdown").stdout)

    def test_a_grid(self):
        self.nimcert("solve", "wythoff", "--upto", "1,2", "--grid", "value", "-o", "grid.md")
        self.assertEqual(self.read("grid.md"),
                         "| value | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 0 | 1 | 2 |\n| 1 | 1 | 2 | 0 |\n")
        self.refused("solve", "examples/detour.game", "--grid", "value", saying="two coordinates")


if __name__ == "__main__":
    unittest.main()
