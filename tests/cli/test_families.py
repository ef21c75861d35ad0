"""The rows that --for and --at choose, and games whose sums are written out."""
import functools
import unittest

from harness import Case, truth


def mex(values):
    return min(set(range(len(values) + 1)) - set(values))


@functools.cache
def wythoff(a, b):
    return mex([wythoff(a - k, b) for k in range(1, a + 1)] + [wythoff(a, b - k) for k in range(1, b + 1)]
               + [wythoff(a - k, b - k) for k in range(1, min(a, b) + 1)])


class Families(Case):
    def test_rows_come_in_the_order_of_the_clauses(self):
        family = ("--for", "j in [9, 2, 9], i in -1..3 if i != 2", "--at", "(i, j + i)")
        done = self.nimcert("solve", "wythoff", *family, "--cert", "c", "--format", "tsv", "--columns", "value,i")
        self.assertEqual(done.stdout, "j\tvalue\ti\n" + "".join(
            f"{j}\t{wythoff(i, j + i)}\t{i}\n" for j in (9, 2, 9) for i in (0, 1, 3)))
        self.assertIn("3 choices of --for are no positions", done.stderr)
        self.assertTrue(self.read("c").startswith("nimcert 2 gamma"))
        self.assertIn("s VERIFIED gamma", self.nimcert("verify", "wythoff", "c", *family).stdout)
        self.nimcert("verify", "wythoff", "c", "--for", "a in 0..3, b in 0..13", status=1)

    def test_columns(self):
        self.assertEqual(self.json("solve", "wythoff", "--for", "a in 1..1, b in {2}")["rows"],
                         [{"a": 1, "b": 2, "outcome": "P", "value": "0", "move": None}])
        self.assertEqual(self.json("solve", "wythoff", "--for", "p in [[1, 2]]", "--at", "p")["rows"],
                         [{"p": "[1,2]", "position": "1,2", "outcome": "P", "value": "0", "move": None}])

    def test_grid(self):
        done = self.nimcert("solve", "wythoff", "--for", "a in [20, 10], b in 5..7 if a + b != 26", "--grid", "value",
                            "--format", "csv")
        self.assertEqual(done.stdout, f"value,5,6,7\n10,{wythoff(10, 5)},{wythoff(10, 6)},{wythoff(10, 7)}\n"
                                      f"20,{wythoff(20, 5)},-,{wythoff(20, 7)}\n")

    def test_sequence_and_period(self):
        kayles = [row["value"] for row in truth("oeis_A002186_kayles")]
        done = self.nimcert("sequence", "kayles", "--for", "n in 1..30", "--at", "2 * n", "--format", "bfile",
                            "--cert", "c")
        self.assertEqual(done.stdout, "".join(f"{n} {kayles[2 * n]}\n" for n in range(1, 31)))
        self.check("octal:0.77", "c", "--for", "n in 1..30", "--at", "2 * n")
        # Kayles has the period 12 from heap 71 on, and so the heaps 2n have 6 from n = 36 on.
        found = self.json("period", "kayles", "--for", "n in 1..", "--at", "2 * n", "--limit", 200)
        self.assertEqual((found["preperiod"], found["period"]), (36, 6))
        found = self.json("period", "kayles", "--for", "n in 1.. if n > 0", "--at", "2 * n", "--limit", 200, status=3)
        self.assertEqual((found["period"], found["observed"]), (None, {"preperiod": 36, "period": 6, "saltus": 0}))
        self.assertEqual(self.json("period", "kayles", "--for", "n in 0..")["period"], 12)
        found = self.json("period", "wythoff", "--for", "n in 0..99", "--at", "0, n", status=3)
        self.assertEqual(found["observed"], {"preperiod": 0, "period": 1, "saltus": 1})

    def test_a_period_counts_rows_and_waits_for_the_first(self):
        done = self.nimcert("period", "subtraction:2", "--for", "n in -100.. if n % 2 == 0", status=3)
        self.assertIn("a period of 2 rows from n = 0", done.stdout)

    def test_an_infinite_game_leaves_rows_open(self):
        family = ("--for", "n in [5, 1]")
        rows = self.json("solve", "epstein", *family, "--limit", 99, "--cert", "c", status=3)["rows"]
        self.assertEqual([(row["outcome"], row["value"]) for row in rows], [("P", "0"), ("N", "?")])
        self.assertIn("s VERIFIED partial-gamma", self.nimcert("verify", "epstein", "c").stdout)
        self.nimcert("verify", "epstein", "c", *family, status=1)

    def test_titles(self):
        self.nimcert("draw", "grundy", "--for", "n in 4..5", "--as", "graph", "--title", "a < b", "-o", "g.dot")
        self.assertIn("a &lt; b", self.read("g.dot"))
        pictures = set()
        for name, title in ("b", "x"), ("c", "x"), ("b", "y"):
            self.nimcert("draw", "wythoff", "--for", f"a in 0..3, {name} in 0..3", "--title", title, "-o", "m.png")
            pictures.add((self.dir / "m.png").read_bytes())
        self.assertEqual(len(pictures), 3)

    def test_refusals(self):
        for command, flags, saying in [
                ("solve", ["--for", "a in 0..3"], "--at"),
                ("solve", ["--at", "(1, 2)"], "--at goes with --for"),
                ("solve", ["--for", "for a in 0..3"], "leave out the first 'for'"),
                ("solve", ["--for", "a in 0.., b in 0..3"], "the range needs an end"),
                ("solve", ["--for", "a in 0..3, b in 0..3", "--upto", "3,3"], "excludes"),
                ("solve", ["--for", "a in -3..-1, b in 0..3"], "no choice"),
                ("solve", ["--for", "a in 0..3", "--at", "(a, 6 / (a - 2))"], "division by zero, with a = 2"),
                ("solve", ["--for", "value in 0..3, b in 0..3"], "the name of a column"),
                ("solve", ["--for", "a in 0..3", "--at", "(a, a)", "--grid", "value"], "2 variables"),
                ("solve", ["--for", "b in 0..3, a in 0..b"], "do not fit the coordinates"),
                ("sequence", ["--for", "a in 0..3, b in 0..3"], "one variable"),
                ("sequence", ["--for", "p in [[1, 2]]", "--at", "p", "--format", "bfile"], "numbers only")]:
            self.refused(command, "wythoff", *flags, saying=saying)
        self.refused("solve", "examples/lctr.rules", "--upto", 3, saying="not tuples of numbers")
        self.refused("solve", "examples/detour.game", "--for", "n in 0..3", saying="is a graph")


def splits(heaps):
    """Of Grundy's game, written out."""
    return {tuple(sorted(heaps[:i] + heaps[i + 1:] + (k, n - k)))
            for i, n in enumerate(heaps) for k in range(1, n) if 2 * k < n}


@functools.cache
def remoteness(heaps, misere):
    below = [remoteness(option, misere) for option in splits(heaps)]
    wins = [r for r in below if r % 2 == misere]
    return 1 + (min(wins) if wins else max(below, default=-1))


@functools.cache
def birthday(heaps):
    return 1 + max(map(birthday, splits(heaps)), default=-1)


class WrittenOut(Case):
    def test_every_column_and_play(self):
        for game in "grundy", "examples/grundy.rules":
            for misere, play in enumerate(["normal", "misere"]):
                rows = self.json("solve", game, "--upto", 16, "--play", play, "--kind", "outcome", "--cert", "c",
                                 "--columns", "outcome,remoteness,birthday,class,move")["rows"]
                self.assertEqual([(row["outcome"], row["remoteness"], row["birthday"]) for row in rows],
                                 [("PN"[(remoteness((n,), misere) + misere) % 2], remoteness((n,), misere),
                                   birthday((n,))) for n in range(17)])
                self.assertIn(f"s VERIFIED outcome-{play}", self.nimcert("verify", game, "c", "--upto", 16).stdout)

    def test_graph_and_quotient(self):
        self.assertEqual(self.nimcert("convert", "grundy", "--start", 5).stdout,
                         "nimcert 1 game\n1+1+1+2:\n1+1+3: 1+1+1+2\n1+2+2:\n1+4: 1+1+3\n2+3: 1+2+2\n5: 1+4 2+3\n")
        for game in ("grundy", "--start", "9"), ("examples/node-kayles-parts.rules", "--set", "G=cycle(7)"):
            self.nimcert("quotient", *game, "--cert", "c")
            self.assertIn("s VERIFIED quotient", self.nimcert("verify", game[0], "c", *game[1:]).stdout)
            self.nimcert("crosscheck", game[0], "c", *game[1:])

    def test_parts_play_as_the_whole_board_does(self):
        flags = ("--set", "G=grid(3, 3)", "--play", "misere", "--columns", "position,outcome,remoteness")
        start = "{0,1,2,3,4,5,6,7,8}"
        whole, parts = ([row for row in self.json("solve", f"examples/{name}.rules", *flags)["rows"]
                         if row["position"] == start] for name in ("node-kayles", "node-kayles-parts"))
        self.assertEqual(len(whole), 1)
        self.assertEqual(whole, parts)

    def test_a_printed_sum_is_not_taken_for_an_addition(self):
        self.refused("move", "kayles", "2+2", saying="a token of its own")
        self.assertEqual(self.json("move", "kayles", "(2+2)")["value"], self.json("move", "kayles", 4)["value"])
        self.nimcert("draw", "grundy", "--start", 6, "--near", "2+4", "-o", "g.dot")
        self.nimcert("draw", "examples/lctr.rules", "--near", "[2] * 2", "-o", "g.dot")

    def test_mixed_play(self):
        self.write("r.rules", "position n\nmove (0) + (1) if n == 2\nmove (0) + (0) if n == 3\nmove () if n == 4\n"
                              "terminal N if n == 1\n")
        rows = self.json("solve", "r.rules", "--upto", 4, "--cert", "c")["rows"]
        self.assertEqual("".join(row["outcome"] for row in rows), "PNPNN")
        self.assertIn("s VERIFIED outcome-mixed", self.check("r.rules", "c"))
        self.assertEqual(self.json("move", "r.rules", 3)["move"]["to"], ["0", "0"])

    def test_the_first_rows_are_settled_first(self):
        for play in "normal", "misere":
            rows = self.json("solve", "grundy", "--upto", 60, "--limit", 500, "--play", play, "--kind", "outcome",
                             "--columns", "remoteness", "--cert", "c", status=3)["rows"]
            self.assertEqual(rows[12]["remoteness"], remoteness((12,), play == "misere"))
            self.assertEqual(rows[60]["remoteness"], "?")
            self.assertIn("s VERIFIED partial-outcome", self.check("grundy", "c"))


class OtherCommands(Case):
    def test_they_take_lists_and_sets(self):
        game = "examples/lctr.rules"
        self.nimcert("solve", game, "--cert", "c")
        self.nimcert("crosscheck", game, "c")
        self.assertIn("value 0", self.nimcert("verify", game, "c", "--tokens", "[1] * 2", "[2]").stdout)
        self.assertEqual(self.json("move", game, "[2, 2]", "1,1")["move"], {"from": "[1,1]", "to": ["[]"]})
        self.assertEqual(self.json("move", self.write("g.game", "[a,b]: a\na:\nb:\n"), "[a,b]")["value"], "1")
        self.assertEqual(self.json("move", game)["outcome"], self.json("move", game, "[5,3,3,1]")["outcome"])
        self.assertTrue(self.json("compare", game, game)["isomorphic"])
        self.write("r.rules", "position p: list\nmove (p[1:]) if len(p) > 0\n")
        self.nimcert("compare", "r.rules", "r.rules", "--start-a", "[1, 2]", "--start-b", "[0] * 2")
        for command in "reduce", "congruences", "monoid":
            self.nimcert(command, game)

    def test_prove(self):
        rules = "position p: list\nstart ([3, 3])\nmove (p[1:]) if len(p) > 0\nclaim value = "
        self.write("r.rules", rules + "len(p) % 2\n")
        self.assertEqual(self.json("prove", "r.rules", status=3)["status"], "observed")
        self.write("r.rules", rules + "len(p)\n")
        self.assertEqual(self.json("prove", "r.rules", status=1)["counterexample"], "[3,3]")
        rules = "param S = {1..2}\nposition n\nmove (n - k) for k in S if 0 < k <= n\nclaim value = "
        self.nimcert("prove", self.write("r.rules", rules + "n ** 1 - n // (max(S) + 1) * 3\n"))
        self.nimcert("prove", self.write("r.rules", "def f(n) = n % 3\n" + rules + "f(n)\n"))
        self.nimcert("prove", self.write("r.rules", "def f(n) = n % 4\n" + rules + "f(n)\n"), status=1)


if __name__ == "__main__":
    unittest.main()
