"""Maps, comparisons, sums, lattices, reductions, counts, random trees, and games as files."""
import itertools
import math
import unittest
from fractions import Fraction

import networkx

import by_definition as oracle
import nimcert
from harness import Case, ROOT, truth
from nimcert import UNKNOWN

MEET = {0: [], 1: [], 2: [], 3: [0, 1], 4: [0, 1, 2]}


def unordered(game):
    return {position: set(options) for position, options in game.items()}


def take_two(n):
    return range(max(n - 2, 0), n)


class TwoGames(Case):
    def test_maps_against_the_definition(self):
        games = list(oracle.random_games(7, 3, False)) + list(oracle.random_games(4, 3, True))
        for a, b in itertools.product(games, repeat=2):
            maps = list(oracle.option_preserving_maps(a, b))
            found = nimcert.find_map(a, b)
            self.assertIn(found if found is None else dict(found), maps or [None])
            constant = dict.fromkeys(a, next(iter(b)))
            self.assertEqual(bool(nimcert.check_map(a, b, constant)), constant in maps)

    def test_example_4_5_of_basic_and_others(self):
        found = nimcert.check_map("wythoff", take_two, sum, start=(1, 2))
        self.assertEqual((bool(found), found[1, 2], found.surjective, found.injective), (True, 3, True, False))
        self.assertEqual(found.verify().kind, "map")
        found.write_game(self.dir / "a.game")
        found.write_target(self.dir / "b.game")
        found.write_certificate(self.dir / "c")
        self.assertTrue(nimcert.verify(self.dir / "a.game", self.dir / "c", target=self.dir / "b.game"))
        larger = nimcert.check_map("wythoff", take_two, sum, start=(0, 3))
        self.assertEqual((bool(larger), larger.defect), (False, {"position": (0, 3), "extra": (0, 0)}))
        self.assertRaisesRegex(nimcert.InputError, "option-preserving", larger.verify)
        files = [ROOT / "examples" / name for name in ("wythoff-1-2.game", "take-two.game", "total.map")]
        self.assertEqual(nimcert.check_map(*files)["1,1"], "2")

    def test_compare(self):
        found = nimcert.compare("nim:1,2", "nim:3")
        self.assertEqual((found.isomorphic, found.emulationally_equivalent, found.equal_in_sums), (False, False, True))
        self.assertRaises(ValueError, bool, found)
        found = nimcert.compare({"x": ["y"], "y": []}, "wythoff", start_b=(0, 1))
        self.assertEqual(found.witnesses["isomorphic"], {"x": (0, 1), "y": (0, 0)})
        self.assertFalse(nimcert.compare(MEET, MEET, start_a=0, start_b=3).equal_in_sums)
        ring = {u: [(u + 1) % 9] for u in range(9)}
        self.assertIs(nimcert.compare(ring, ring, steps=1).isomorphic, UNKNOWN)

    def test_combine(self):
        a, b = {(1, "x"): ["-2"], "-2": []}, MEET
        pairs = list(itertools.product(a, b))
        singly = {(u, v): {(x, v) for x in a[u]} | {(u, y) for y in b[v]} for u, v in pairs}
        both = {(u, v): set(itertools.product(a[u], b[v])) for u, v in pairs}
        self.assertEqual(unordered(nimcert.combine("sum", a, b)), singly)
        self.assertEqual(unordered(nimcert.combine("conjunctive", a, b)), both)
        self.assertEqual(unordered(nimcert.combine("selective", a, b)), {p: singly[p] | both[p] for p in pairs})
        product = nimcert.combine("product", b, b)
        self.assertTrue(all(nimcert.check_map(product, b, lambda p: p[side]) for side in (0, 1)))
        self.assertEqual(sum(p[:2] == (3, 3) for p in product), 7)  # the relations that cover two sets of two
        self.assertRaises(nimcert.LimitError, nimcert.combine, "sum", a, b, size=9)

    def test_a_union_keeps_the_marks(self):
        marked = self.dir / self.write("m.game", "a: b\nb = N\n")
        result = nimcert.solve(nimcert.combine("union", {"a": ["b"]}, marked))
        self.assertEqual((result.play, result[1, "a"].outcome, result[2, "a"].outcome), ("mixed", "N", "P"))
        self.assertWarnsRegex(UserWarning, "marks", nimcert.combine, "sum", marked, marked)


class OneGame(Case):
    def test_congruences_against_the_definition(self):
        for game in oracle.random_games(12, 5, True):
            found = [set(map(frozenset, congruence.classes)) for congruence in nimcert.congruences(game)]
            self.assertCountEqual(found, [set(map(frozenset, classes)) for classes in oracle.congruences(game)])

    def test_the_lattice_of_partitions_of_three_is_a_diamond(self):
        lattice = nimcert.congruences({"a": [], "b": [], "c": []})
        self.assertEqual((len(lattice), lattice.modular, lattice.distributive), (5, True, False))
        diamond = lattice.witnesses["distributive"]
        self.assertEqual((diamond.shape, sorted(lattice.covers[diamond.top])), ("diamond", sorted(diamond.middle)))
        self.assertEqual((lattice[-1].classes, lattice[-1].verify().kind), ([["a", "b", "c"]], "map"))
        self.assertIn(b"PNG", lattice.draw()._repr_png_())
        self.assertRaisesRegex(nimcert.LimitError, "max=", nimcert.congruences, MEET, max=3)

    def test_reduce(self):
        found = nimcert.reduce(take_two, upto=5)
        self.assertEqual((unordered(found.options), found.stability), ({1: set(), 2: {1}, 4: {2}, 5: {4}}, "all"))
        self.assertEqual(nimcert.reduce({"a": ["a"]}).stability, "none")
        self.assertEqual(nimcert.reduce(take_two, 3, upto=5).options, {})

    def test_sets(self):
        table = nimcert.sets(range, [2, 6], characters=50)
        self.assertEqual(table.rows, [(2, "{{},{{}}}", 3), (6, UNKNOWN, UNKNOWN)])

    def test_files_and_built_in_games(self):
        graph = networkx.parse_graphml(nimcert.convert(take_two, to="graphml", start=2))
        self.assertEqual(set(graph.edges), {("2", "1"), ("2", "0"), ("1", "0")})
        nimcert.convert("nim:2", self.dir / "g.edges")
        self.assertEqual(unordered(nimcert.write_out(self.dir / "g.edges")), {"0": set(), "1": {"0"}, "2": {"0", "1"}})
        self.assertEqual(nimcert.games()["game"], [row["game"] for row in self.json("games")["rows"]])
        self.assertEqual(nimcert.solve(nimcert.rules_of("nim:3,5"))[3, 5].value, 3 ^ 5)
        self.assertIn("board", nimcert.rules_of("cram:2x2", board=True))
        self.assertRaisesRegex(nimcert.InputError, "cram", nimcert.rules_of, "nim", board=True)
        self.assertEqual(nimcert.rule_library(), (ROOT / "certs/library.rules").read_text())
        self.assertEqual(len(nimcert.quotient(MEET).options), 2)


class Counts(unittest.TestCase):
    def test_the_published_table(self):
        for row in truth("simple_rulegraphs_gamegraphs"):
            counts = nimcert.Counts(int(row["rulegraphs"]), int(row["gamegraphs"]))
            self.assertEqual(nimcert.count(int(row["n"])), counts)

    def test_huge_and_unknown_counts(self):
        with self.assertWarnsRegex(UserWarning, "digits"):
            counts = nimcert.count(birthday=5)
        self.assertTrue(counts.gamegraphs == 2 ** 65536 - 65536 and counts.rulegraphs is UNKNOWN)
        self.assertIn("rulegraphs=UNKNOWN, gamegraphs=2003529930", repr(counts))
        self.assertRaisesRegex(nimcert.InputError, "either", nimcert.count, 3, birthday=2)
        self.assertRaisesRegex(nimcert.InputError, "positions=", nimcert.count, 0)

    def test_each_game_once(self):
        games = list(nimcert.enumerate_games(5))
        self.assertEqual(len({frozenset(oracle.fold(game, frozenset, u) for u in game) for game in games}), 88)
        self.assertEqual((len(games), len(list(nimcert.enumerate_games(5, gamegraphs=True)))), (88, 68))

    def test_lattices(self):
        table = nimcert.count_lattices(4)
        self.assertEqual(sum(table["rulegraphs"]), 31)  # OEIS A003087
        for row in table:
            partitions = oracle.partitions(list(row["example"]))
            self.assertEqual(sum(oracle.is_congruence(row["example"], classes) for classes in partitions), row["size"])


class Trees(unittest.TestCase):
    def test_chances(self):
        rows = [row for row in truth("gw_outcome_probabilities") if row["family"] == "poisson"]
        for row, swept in zip(rows, nimcert.tree_sweep("poisson", [float(row["t"]) for row in rows]), strict=True):
            tree = nimcert.tree(f"poisson:{row['t']}")
            chances = {"D": tree.normal.D, "misere_P": tree.misere.P, "escape_first": tree.escape.first}
            for column, chance in chances.items():
                self.assertAlmostEqual(chance, float(row[column]), 6)
                self.assertAlmostEqual(swept[column], float(row[column]), 6)

    def test_laws_thresholds_and_samples(self):
        for law in [Fraction(1, 2), Fraction(1, 2)], {0: 0.5, 1: 0.5}:  # a path: P = 1/2 + N/2
            self.assertAlmostEqual(nimcert.tree(law).normal.P, 2 / 3)
        first = next(iter(nimcert.tree([0.5, 0.5], simulate=True).table()))
        self.assertLess(abs(first["estimate"] - 2 / 3), 0.05)
        thresholds = {row["event"]: row["threshold"] for row in nimcert.tree_thresholds("poisson")}
        self.assertAlmostEqual(thresholds["normal_draws"], math.e, 6)
        self.assertRaises(nimcert.InputError, nimcert.tree, [0.5, 0.6])
        self.assertRaises(nimcert.InputError, nimcert.tree_sweep, "poisson", [math.nan])

    def test_confirmations(self):
        found = nimcert.confirm_tree([Fraction(1, 2), Fraction(1, 2)])
        row = next(iter(found.table()))
        self.assertTrue(found and Fraction(row["P_low"]) <= Fraction(2, 3) <= Fraction(row["P_high"]))
        at_the_threshold = nimcert.confirm_tree("binomial:2,3/4")
        self.assertEqual((bool(at_the_threshold), at_the_threshold.stability), (False, UNKNOWN))
        self.assertEqual(nimcert.tree(nimcert.stable_law(3).law).stability, 3)


if __name__ == "__main__":
    unittest.main()
