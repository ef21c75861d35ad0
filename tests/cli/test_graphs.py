"""The commands on explicit games."""
import unittest

from harness import Case, ROOT

# Arcs 0>0 0>1 1>2 of loopy_small_graphs.tsv: values inf(1) 1 0, outcomes D N P.
LOOP = "a: a b\nb: c\nc:\n"


class Graphs(Case):
    def setUp(self):
        super().setUp()
        self.write("loop.game", LOOP)

    def test_solve_prints_a_summary_and_rows(self):
        self.assertEqual(self.nimcert("solve", "loop.game").stdout,
                         "3 positions, 3 arcs, cyclic\nnormal play: 1 P, 1 N, 1 D\n\n"
                         "position  outcome  value   move\n"
                         "a         D        inf(1)  a\n"
                         "b         N        1       c\n"
                         "c         P        0       -\n")

    def test_columns_in_json_and_tsv(self):
        result = self.json("solve", "-", "--columns", "value,remoteness,rank", input=LOOP)
        self.assertEqual(result["status"], "complete")
        self.assertEqual([list(row.values()) for row in result["rows"]],
                         [["inf(1)", None, None], ["1", 1, 1], ["0", 0, 0]])
        self.nimcert("solve", "loop.game", "--play", "misere", "-o", "out.tsv")
        self.assertEqual(self.read("out.tsv"), "position\toutcome\tmove\tremoteness\n"
                                               "a\tN\tb\t2\nb\tP\t-\t1\nc\tN\t-\t0\n")

    def test_every_kind_is_verified(self):
        self.write("marked.game", LOOP + "d = N\ne: d\n")
        for flags, kind in [((), "outcome-mixed"), (("--play", "normal"), "gamma"),
                            (("--play", "misere"), "outcome-misere"),
                            (("--play", "normal", "--kind", "outcome"), "outcome-normal")]:
            done = self.nimcert("solve", "marked.game", "--quiet", "--cert", "c", *flags)
            self.assertEqual("ignores the marks" in done.stderr, bool(flags))
            self.assertNotIn("position  ", done.stdout)
            self.assertTrue(self.check("marked.game", "c").endswith(f"s VERIFIED {kind}\n"))
        self.assertIn("s REJECTED", self.nimcert("verify", "loop.game", "c", status=1).stdout)

    def test_move(self):
        self.assertEqual({key: value for key, value in self.json("move", "loop.game", "a", "b").items()
                          if key != "rows"},
                         {"status": "complete", "value": "inf(0)", "outcome": "N",
                          "move": {"from": "a", "to": ["b"]}, "method": "table"})
        self.assertIsNone(self.json("move", "loop.game", "b", "b")["move"])
        # Whoever leaves the loop at a, or moves b, hands over an N-position.
        self.assertEqual(self.json("move", "loop.game", "a", "b", "--play", "misere")["outcome"], "D")
        self.refused("move", "loop.game", "a", "b", "--play", "mixed", saying="a single token")
        self.refused("move", "loop.game", "z", saying="no position 'z'")

    def test_quotient(self):
        self.write("ring.game", "x: y\ny: z\nz: x\ns:\nt:\nu = N\n")
        self.assertEqual(self.nimcert("quotient", "ring.game", "--cert", "c").stdout,
                         "nimcert 1 game\nx: x\ns:\nu = N\n")
        self.assertIn("s VERIFIED quotient", self.check("ring.game", "c"))
        result = self.json("quotient", "ring.game", "-o", "small.game")
        self.assertEqual((result["positions"], result["classes"]), (6, 3))
        self.assertIn("x: x", self.read("small.game"))

    def test_an_edge_list_reaches_the_checker_through_verify(self):
        self.write("loop.edges", "a a\na b\nb c\n")
        self.assertEqual(self.nimcert("convert", "loop.edges").stdout, "nimcert 1 game\n" + LOOP)
        self.nimcert("solve", "loop.edges", "--cert", "c")
        verdict = self.nimcert("verify", "loop.edges", "c", "--tokens", "a", "b").stdout
        self.assertIn("exported from loop.edges", verdict)
        self.assertIn("value inf(0) and outcome N", verdict)
        self.nimcert("verify", "loop.edges", "c", "--expect", "quotient", status=1)

    def test_what_does_not_apply_is_refused_with_the_reason(self):
        self.refused("solve", "loop.game", "--columns", "birthday", saying="cycle 'a' -> 'a'")
        self.refused("solve", "loop.game", "--columns", "colour", saying="no column 'colour'")
        self.refused("solve", "loop.game", "--play", "misere", "--columns", "value",
                     saying="normal play only")
        self.refused("solve", "loop.game", "--play", "fair", saying="--play")
        self.refused("solve", "missing.game", saying="missing.game: No such file")
        self.refused("solve", ".", saying="is a directory")
        self.refused("solve", self.write("g.gml", "graph []"), saying=".gml files")
        self.refused("solv", saying="no command 'solv'")

    def test_the_reader_refuses_what_the_checker_refuses(self):
        self.nimcert("solve", "loop.game", "--cert", "c")
        games = [path for path in (ROOT / "tests/checker/corpus").rglob("*.game")
                 if "v1" not in path.parts]
        self.assertGreater(len(games), 15)
        for path in games:
            status = 3 if "newer" in path.name else 2
            self.check(path, "c", status=status)
            is_utf8 = path.read_bytes() == path.read_bytes().decode(errors="replace").encode()
            if is_utf8 and "utf16" not in path.name:  # another encoding is converted
                self.refused("solve", path, saying=f"{path}:", status=status)

    def test_stored_games_of_version_1_open(self):
        games = list((ROOT / "tests/checker/corpus/v1").glob("*.game"))
        self.assertTrue(games)
        for path in games:
            self.nimcert("solve", path, "--cert", "c")
            self.assertIn("s VERIFIED", self.check(path, "c"))

    def test_help_and_version(self):
        self.assertRegex(self.nimcert("--version").stdout, r"^nimcert \d+\.\d+\.\d+\n$")
        self.assertIn("Examples:", self.nimcert("--help").stdout)


if __name__ == "__main__":
    unittest.main()
