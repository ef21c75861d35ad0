"""Files that could be read as another game: each is read rightly, or gets a question or a warning."""
import csv
import io
import pprint
import random
import shutil
import unittest

from harness import ROOT, Case

FAULTS = ROOT / "tests" / "cli" / "faults"
PATH = "a: b\nb: c\nc:\n"
FORK = "a: b c\nb: c\nc:\n"

READ_WITHOUT_A_WORD = [
    ("g.csv", "from,to\na,b # first\n# a remark, and more\nb,c #\n", PATH),
    ("g.csv", "# My game\n# from,to\na, b\nb, c\n", PATH),
    ("g.csv", "from,to,# of moves\na,b,1\nb,c,2\n", PATH),
    ("g.csv", "#,from,to\n1,a,b\n2,b,c\n", PATH),
    ("g.csv", "from,to,colour\na,b,#ff0000\nb,c,C#\n", PATH),
    ("g.csv", "weight,from,to\n#N/A,a,b\n1,b,c\n", PATH),
    ("g.csv", 'note,from,to\n"one\n\n# two\nand ""three""",a,b\nx,b,c\n', PATH),
    ("g.tsv", 'from\tto\tnote\na\tb\t"one\ntwo words\nmore words\nyet more"\nb\tc\t5" nail\n', PATH),
    ("g.csv", 'from,to,note\na,b,"big" move\nb,c,{"x": 1, "y": 2}\n', PATH),
    ("g.csv", "from,to,note\na,b,see: 1\nb,c,see: 2\n", PATH),
    ("g.csv", "from,to,directed\na,b,true\nb,c,true\n", PATH),
    ("g.csv", 'from,to\n" a","a "\n"NA",.#.\n', '" a": "a "\n"a ":\nNA: ".#."\n".#.":\n'),
    ("g.csv", "from,to\n(1, 2),(0, 2)\n", '"(1, 2)": "(0, 2)"\n"(0, 2)":\n'),
    ("g.txt", "#a title\na b #first\n# second part\nb c\n", PATH),
    ("g.adj", "a': b' c'\n", "a': b' c'\nb':\nc':\n"),
    ("g.adj", "'a: 1': ['#', 'b, c', \"it's\"]\n'b, c': ['#']",
     '"a: 1": "#" "b, c" it\'s\n"#":\n"b, c": "#"\nit\'s:\n'),
    *(("g.adj", text, FORK) for text in (
        "a: {'b', 'c'}\nb: {'c'}\nc: set()\n", "a: ('b', 'c')\nb: ('c',)\nc: ()\n",
        "a: frozenset({'b', 'c'})\nb: frozenset({'c'})\nc: frozenset()\n", "'a': ['b', 'c'],\n'b': ['c'],\n",
        "{\n  'a': ['b', 'c'],\n  'b': ['c'],\n}\n", "{'a': {'b': {}, 'c': {'weight': 1}}, 'b': {'c': {}}, 'c': {}}")),
    ("g.txt", str({"a": ["b", "c"], "b": ["c"], "c": []}), FORK),
    ("g.txt", pprint.pformat({"a": ["b", "c"], "b": ["c"], "c": []}, width=5), FORK),
    ("g.game", "a: A 1 1.0 # a comment\nA:\n1:\n1.0:\n", "a: A 1 1.0\nA:\n1:\n1.0:\n"),
]

WARNINGS = [
    ("g.csv", "from,to\n...,x\n#..,...\n", "g.csv:3: warning: this line is skipped"),
    ("g.csv", "1,2\n# 2,3\n2,4\n", "g.csv:2: warning: this line is skipped"),
    ("g.csv", "#a,b\nb,#a\nb,c\n", "g.csv:1: warning: this line is skipped"),
    ("g.txt", "a b\n#b c\nb d\n", "--comments none"),
    ("g.txt", "a b\nb #..\nb c\n", "'#..' is skipped"),
    ("g.txt", "a -> b\nb -> room #2\n", "'#2' is skipped"),
    ("g.csv", "from,to\na,b\nroom # 2,b\n", "'# 2,b' is skipped"),
    ("g.csv", "from,to\na,b #first\nb,c\n", "'b #first' is read as one name"),
    ("g.adj", "a: b\n#b: c\n", "g.adj:2: warning: this line is skipped"),
    ("g.adj", "...: #.. .#.\n", "is skipped as a comment"),
    ("g.tsv", "from\tto\n X\tX \nX \tY\n", "are one position"),
    *(("g.csv", f"from,to\na,b\nb,{word}\n", "no option") for word in ("NULL", "nan", "None", "-", '""')),
    ("g.txt", "a b\nb NA\n", "no option"),
    ("g.adj", "a: b\nb: NA\n", "no option"),
    *(("g.csv", f"from,to\na,{cell}\nb,c\n", "not as a list") for cell in ("b|c", '"b,c"', "b c", "['b']", "[]")),
    ("g.adj", "a: (b, c)\nb: c\n", "not as a list"),
    ("g.json", '{"a": ["b, c"], "b": ["c"]}', "not as a list"),
    ("g.csv", "from,to\n" + "a,b\n" * 1000 + "from,to\nb,c\n", "a second header"),
    ("g.csv", 'from,to,note\na,b,"\nb,c,"\n', "g.csv:3: warning: this line looks like an arc"),
    ("g.tsv", "a\tb\t0.5\nb\t\t0.5\nb\tc\t0.5\n", "an empty cell"),
    ("g.csv", "from,to\na,'b'\nb,c\n", "look alike"),
    ("g.csv", "from,to\na,b\u200b\n", "'b<U+200B>' has an invisible character"),
    ("g.game", 'a: "b"#1 c\nb:\n', "g.game:1: warning: the '#' glued to 'b'"),
]

QUESTIONS = [
    ("g.txt", "##. #..\n#.. ...\n", "--comments none"),
    ("g.adj", "##.: #..\n#..: ...\n", "--comments none"),
    ("g.csv", "from,to\n...,..#\n", "--comments none"),
    ("g.adj", "a: b#1 c\n", "--comments none"),
    ("g.csv", "from,to\na,#N/A\n", "spreadsheet's error"),
    ("g.csv", 'Source,Target,Type\na,b,"Undirected"\n', "--undirected"),
    ("g.csv", "from,to,directed\na,b,FALSE\n", "--undirected"),
    ("g.csv", "Undirected graph\nfrom,to\na,b\n", "--undirected"),
    ("g.adj", "# undirected\na: b\n", "--undirected"),
    ("g.csv", 'from,to\na,"b\nc"\n', "line break"),
    ("g.csv", 'from,to,note\na,b,"x\nb,c,y\n', "g.csv:2: a quoted cell is not closed"),
    ("g.csv", 'from,to,note\na,b,"x\nb,c,"y"\n', "g.csv:2: a quoted cell is not closed"),
    ("g.csv", 'note,from,to\n"x" y,a,b\n', "text follows"),
    ("g.adjlist", "0 2\n1 {}\n", "multiline"),
]


class Misreadings(Case):
    def converted(self, name, *flags):
        done = self.nimcert("convert", name, *flags)
        return done.stdout.removeprefix("nimcert 1 game\n"), done.stderr

    def test_a_hash_in_a_table(self):
        self.refused("solve", FAULTS / "boards.csv", saying="--comments none")
        self.assertEqual(self.converted(FAULTS / "boards.csv", "--comments", "none"),
                         ('"##.": "#.."\n"#..": ...\n...:\n', ""))
        self.assertEqual(self.converted(FAULTS / "rooms.csv"),
                         ('a: b\nb: "room #2" "room #3"\n"room #2":\n"room #3":\n', ""))
        self.assertEqual(self.converted(FAULTS / "hash-in-weight.csv"), ("1: 2\n2:\n", ""))
        self.write("g.csv", "from,to\na,b# first\n#a,c\nb,c\n")
        self.assertEqual(self.converted("g.csv", "--comments", "skip"), (PATH, ""))

    def test_a_cell_of_two_lines(self):
        self.assertEqual(self.converted(FAULTS / "two-line-cell.csv"), (PATH, ""))

    def test_a_type_before_the_names(self):
        self.refused("solve", FAULTS / "type-first.csv", saying="--undirected")
        self.assertEqual(self.converted(FAULTS / "type-first.csv", "--undirected", "both")[0], "0: 1\n1: 0 2\n2: 1\n")

    def test_what_python_and_networkx_write(self):
        self.assertEqual(self.converted(FAULTS / "quoted-options.adj"), (PATH, ""))
        shutil.copy(FAULTS / "multiline.adjlist", self.dir / "multiline.txt")
        for path in FAULTS / "multiline.adjlist", "multiline.txt":
            self.assertEqual(self.converted(path)[0], "0: 1 2\n1: 2\n2:\n")

    def test_a_warning_leaves_the_game_as_it_is(self):
        for name, game, saying in [
                ("spaces.csv", "X: X\n", "are one position"),
                ("na-cell.csv", "a: b\nb: NA\nNA:\n", "'NA' is read as a position"),
                ("semicolon-cell.csv", "a: b;c\nb;c:\nb: c\nc:\n", "'b;c' is read as one position"),
                ("two-spellings.csv", "a: caf\xe9\ncaf\xe9:\ncafe\u0301: c\nc:\n",
                 "'caf<U+00E9>' and 'cafe<U+0301>' look alike"),
                ("glued-comment.game", PATH, "glued-comment.game:1: warning: the '#' glued to 'b'")]:
            with self.subTest(name):
                read, warnings = self.converted(FAULTS / name)
                self.assertEqual(read, game)
                self.assertIn(saying, warnings)

    def test_what_is_clear_gets_no_warning(self):
        for name, text, game in READ_WITHOUT_A_WORD:
            with self.subTest(text):
                self.assertEqual(self.converted(self.write(name, text)), (game, ""))

    def test_what_may_be_a_mistake_gets_a_warning(self):
        for name, text, saying in WARNINGS:
            with self.subTest(text):
                self.assertIn(saying, self.converted(self.write(name, text))[1])

    def test_what_has_two_readings_is_refused(self):
        for name, text, saying in QUESTIONS:
            with self.subTest(text):
                self.refused("convert", self.write(name, text), saying=saying)

    def test_lookalikes_in_every_format(self):
        for one, other in ("caf\xe9", "cafe\u0301"), ("b", "b\u200b"), ("b", "\ufeffb"):
            self.write("g.game", f"a: {one}\n{one}:\n{other}: a\n")
            for extension in "game", "edges", "csv", "tsv", "json", "dot", "graphml":
                with self.subTest(other=other, extension=extension):
                    self.nimcert("convert", "g.game", "-o", f"copy.{extension}")
                    self.assertIn("look alike", self.converted(f"copy.{extension}")[1])

    def test_tables_that_pythons_csv_module_writes(self):
        dice = random.Random(1)
        for _ in range(60):
            def text(signs):
                return "x" + "".join(dice.choices(signs, k=dice.randrange(5))) + "y"
            names = [text('ab,;\t "#\xe9') for _ in range(5)]
            arcs = {(dice.choice(names), dice.choice(names)) for _ in range(8)}
            file = io.StringIO()
            writer = csv.writer(file, delimiter=dice.choice(",;\t"), quoting=csv.QUOTE_ALL)
            writer.writerows([("note", "from", "to"), *((text('ab, "#\r\n'), *arc) for arc in sorted(arcs))])
            (self.dir / "g.csv").write_bytes(file.getvalue().encode(dice.choice(["utf-8", "utf-16", "cp1252"])))
            self.nimcert("convert", "g.csv", "-o", "copy.csv")
            read = list(csv.reader(self.read("copy.csv").splitlines()))[1:]
            self.assertEqual({tuple(row) for row in read}, arcs, file.getvalue())

    def test_text_that_iconv_cannot_convert(self):
        for content in "a: b\nb:\n".encode("utf-16") + b"x", b"\xff\xfea\x00\x00\xdc:\x00":
            (self.dir / "g.game").write_bytes(content)
            self.refused("convert", "g.game", saying="save it as UTF-8")

    def test_every_byte_of_an_8_bit_text_has_a_meaning(self):
        (self.dir / "g.game").write_bytes("# Grüße\n".encode("cp850") + b"# " + bytes(range(0x80, 0x100))
                                          + b"\na: \x80\n\x80:\n")
        self.assertEqual(self.converted("g.game")[0], "a: \u20ac\n\u20ac:\n")

    def test_a_file_that_hides_a_built_in_game(self):
        shutil.copy(FAULTS / "shadow" / "grundy", self.dir)
        shutil.copy(FAULTS / "shadow" / "fake.cert", self.dir)
        self.write("nim:1", PATH)
        self.nimcert("solve", "./nim:1", "--cert", "path.cert")
        for command in [("solve", "grundy", "--upto", 3), ("move", "grundy", 1), ("sequence", "grundy", "--upto", 3),
                        ("search", "grundy", 3), ("sweep", "grundy", "--for", "n in 1..3"),
                        ("verify", "grundy", "fake.cert"), ("verify", "nim:1", "path.cert"), ("convert", "nim:1"),
                        ("compare", "nim:1", "nim:1")]:
            with self.subTest(command):
                self.assertEqual(self.nimcert(*command).stderr.count("hides the built-in game"), 1)
        for name in "./grundy", "builtin:grundy":
            self.assertNotIn("hides", self.nimcert("move", name, 1).stderr)

    def test_a_caret_in_a_rule_file(self):
        self.assertIn("'^'", self.nimcert("move", FAULTS / "caret.rules", 101).stderr)


if __name__ == "__main__":
    unittest.main()
