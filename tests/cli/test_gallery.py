"""The games of examples/ have the values that their comments cite, and the manual's gallery shows them all.

A test is named after its file, and test_published.py has the tests of the other files.
"""
import re
import unittest

import test_published
from harness import ROOT, truth
from test_published import ExampleCase, mex, table

# These illustrate other pages of the manual.
NOT_IN_THE_GALLERY = {"chomp2", "chomp-rows", "circular-nim", "cram", "empty-and-divide", "false-claim", "lasker",
                      "maze", "misere-two-heaps", "seesaw", "transfinite"}
GALLERY = {path.stem: path for path in (ROOT / "examples").glob("*.rules") if path.stem not in NOT_IN_THE_GALLERY}


class Page(unittest.TestCase):
    def setUp(self):
        self.index = (ROOT / "docs/gallery.md").read_text()
        pages = [ROOT / "docs" / page for page in re.findall(r"^## \[.*\]\((.*)\)", self.index, re.M)]
        sections = [section for page in pages for section in page.read_text().split("\n### ")[1:]]
        self.sections = dict(section.split("\n", 1) for section in sections)
        self.assertEqual(len(self.sections), len(sections))

    def test_every_file_is_shown_in_full_with_a_command(self):
        self.assertEqual(set(self.sections), set(GALLERY))
        for name, section in self.sections.items():
            with self.subTest(name):
                self.assertIn(f"\n```\n{GALLERY[name].read_text()}```\n", section)
                self.assertRegex(section, rf"```console\n\$ nimcert \w+ examples/{name}\.rules")

    def test_the_index_lists_every_game_in_order(self):
        self.assertEqual(re.findall(r"\[([\w-]+)\]\(gallery/\w+\.md#\1\)", self.index), list(self.sections))

    def test_every_game_has_a_test(self):
        cases = [Games, test_published.Tables, test_published.PlainScripts]
        tested = {name[5:].replace("_", "-") for case in cases for name in dir(case) if name.startswith("test_")}
        self.assertEqual(tested, set(GALLERY))


class Games(ExampleCase):
    def sequence(self, name, at=None, **parameters):
        published = table(name)
        self.assertEqual(self.values(f"n in {min(published)}..{max(published)}", at, **parameters), published)

    def test_bouton(self):
        for (a, b, c), value in self.values("a in 0..9, b in 0..9, c in 0..9").items():
            self.assertEqual(value, a ^ b ^ c)

    def test_subtraction(self):
        self.sequence("oeis_A014586_subtract_square", S="{k ** 2 for k in 1..10}")

    def test_half_heap(self):
        self.sequence("oeis_A025480_half_heap")

    def test_overshoot(self):
        for a, b in [(1, 2), (2, 5), (3, 7), (3, 8), (5, 13)]:
            values = list(self.values("n in 1..2000", a=a, b=b).values())
            self.assertTrue(any(values[period:] == values[:-period] for period in range(1, 1000)), (a, b))

    def test_sum_from_product(self):
        self.assertEqual([n for n, value in self.values("n in 1..199").items() if value == 0],
                         list(table("oeis_A285304_sum_from_product_p_positions").values()))

    def test_grundy(self):
        self.sequence("oeis_A002188_grundys_game")

    def test_wythoff(self):
        values = self.values("a in 0..12, b in 0..12 - a")
        for row in truth("oeis_A004481_wythoff"):
            self.assertEqual(values[int(row["a"]), int(row["b"])], int(row["value"]))

    def test_euclid(self):
        for (x, y), value in self.values("x in 1..40, y in 1..40").items():
            self.assertEqual(value, abs(x * x - y * y) // (x * y))

    def test_vectors(self):
        for (a, b), (c, d) in [((2, 1), (1, 3)), ((0, 3), (4, 1)), ((1, 2), (5, 5))]:
            values = self.values("x in 0..30, y in 0..30", S=f"{{({a}, {b}), ({c}, {d})}}")
            for x, y in [(x, y) for x in range(20) for y in range(20)]:
                self.assertEqual(values[x, y] == 0, values[x + a + c, y + b + d] == 0)

    def test_fibonacci_nim(self):
        values = self.values("n in 1..100", "(n, n - 1)")
        self.assertEqual([n for n in values if values[n] == 0], [1, 2, 3, 5, 8, 13, 21, 34, 55, 89])
        others = [value for value in values.values() if value != 0]
        self.assertEqual(others, sorted(others))

    def test_wythoff_pass(self):
        values = self.values("x in 0..40, y in 0..40, p in 0..1")
        for x, y in [(x, y) for x in range(41) for y in range(41) if max(x, y) >= 9]:
            self.assertEqual(values[x, y, 1] == 0, values[x, y, 0] == 1)

    def test_subtraction_pass(self):
        for n in (3, 4, 5):
            values = self.values("x in 0..300", "(x, 0)", n=n)
            for x in range(250):
                self.assertEqual(values[x], mex([values[x + s] for s in (2, 4 * n, 4 * n + 2)]))

    def test_epstein(self):
        rows = self.json("solve", self.rules, "--for", "n in 0..200", "--limit", 20000, "--cert", "c", status=3)["rows"]
        self.verified()
        self.assertEqual([row["n"] for row in rows if row["outcome"] == "P"],
                         [int(row["heap"]) for row in truth("epstein_put_or_take_square")
                          if row["outcome"] == "P" and int(row["heap"]) <= 200])

    def test_graph_chomp(self):
        for graph, v, e in [("path(5)", 5, 4), ("cycle(6)", 6, 6), ("grid(2, 3)", 6, 7), ("grid(2, 4)", 8, 10),
                            ("[{1, 2, 3}, {0, 4}, {0, 4}, {0}, {1, 2}]", 5, 5)]:
            self.assertEqual(self.start_value(G=graph), v % 2 + 2 * (e % 2), graph)

    def test_remove_a_square(self):
        for n in range(1, 8):
            self.assertEqual(self.start_value(cols=n), table("oeis_A286332_remove_a_square")[n])

    def test_chomp(self):
        for n in range(1, 13):
            outcomes = [row["outcome"] for row in self.solve(cols=n)]
            self.assertEqual(outcomes.count("P"), table("oeis_A029899_chomp_3xn_p_positions")[n])

    def test_subset_takeaway(self):
        self.assertEqual([n for n in range(1, 7) if self.start_value(n=n) == 0], [3, 6])

    def test_clobber(self):
        self.sequence("impartial_clobber", "[0, 1] * n")

    def test_removing_digits(self):
        winning = [n for n, value in self.values("n in 1..9999", "reversed(digits(n, 10))").items() if value != 0]
        self.assertEqual((sum(n < 100 for n in winning), len(winning)), (18, 1656))

    def test_mock_turtles(self):
        self.sequence("oeis_A000069_mock_turtles", "{n}")

    def test_turning_corners(self):
        self.assertEqual(self.values("x in 0..5, y in 0..15"),
                         {(int(row["x"]), int(row["y"])): int(row["value"])
                          for row in truth("oeis_A051775_nim_product")})

    def test_silver_dollar(self):
        values = self.values("a in 1..10, b in a + 1..10, c in b + 1..10, dollar in 0..2", "({a, b, c}, dollar)")
        self.assertEqual((sum(value != 0 for value in values.values()), len(values)), (324, 360))


if __name__ == "__main__":
    unittest.main()
