"""nimcert tree and nimcert reduce."""
import math
import unittest

from harness import Case, truth


def family(row):
    return row["family"].replace("zero_or_", "zero-or:")


def law(row):
    return family(row) + ("," if ":" in family(row) else ":") + row["t"]


class Trees(Case):
    def near(self, found, expected, *context):
        self.assertAlmostEqual(found, float(expected), delta=1e-6, msg=context)

    def test_outcomes(self):
        for row in truth("gw_outcome_probabilities"):
            tree = self.json("tree", law(row))
            for letter in "PND":
                self.near(tree[letter], row[letter], row)
                self.near(tree["misere"][letter], row["misere_" + letter], row)

    def test_values(self):
        for row in truth("gw_root_value_law"):
            tree = self.json("tree", law(row))
            self.near(tree["infinite_rank"], row["infinite_rank"], row)
            for k, probability in enumerate((tree["values"] + [0] * 7)[:7]):
                self.near(probability, row[f"g{k}"], row, k)

    def test_thresholds(self):
        table = [row for row in truth("gw_thresholds") if row["event"] != "escape"]
        for name in {family(row) for row in table}:
            found = {row["event"]: row["threshold"] for row in self.json("tree", name, "--thresholds")["rows"]}
            for row in table:
                if family(row) == name:
                    self.near(found[row["event"]], row["threshold"], row)

    def test_close_to_a_threshold(self):
        # For 0 or 2 children, F(F(x)) = x leaves a quadratic: D = sqrt(4t² - 3) / t.
        for excess in (-1e-9, 1e-9, 1e-6, 1e-3):
            t = math.sqrt(3) / 2 + excess
            self.near(self.json("tree", f"zero-or:2,{t!r}")["D"], math.sqrt(max(4 * t * t - 3, 0)) / t, t)

    def test_exactly_at_a_threshold(self):
        tree = self.json("tree", "binomial:2,0.75")
        self.assertEqual(tree["D"], 0)
        self.assertAlmostEqual(tree["P"], 4 / 9, places=12)
        self.assertEqual(self.json("tree", "zero-or:4,0.48828125")["misere"]["D"], 0)

    def test_stability_and_reduced_laws(self):
        rows = self.json("tree", "geometric", "--sweep", "0.867:0.927:0.02")["rows"]
        self.assertEqual([row["stability"] for row in rows], ["all", 2, 1, 0])
        # With 0 or 2 children, one child is left if the other is P, given that some child is.
        tree = self.json("tree", "1/2,0,1/2")
        p = 2 - math.sqrt(2)
        self.near(tree["reduced_laws"][0][0], p * p / (1 - (1 - p) ** 2))
        self.assertEqual(self.json("tree", "binomial:2,0.5")["P"], self.json("tree", "0.25,0.5,0.25")["P"])

    def test_simulation(self):
        arguments = ("tree", "poisson:3", "--simulate", "--samples", 1500, "--limit", 1000, "--seed", 3)
        result = self.json(*arguments)
        self.assertEqual(result, self.json(*arguments))
        for row in result["rows"] + self.json("tree", "poisson:1", "--simulate")["rows"]:
            slack = (row["high"] - row["low"]) / 4  # of many 95% intervals, some miss narrowly
            self.assertTrue(row["low"] - slack <= row["probability"] <= row["high"] + slack, row)
        draws = result["rows"][2]
        self.assertEqual((draws["event"], draws["estimate"]), ("D", None))
        self.assertGreater(draws["undecided"], 0.5)

    def test_bad_laws(self):
        for text, saying in [("0.5,0.4", "sum to 0.9"), ("0,0.5,0.5", "no chance of a terminal"),
                             ("zero-or:4,1", "no chance of a terminal"), ("1.5,-0.5", "negative"),
                             ("poisson", "needs its parameter"), ("poisson:nan", "expected a number"),
                             ("cauchy:1", "the families are"), ("1/0", "sum to")]:
            self.refused("tree", text, saying=saying)


class Reduce(Case):
    def test_a_nim_heap_loses_one_position_each_time(self):
        self.assertEqual(self.nimcert("reduce", "nim:3", "--times", 2).stdout, "nimcert 1 game\n2:\n3: 2\n")
        result = self.json("reduce", "nim:3", "--times", 10 ** 15)
        self.refused("reduce", "nim:3", "--times", 4, "-o", "none.game", saying="no position is left")
        self.assertEqual((result["remaining"], result["stability"]), (0, "all"))
        self.assertFalse((self.dir / "none.game").exists())

    def test_stability(self):
        # The least set K in fraenkel_rahat_fig2.tsv is {0, 1}.
        self.assertEqual(self.json("reduce", "fraenkel-rahat:10")["stability"], 1)
        self.assertEqual(self.json("reduce", "examples/detour.game")["stability"], "none")

    def test_with_draws_an_infinite_value_need_not_drop(self):
        # Position 2 is inf() before; afterwards its one option is N, so it has value 0.
        self.nimcert("reduce", self.write("g.game", "0: 0 1\n1: 3\n2: 0\n3:\n"), "-o", "r.game")
        self.assertEqual([row["value"] for row in self.json("solve", "r.game")["rows"]], ["inf(0)", "0", "0"])


if __name__ == "__main__":
    unittest.main()
