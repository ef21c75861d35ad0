"""map, compare, congruences, count, enumerate and combine."""
import unittest

from harness import Case, truth

A, B = "examples/wythoff-1-2.game", "examples/take-two.game"


class Category(Case):
    def star(self, leaves):
        names = [f"t{i}" for i in range(leaves)]
        return self.write(f"star{leaves}.game", f"s: {' '.join(names)}\n" + "".join(f"{t}:\n" for t in names))

    def test_example_4_5(self):
        result = self.json("map", A, B, "examples/total.map", "--cert", "c")
        self.assertEqual([result[key] for key in ("option_preserving", "source_preserving", "injective", "surjective")],
                         [True, True, False, True])
        self.assertIn("s VERIFIED map", self.check(A, "c", "--target", B))
        self.check(A, "c", "--target", self.write("other.game", "3: 2\n2: 1 0\n1: 0\n0:\n"), status=1)

    def test_a_failure_names_the_position_and_the_option(self):
        self.write("m", "0 0\n1 1\n2 2\n3 3\n")
        self.write("c", "old")
        for games, defect in [((B, "nim:3"), ["3", "0", "missing"]), (("nim:3", B), ["3", "0", "extra"])]:
            self.assertEqual(list(self.json("map", *games, "m", "--cert", "c", status=1)["defect"].values()), defect)
        self.assertEqual(self.read("c"), "old")
        for text, saying in [("0 0\n", "no line for '3'"), ("0 0\n0 0\n", "m:2: a second line"),
                             ("0 9\n", "m:1: '9' is no position of the second"), ("0 0 0\n", "m:1: a line of a map")]:
            self.refused("map", B, B, self.write("m", text), saying=saying)

    def test_the_search(self):
        self.nimcert("map", self.star(30), self.star(20), "--cert", "c")
        self.check("star30.game", "c", "--target", "star20.game")
        self.assertIn("complete search", self.json("map", "star20.game", "star30.game", status=1)["reason"])
        self.assertIn("'3' is congruent to no", self.json("map", "nim:3", B, status=1)["reason"])
        self.refused("map", "star30.game", "star20.game", "--limit", 10, saying="limit", status=3)
        self.nimcert("map", "nim:2,3", "nim:4,4", "--cert", "c")
        self.assertIn("exported", self.nimcert("verify", "nim:2,3", "c", "--target", "nim:4,4").stdout)

    def test_compare(self):
        loop, ring = self.write("loop.game", "a: a\n"), self.write("ring.game", "a: b\nb: a\n")
        for arguments, expected in [(("chomp:3x4", "chomp:4x3"), [True, True, True]), ((A, B), [False, True, True]),
                                    (("nim:1,2", "nim:3"), [False, False, True]), (("nim:2", "nim:3"), [False] * 3),
                                    ((loop, ring), [False, True, None]),
                                    ((loop, ring, "--start-a", "a", "--start-b", "b"), [False, True, True])]:
            result = self.json("compare", *arguments)
            self.assertEqual([result[key] for key in ("isomorphic", "emulationally_equivalent", "equal_in_sums")],
                             expected, arguments)
        self.assertIn("the cycle 'a' -> 'a'", self.nimcert("compare", loop, ring).stdout)

    def test_congruences(self):
        rows = self.json("congruences", "examples/meet.game")["rows"]
        self.assertEqual({row["congruence"] for row in rows},
                         {"diagonal", "0,1", "0,2", "1,2", "0,1,2", "0,2|3,4", "1,2|3,4", "0,1,2|3,4"})
        # Two paths are merged from the bottom up; a ring has a congruence for each divisor.
        paths = "".join(f"{side}{i}: {side}{i - 1}\n" if i else f"{side}0:\n" for side in "ab" for i in range(15))
        self.assertEqual(self.json("congruences", self.write("g.game", paths))["count"], 16)
        ring = "".join(f"{i}: {(i + 1) % 12}\n" for i in range(12))
        self.assertEqual(self.json("congruences", self.write("g.game", ring))["count"], 6)
        self.assertEqual(self.json("congruences", self.star(7))["count"], 877)
        self.refused("congruences", self.star(9), saying="--max", status=3)
        self.assertEqual(self.json("congruences", "star9.game", "--max", 30000, "--quiet")["count"], 21147)

    def test_counts_by_positions(self):
        for row in truth("simple_rulegraphs_gamegraphs"):
            expected = {"status": "complete", "rulegraphs": row["rulegraphs"], "gamegraphs": row["gamegraphs"]}
            self.assertLessEqual(expected.items(), self.json("count", "--positions", row["n"]).items())
            if int(row["n"]) <= 8:
                self.assertEqual(self.json("enumerate", "--positions", row["n"]), expected)
        self.nimcert("count", "--positions", 100)
        self.refused("count", "--positions", 10 ** 6, saying="limit", status=3)
        self.refused("enumerate", "--positions", 9, saying="limit", status=3)

    def test_counts_by_birthday(self):
        counts = [self.json("count", "--birthday", day) for day in range(5)]
        self.assertEqual([count["gamegraphs"] for count in counts], ["1", "1", "2", "12", "65520"])
        self.assertEqual([count["rulegraphs"] for count in counts[:4]], ["1", "1", "3", "4125"])
        x4 = counts[4]["rulegraphs"]
        self.assertEqual((len(x4), x4[:20], x4[-20:]), (19724, "30571440588483375014", "35082655010437986275"))
        self.assertIsNone(self.json("count", "--birthday", 5, status=3)["rulegraphs"])
        lines = self.nimcert("enumerate", "--birthday", 4, "--gamegraphs").stdout.split()
        self.assertEqual((len(lines), len(set(lines))), (65520, 65520))

    def test_digraph6(self):
        # The rows 000 100 010 and 000 100 110, six bits to a character from 63.
        self.assertEqual(self.nimcert("enumerate", "--positions", 3).stdout, "&BCO\n&BCo\n")

    def test_combine(self):
        for leaves, matrices in [(2, 7), (3, 265)]:
            product = self.json("combine", "product", self.star(leaves), self.star(leaves))
            self.assertEqual(product["positions"], leaves * leaves + matrices)
        self.refused("combine", "product", self.star(9), "star9.game", saying="limit", status=3)
        self.refused("combine", "sum", "nim:2000", "nim:2000", saying="limit", status=3)
        self.refused("combine", "sum", "nim:100000", "nim:1", saying="20000000 arcs", status=3)
        self.refused("combine", "product", "examples/detour.game", B, saying="without cycles")
        self.assertEqual([self.json("combine", how, "nim:1", "nim:2")["arcs"]
                          for how in ("sum", "selective", "conjunctive", "union")], [9, 12, 3, 4])
        commas = self.write("commas.game", "a:\na,a:\n")
        self.nimcert("combine", "sum", commas, commas, "-o", "sum.game")
        self.assertEqual(self.json("solve", "sum.game")["positions"], 4)


if __name__ == "__main__":
    unittest.main()
