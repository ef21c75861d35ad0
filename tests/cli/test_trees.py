"""nimcert tree and nimcert reduce."""
import decimal
import json
import math
import unittest
from decimal import Decimal
from fractions import Fraction

from harness import Case, truth


def family(row):
    return row["family"].replace("zero_or_", "zero-or:")


def law(row):
    return family(row) + ("," if ":" in family(row) else ":") + row["t"]


def pairs(text):
    return {int(children): Fraction(p) for children, p in (pair.split(":") for pair in text.split(","))}


class Trees(Case):
    def near(self, found, expected, *context):
        self.assertAlmostEqual(found, float(expected), delta=1e-6, msg=context)

    def test_outcomes(self):
        for row in truth("gw_outcome_probabilities"):
            tree = self.json("tree", law(row))
            for letter in "PND":
                self.near(tree[letter], row[letter], row)
                self.near(tree["misere"][letter], row["misere_" + letter], row)
            self.near(tree["escape"]["first"], row["escape_first"], row)

    def test_values(self):
        for row in truth("gw_root_value_law"):
            tree = self.json("tree", law(row))
            self.near(tree["infinite_rank"], row["infinite_rank"], row)
            for k, probability in enumerate((tree["values"] + [0] * 7)[:7]):
                self.near(probability, row[f"g{k}"], row, k)

    def test_thresholds(self):
        table = truth("gw_thresholds")
        for name in {family(row) for row in table}:
            rows = self.json("tree", name, "--thresholds", "--escape")["rows"]
            found = {row["event"]: row["threshold"] for row in rows}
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
                             ("cauchy:1", "the families are"), ("1/0", "sum to"), ("0:0.5,0.5", "as in 7:0.8"),
                             ("0:0.5,-1:0.5", "as in 7:0.8"), ("0:0.5,0:0.5", "given twice"),
                             ("0:0.5,2", "as in 7:0.8"), ("0:0.5,2:", "expected a number"),
                             ("2:1", "no chance of a terminal")]:
            self.refused("tree", text, saying=saying)
        self.refused("tree", "0:0.5,5000:0.5", saying="at most 4,999", status=3)

    def test_a_law_as_pairs(self):
        self.assertEqual(self.json("tree", "3:1/2,0:0.25,1:0.25"), self.json("tree", "0.25,0.25,0,0.5"))


class Escape(Case):
    def test_against_the_game_cut_off_at_a_great_depth(self):
        """In the third, the chance has grown continuously from 0; in the fourth, it rests on a narrow peak."""
        for text in ("0:0.03,2:0.97", "0:0.1,2:0.9", "0:0.3,1:0.35,8:0.35", "0:0.0001,4000:0.9999", "0:0.5,1:0.5",
                     "0:0.1,1:0.05,2:0.45,300:0.4", "0:0.2,1:0.001,4000:0.799", "0:1"):
            terms = {children: float(p) for children, p in pairs(text).items()}
            first = second = 1
            for _ in range(20000):
                second = sum(p * first ** children for children, p in terms.items() if children > 0)
                first = sum(p * (1 - (1 - second) ** children) for children, p in terms.items())
            found = self.json("tree", text)["escape"]
            self.assertAlmostEqual(found["first"], first, delta=1e-8, msg=text)
            self.assertAlmostEqual(found["second"], second, delta=1e-8, msg=text)

    def test_the_jump_at_a_threshold(self):
        # For 0 or 2 children the equation is t²x(2 - tx²) = 1. Its double root is x = sqrt(2 / 3t).
        t = 3 / 2 ** (5 / 3)
        self.assertEqual(self.json("tree", f"zero-or:2,{t - 1e-9!r}")["escape"], {"first": 0, "second": 0})
        self.assertAlmostEqual(self.json("tree", f"zero-or:2,{t + 1e-9!r}")["escape"]["first"],
                               math.sqrt(2 / (3 * t)), delta=1e-4)

    def test_tables_hold_it_only_on_request(self):
        rows = self.json("tree", "poisson:4", "--escape")["rows"]
        self.assertEqual(rows[:-2], self.json("tree", "poisson:4")["rows"])
        self.assertEqual([row["event"] for row in rows[-2:]], ["escape_first", "escape_second"])
        sweep = ("tree", "poisson", "--sweep", "3:4:1")
        self.assertNotIn("escape_first", self.json(*sweep)["rows"][0])
        self.assertEqual([row["escape_first"] for row in self.json(*sweep, "--escape")["rows"]], [0, 0.968239056])
        result = self.json("tree", "zero-or:2", "--thresholds")
        self.assertNotIn("escape", [row["event"] for row in result["rows"]])
        self.assertAlmostEqual(result["escape"][0]["threshold"], 3 / 2 ** (5 / 3), places=9)

    def test_a_simulation_claims_nothing_of_it(self):
        row = self.json("tree", "poisson:1", "--escape", "--simulate", "--samples", 10)["rows"][-1]
        self.assertEqual([row[key] for key in ("estimate", "undecided", "low", "high")], [None, 1, 0, 1])


def roots_by_iteration(terms):
    """P and D at the root of the tree and of its reductions, up to the first with draws. It works to 60 digits."""
    with decimal.localcontext() as context:
        context.prec = 60
        terms = {children: Decimal(p.numerator) / p.denominator for children, p in terms.items()}
        roots = []
        while not roots or roots[-1][1] < 1e-30:
            p, n, before = Decimal(0), Decimal("1e-70"), -1
            while n - before > 1e-45:
                before = n
                p = sum(chance * n ** children for children, chance in terms.items())
                n = 1 - sum(chance * (1 - p) ** children for children, chance in terms.items())
            roots.append((p, 1 - p - n))
            # A root that is N has some child that is P, and keeps the others.
            terms = {kept: sum(chance * math.comb(children, kept) * n ** kept * p ** (children - kept)
                               for children, chance in terms.items() if children > kept) / n
                     for kept in range(max(terms))}
        return roots


class StableLaws(Case):
    def exactly(self, *arguments, **options):
        return json.loads(self.nimcert("tree", *arguments, "--format", "json", **options).stdout, parse_float=Decimal)

    def require_enclosed(self, result, terms):
        roots = roots_by_iteration(terms)
        self.assertEqual([row["draws"] for row in result["rows"]], ["no"] * (len(roots) - 1) + ["yes"])
        for row, (p, d) in zip(result["rows"], roots):
            self.assertTrue(row["P_low"] <= p <= row["P_high"] < row["P_low"] + Decimal("1e-10"), (row, p))
            self.assertTrue(row["D_low"] <= round(d, 25) <= row["D_high"] < row["D_low"] + Decimal("1e-10"), (row, d))

    def test_the_search(self):
        for k, seed in (0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (4, 1), (4, 3), (7, 1):
            result = self.exactly("--find-stable", k, "--seed", seed)
            self.assertEqual((result["confirmed"], result["stability"], len(result["rows"])), (True, k, k + 2))
            self.assertEqual(sum(pairs(result["law"]).values()), 1)
            self.require_enclosed(result, pairs(result["law"]))
            self.assertEqual(self.json("tree", result["law"])["stability"], k)
            self.assertEqual(self.exactly(result["law"], "--confirm"), result)

    def test_a_search_that_fails(self):
        for most in 1, 6:
            self.refused("tree", "--find-stable", 3, "--max-children", most, saying="--max-children", status=3)

    def test_each_way_to_write_a_law(self):
        for text in ("binomial:2,0.9", "binomial:2,9/10", "0.01,.18,81e-2,0e99999999999999999999",
                     "2:0.81,1:9/50,0:1E-2"):
            self.require_enclosed(self.exactly(text, "--confirm"), pairs("0:0.01,1:0.18,2:0.81"))

    def test_both_sides_of_the_tabulated_thresholds(self):
        sides = {("zero_or_4", "not_1_stable"): ["all", 0], ("zero_or_4", "normal_draws"): [0, "none"],
                 ("zero_or_2", "normal_draws"): ["all", "none"]}
        for row in truth("gw_thresholds"):
            for step, expected in zip((-1e-4, 1e-4), sides.get((row["family"], row["event"]), [])):
                text = f"{family(row)},{float(row['threshold']) + step:.6f}"
                self.assertEqual(self.exactly(text, "--confirm")["stability"], expected, text)

    def test_draws_that_the_slope_at_the_fixed_point_does_not_show(self):
        text = "0:0.016,2:0.492,10:0.492"
        self.assertEqual(self.exactly(text, "--confirm")["stability"], "none")
        self.require_enclosed(self.exactly(text, "--confirm"), pairs(text))

    def test_finite_trees(self):
        for text in "1", "1/2,0,1/2", "1/3,1/3,1/3", "zero-or:3,0":
            self.assertEqual(self.exactly(text, "--confirm")["stability"], "all")

    def test_nothing_is_confirmed_at_a_threshold(self):
        """Binomial laws with 2 children have draws above 3/4. Floating point cannot tell these laws apart."""
        for text in "binomial:2,3/4", "binomial:2,0.7500000000000000000000001":
            result = self.exactly(text, "--confirm", status=3)
            self.assertEqual((result["status"], result["confirmed"], result["stability"]), ("partial", False, None))
            self.assertNotIn("confirmed", self.nimcert("tree", text, "--confirm", status=3).stdout)

    def test_refusals(self):
        for arguments, saying in [("poisson:2 --confirm", "bounds the number of children"),
                                  ("0.3333333333,0.6666666666 --confirm", "exactly 1"),
                                  ("", "either a LAW"), ("poisson:2 --find-stable 1", "either a LAW"),
                                  ("--find-stable 1 --thresholds", "exclude each other"),
                                  ("--find-stable 1 --play misere", "normal play"),
                                  ("0.5,0.5 --confirm --escape", "normal play"),
                                  ("0.5,0.5 --max-children 3", "goes with"), ("0.5,0.5 --seed 3", "goes with")]:
            self.refused("tree", *arguments.split(), saying=saying)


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
