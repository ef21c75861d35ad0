"""A verdict says which game, positions and claim it covers, and warns where it may be misread."""
import hashlib
import os
import re
import shutil
import unittest

from harness import BIN, Case, ROOT

FAULTS = ROOT / "tests" / "cli" / "faults"
CORPUS = ROOT / "tests" / "checker" / "corpus"
NOT_COVERED = "the game's own start is not covered: "
MARKS = "the game's marks are ignored: this verdict is not about mixed play"
KAYLES = "param G = [{}]\nboard vertices(G)\ntake {v} clearing G[v] for v in board\n"


def sha256(content):
    return hashlib.sha256(content if isinstance(content, bytes) else content.encode()).hexdigest()


def hashes(report):
    return {name: digest for digest, name in re.findall(r"^c SHA-256 ([0-9a-f]{64})  (.*)$", report, re.M)}


def warnings(report):
    return re.findall(r"^c warning: (.*)$", report, re.M)


class Verdicts(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(FAULTS, self.dir, dirs_exist_ok=True)

    def verify(self, *arguments, **options):
        return self.nimcert("verify", *arguments, **options).stdout

    def of_files(self, *names):
        return {str(name): sha256((self.dir / name).read_bytes()) for name in names}

    def certified(self, command, game, *flags):
        """The verdict on what the solver certifies."""
        self.nimcert(command, game, *flags, "--cert", "c", status=(0, 3))
        return self.check(game, "c")

    def warns(self, report, *parts):
        self.assertEqual(len(warnings(report)), len(parts), report)
        for warning, part in zip(warnings(report), parts):
            self.assertIn(part, warning)


class WhatItIsAbout(Verdicts):
    def test_every_kind_names_the_sort_of_game_and_hashes_its_files(self):
        certificates = sorted(CORPUS.glob("v?/*.cert"))
        self.assertGreater(len(certificates), 20)
        for certificate in certificates:
            name, kind, _ = certificate.name.split(".")
            graph, rules, target = (certificate.with_name(name + end) for end in (".game", ".rules", ".target.game"))
            game, sort = (graph, "graph file") if graph.exists() else (rules, "rule file")
            files = [game, certificate, *([target] if kind == "map" else [])]
            if kind == "period" and certificate.parent.name == "v1":
                game, sort, files = "subtraction:1,3,4", "native game", [certificate]
            report = self.check(game, certificate, *(["--target", target] if kind == "map" else []))
            self.assertEqual(set(re.findall("graph file|rule file|native game", report)), {sort}, report)
            self.assertEqual(hashes(report), self.of_files(*files))
            self.assertIn("\nc not covered: ", report)

    def test_the_hash_is_of_the_exact_bytes_at_any_length(self):
        certificate = "nimcert 1 gamma 1\na 0 0\nend"
        for size in [*range(54, 66), 119, 120, 128, 2**15 - 1, 2**15, 2**15 + 1, 2**20, 2**21 + 1]:
            (self.dir / "g").write_bytes(b"\xef\xbb\xbfa:\r\n#".ljust(size, b"x"))
            padded = certificate.ljust(size, "\n")
            self.assertEqual(hashes(self.check("g", "-", input=padded)),
                             {**self.of_files("g"), "<stdin>": sha256(padded)})

    def test_a_parameter_that_is_replaced_and_the_file_of_its_graph(self):
        self.write("k.rules", KAYLES)
        for graph in self.write("p.edges", "0 1\n1 2\n"), self.write("p.g6", "Bg\n"):
            self.nimcert("search", "k.rules", "--set", f"G=@{graph}", "--cert", "c")
            report = self.check("k.rules", "c", "--set", f"G=@{graph}")
            self.assertEqual(hashes(report), self.of_files("k.rules", graph, "c"))
            self.assertIn(f'c the file\'s own value of G is replaced by "@{graph}"\n', report)
            self.warns(report)

    def test_other_parameters_get_a_hint_that_works(self):
        self.nimcert("solve", "examples/subtraction.rules", "--set", "S=2,5,7", "--upto", "9", "--cert", "c")
        report = self.check("examples/subtraction.rules", "c", status=1)
        setting = re.search(r'condition parameters fails.*pass --set "(.*)"', report)[1]
        self.check("examples/subtraction.rules", "c", "--set", setting)

    def test_the_tokens_and_the_demands_are_named(self):
        report = self.check("unchecked-claim.rules", "unchecked-claim.cert", "--for", "k in 0..2", "--at", "2 * k",
                            "--tokens", "1 + 2", "4")
        self.assertIn('c it meets the demands --for "k in 0..2" --at "2 * k"\n', report)
        self.assertIn('c the tokens are on "3", "4"\nc the sum of the tokens has value 1 and outcome N\n', report)

    def test_a_search_for_the_outcome_does_not_cover_the_value(self):
        game = self.write("n.rules", "position n\nstart (5)\nmove (n - k) for k in 1..n\n")
        self.assertIn("c not covered: the value; every other position;", self.certified("search", game, "--outcome"))
        self.assertIn("c not covered: every other position;", self.certified("search", game))


class Warnings(Verdicts):
    def test_a_file_that_hides_a_native_name(self):
        for name in "grundy", "octal:0.77", "subtraction:1":
            shutil.copy(FAULTS / "shadow" / "grundy", self.dir / name)
            report = self.check(name, "shadow/fake.cert", "--tokens", "1")
            self.warns(report, f'the file "{name}" hides a native name')
            self.assertIn("c the game is a rule file\n", report)
            self.assertNotIn("native game", report)
            self.assertIn("hides a native name", "".join(warnings(self.verify(name, "shadow/fake.cert"))))
            self.warns(self.check("./" + name, "shadow/fake.cert"))
        self.warns(self.check("grundy", "small-nim.cert", status=1), "hides a native name")

    def test_a_start_that_is_not_covered(self):
        self.warns(self.verify("nim:30,40,50", "small-nim.cert"), NOT_COVERED + '"30,40,50" has no row')
        self.warns(self.verify("nim:1,1,1", "small-nim.cert"))
        self.warns(self.verify("nim:1,0,1", "small-nim.cert"))

    def test_the_start_in_every_kind(self):
        line = self.write("line.rules", "param s = 2\nposition n\nstart (s * s)\nmove (n - 1)\n")
        sums = self.write("sums.rules", "position n\nstart (4)\nmove (k) + (n - k) for k in 1..n - 1\n")
        for command, game, *flags in [("solve", line, "--upto"), ("solve", line, "--play", "misere", "--start"),
                                      ("solve", sums, "--play", "misere", "--upto"), ("sequence", line, "--upto"),
                                      ("quotient", line, "--upto"), ("monoid", line, "--upto"), ("search", line)]:
            self.warns(self.certified(command, game, *flags, "3"), NOT_COVERED + '"4" ')
            self.warns(self.certified(command, game, *flags, "4"))
        self.warns(self.certified("solve", line, "--for", "n in 1..3"), NOT_COVERED)
        self.nimcert("solve", line, "--set", "s=3", "--upto", "8", "--cert", "c")
        self.warns(self.check(line, "c", "--set", "s=3"), NOT_COVERED + '"9" has no row')

    def test_a_start_whose_row_is_open(self):
        self.write("up.rules", "position n\nstart (0)\nmove (n + 1)\n")
        self.write("c", "nimcert 1 partial-gamma 1\nstart 0\n0 ?\nend\n")
        self.warns(self.check("up.rules", "c"), NOT_COVERED + '"0" has a row that is open')

    def test_a_part_of_a_board(self):
        game = self.write("b.rules", "board {0..3}\ntake {c, c + 1} for c in board\n")
        for command, *flags in ["search"], ["solve", "--start"]:
            self.warns(self.certified(command, game, *flags, "{0,1}"), NOT_COVERED + '"{0,1,2,3}"')
            self.warns(self.certified(command, game, *flags, "board"))

    def test_a_start_that_goes_wrong_changes_no_verdict(self):
        for start, why in ("-1", "no position"), ("77", "no position"), ("1 / 0", "cannot be evaluated"):
            self.write("r.rules", f"position n where n < 9\nstart ({start})\nmove (n - 1)\n")
            report = self.check("r.rules", "unchecked-claim.cert")
            self.warns(report, why)
        self.assertRegex(report, "c the start goes wrong: r.rules:2:.*division by zero")

    def test_each_claim(self):
        for run in self.check, self.verify:
            self.warns(run("unchecked-claim.rules", "unchecked-claim.cert"),
                       "unchecked-claim.rules:3: the claim line was not checked")
        self.write("r.rules", "position n\nmove (n - 1)\nclaim P iff n == 1\nclaim D iff n == 2\n")
        self.warns(self.check("r.rules", "shadow/fake.cert"), "r.rules:3: the claim", "r.rules:4: the claim")

    def test_a_comment_that_is_glued_to_a_name(self):
        self.warns(self.certified("solve", "glued-comment.game"), 'glued-comment.game:1: the # glued to "b"')
        self.warns(self.verify("glued-comment.game", "c"), 'the # glued to "b"')
        self.warns(self.certified("solve", self.write("g.game", 'a: "b#1" #x\n"b#1":#y\nc = P#z\n')))
        self.write("g.game", 'a:\nb: a#1\nc: "a"#2\n')
        self.warns(self.certified("solve", "g.game"), 'g.game:2: the # glued to "a" starts a comment (2 such lines)')
        self.write("c", "nimcert 1 map 1\nx a#2\nend\n")
        self.warns(self.check(self.write("x.game", "x:\n"), "c", "--target", "g.game"), "g.game:2: ", "c:2: ")

    def test_marks_that_are_ignored(self):
        graph = self.write("m.game", "a: b\nb = N\n")
        rules = self.write("m.rules", "position n\nstart (2)\nmove (n - 1)\nterminal N if n == 0\n")
        for game in graph, rules:
            for play in "normal", "misere":
                self.warns(self.certified("solve", game, "--play", play), MARKS)
            self.warns(self.certified("solve", game))
            self.warns(self.certified("quotient", game))
        self.write("c", "nimcert 1 monoid 2\na 1\nb 0\nsum disjunctive\nplay normal\norder 2\nP 0 1\nN 1 0\nend\n")
        self.warns(self.check(graph, "c"), MARKS)
        self.warns(self.check(rules, "shadow/fake.cert"), MARKS)
        self.warns(self.certified("search", rules, "--play", "normal"), MARKS)
        self.warns(self.certified("search", rules))
        self.write("c", "nimcert 1 map 2\na a\nb b\nend\n")
        self.warns(self.check(graph, "c", "--target", graph))
        self.warns(self.check(graph, "c", "--target", self.write("t.game", "a: b\nb:\n")), "marks N are ignored")

    def test_a_caret_is_told_once_however_the_rules_arrive(self):
        self.nimcert("solve", "caret.rules", "--upto", "3", "--cert", "c")
        (self.dir / "wide.rules").write_bytes(self.read("caret.rules").encode("utf-16"))
        for game in "caret.rules", "wide.rules":
            self.warns(self.verify(game, "c"), "is exclusive or")
        self.write("c", "nimcert 1 map 2\n0 b\n1 a\nend\n")
        self.warns(self.verify("caret.rules", "c", "--upto", "1", "--target", self.write("t.game", "a: b\nb:\n")),
                   "is exclusive or")


class Edges(Verdicts):
    def read_by_checker(self, edges, status=1):
        self.write("c", "nimcert 2 search 0\nstart {}\nplay normal\nvalue 0\nend\n")
        return self.check(self.write("k.rules", KAYLES), "c", "--set", "G=@" + self.write("g.edges", edges),
                          status=status)

    def test_a_header_is_refused(self):
        for header in "source target", "From To", '"Node 1" "Node 2"', "child parent", "title\nsrc dst":
            self.assertIn("this line is a header", self.read_by_checker(f"{header}\na b\nb c\n", status=2))

    def test_a_line_that_may_be_a_header_or_a_count(self):
        for first in "u v", "graph", "3 2", "3":
            self.warns(self.read_by_checker(f"# a path\n{first}\n0 1\n1 2\n"), "g.edges:2: this line may be a header")
        for edges in "a b\n", "a b\nb c\n", "a b\na c\n", "0 1\n2 3\n", "0\n1\n0 1\n", "a to\nfrom to\n", "":
            self.warns(self.read_by_checker(edges))

    def test_a_glued_comment(self):
        self.warns(self.read_by_checker("a b#1\na b#2\n"), 'g.edges:1: the # glued to "b"')


class Copies(Verdicts):
    def verify(self, *arguments, **options):
        scratch = self.dir / "scratch"
        scratch.mkdir(exist_ok=True)
        report = super().verify(*arguments, env={**os.environ, "TMPDIR": str(scratch)}, **options)
        self.assertNotIn("scratch", report)
        self.assertEqual(list(scratch.iterdir()), [])
        return report

    def test_a_built_in_game_has_the_hash_of_its_printed_rules(self):
        self.assertEqual(hashes(self.verify("nim:1,1,1", "small-nim.cert")),
                         {"<rules of nim:1,1,1>": sha256(self.nimcert("games", "nim:1,1,1").stdout),
                          **self.of_files("small-nim.cert")})
        self.nimcert("search", "cram:2x3", "--cert", "c")
        self.assertEqual(hashes(self.verify("cram:2x3", "c"))["<board of cram:2x3>"],
                         sha256(self.nimcert("games", "cram:2x3", "--board").stdout))

    def test_a_converted_file_has_the_hash_of_its_conversion(self):
        self.nimcert("solve", self.write("g.csv", "source,target\na,b\n"), "--cert", "c")
        report = self.verify("g.csv", "c")
        self.assertIn("hashes only nimcert's copy of that, called <graph from g.csv>\n", report)
        self.assertEqual(hashes(report), {"<graph from g.csv>": sha256(self.nimcert("convert", "g.csv").stdout),
                                          **self.of_files("c")})

    def test_a_graph_for_a_parameter(self):
        flags = ["--set", "G=@" + self.write("g.edges", "source target\na b\nb c\n")]
        self.nimcert("search", self.write("k.rules", KAYLES), *flags, "--cert", "c")
        report = self.verify("k.rules", "c", *flags)
        self.assertEqual(list(hashes(report)), ["k.rules", "<edges from g.edges>", "c"])
        self.warns(report)

    def test_a_graph_for_a_parameter_with_comments_like_data(self):
        flags = ["--set", "G=@" + self.write("g.edges", " #1\na b#2\n")]
        refused = self.nimcert("solve", self.write("k.rules", KAYLES), *flags, status=2)
        self.assertIn("g.edges:2: a '#' may end a name or start a comment", refused.stderr)

    def test_a_rejection_and_a_verdict_that_cannot_be_written(self):
        self.assertTrue(self.verify("wythoff", "small-nim.cert", status=1).endswith("\ns REJECTED\n"))
        with open("/dev/full", "w") as full:
            self.nimcert("verify", "nim:1,1,1", "small-nim.cert", stdout=full, status=4)

    def test_a_name_cannot_forge_a_line(self):
        forged = "x\ns VERIFIED map\rs \u0085s \u2028s "
        graph, table = self.write(forged + ".game", "a: b#\nb:\n"), self.write(forged + ".csv", "from,to\na,b\n")
        certificate = self.write(forged, "nimcert 1 gamma 2\na 1 1\nb 0 0\nend\n")
        for report in self.check(graph, certificate), self.verify(table, certificate):
            self.assertEqual([line for line in report.splitlines() if not line.startswith("c ")], ["s VERIFIED gamma"])

    @unittest.skipUnless((BIN / "nimcert-check-verified").exists(), "needs NIMCERT_PROOFS")
    def test_the_verified_checker(self):
        (self.dir / "m.game").write_bytes("a: b\nb = N\n".encode("utf-16"))
        self.nimcert("solve", "m.game", "--play", "normal", "--cert", "c")
        report = self.verify("m.game", "c", "--verified")
        self.assertIn("extracted from Coq", report)
        self.warns(report, MARKS)
        self.assertEqual(hashes(report), hashes(self.verify("m.game", "c")))


class LongRange(Verdicts):
    def test_it_is_checked(self):
        self.assertIn("rows 1001,", self.certified("solve", "long-range.rules", "--upto", "1000"))


if __name__ == "__main__":
    unittest.main()
