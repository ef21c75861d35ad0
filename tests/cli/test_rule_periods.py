"""Periods of rule files: what is proved is true far beyond the proof, and the checker agrees."""
import functools
import itertools
import operator
import random
import unittest

from harness import LONG, Case, truth


def values_by_play(options, count):
    values = []
    for n in range(count):
        seen = {functools.reduce(operator.xor, (values[part] for part in option), 0)
                for option in options(n) if min(option, default=0) >= 0}
        values.append(next(value for value in itertools.count() if value not in seen))
    return values


def least_pattern(values):
    """The preperiod and the period that the last two thirds follow."""
    third = len(values) // 3
    period = next(p for p in range(1, third + 1) if values[third:-p] == values[third + p:])
    return max((n + 1 for n in range(third) if values[n] != values[n + period]), default=0), period


class Proofs(Case):
    def proved(self, game, *flags, settings=()):
        """The preperiod and the period, which the checker has verified."""
        found = self.json("period", game, *flags, *settings, "--cert", "p.cert")
        self.assertEqual((found["rows"][0]["status"], found["observed"]), ("proved", None))
        self.assertIn("s VERIFIED period", self.check(game, "p.cert", *flags, *settings))
        return found["preperiod"], found["period"]

    def test_overshoot(self):
        self.assertEqual(self.proved("examples/overshoot.rules")[1], 22)

    def test_families_that_split_into_one_another(self):
        """OEIS A317367: the last irregular value is that of 115 vertices, which is the position (0, 118)."""
        self.assertEqual(self.proved("examples/pn3.rules", "--for", "n in 4..", "--at", "(0, n + 3)"), (116, 62))
        self.assertEqual(self.proved("examples/pn3.rules", "--for", "m in 0..", "--at", "(0, m)"), (119, 62))
        self.check("examples/pn3.rules", "p.cert", "--for", "m in 0..", "--at", "(3, m)", status=1)

    def test_octal_games_as_rule_files(self):
        for row in truth("octal_periods"):
            if int(row["preperiod"]) + int(row["period"]) < 1000:
                rules = self.write("o.rules", self.nimcert("games", f"octal:{row['code']}").stdout)
                self.assertEqual(self.proved(rules), (int(row["preperiod"]), int(row["period"])), row)

    def test_a_rule_that_changes_late(self):
        found = self.json("period", "examples/false-claim.rules", "--limit", 4999, "--cert", "no.cert", status=3)
        self.assertEqual((found["period"], found["observed"]["period"]), (None, 3))
        self.assertFalse((self.dir / "no.cert").exists())
        values = values_by_play(lambda n: [(n - k,) for k in range(1, 4 if n >= 5000 else 3)], 16000)
        self.assertEqual(self.proved("examples/false-claim.rules"), least_pattern(values))

    def test_each_way_of_looking_far(self):
        for condition in ["n == 5000", "n % 5001 == 5000", "n / 5000 == 1", "n in {5000}", "abs(n - 5001) < 2",
                          "max(n, 4999) == 5000", "f(n) == 10000", "any(n == k * k * 2 for k in 50..50)",
                          "any(n == 2 ** k + 904 for k in 12..12)", "n * n == 25 * 10**6", "isqrt(n) == 70",
                          "([0] * 5000 + [1, 0])[min(n, 5001)] == 1", "n & 5000 == 5000"]:
            text = f"def f(x) = 2 * x\nposition n\nmove (n - 1)\nmove (n - 2) if {condition}\n"
            rules = self.write("far.rules", text)
            self.assertIsNone(self.json("period", rules, "--limit", 4000, status=3)["period"], condition)

    def test_a_heap_that_rises_and_heaps_that_are_no_positions(self):
        rules = self.write("r.rules", "position t, n where t <= 1 and n >= 2\n"
                                      "move (1, n + 4) if t == 0\nmove (0, n - k) for k in {5, 7} if t == 1\n")
        values = ["-", "-"]
        for n in range(2, 60):
            below = {values[n + 4 - k] for k in (5, 7) if n + 4 - k >= 2}
            values.append(int(min({0, 1, 2} - below) == 0))
        self.assertEqual(self.proved(rules, "--for", "n in 0..", "--at", "(0, n)"), least_pattern(values))

    def test_a_verdict_says_what_the_numbers_count(self):
        rules = self.write("r.rules", "position n where n % 3 != 0\nmove ()\n")
        self.assertIn("give no position", self.nimcert("period", rules).stdout)
        self.assertTrue(self.json("period", rules)["counts_gaps"])
        self.assertFalse(self.json("period", self.write("r.rules", "position n where n > 4\nmove ()\n"))["counts_gaps"])
        for game in [self.write("r.rules", "position n\nmove (n - 1)\n"), "subtraction:1"]:
            self.nimcert("period", game, "--cert", "p.cert")
            self.assertNotIn("warning", self.check(game, "p.cert"))
            self.assertRegex(self.check(game, "p.cert", "--for", "n in 0..", "--at", "2 * n + 1"),
                             "c warning: .*not by the variable")

    def test_nothing_is_proved_that_passes_the_checkers_limits(self):
        ones, tens = (", ".join(f"{k * step} * n" for k in range(1, 10)) for step in (1, 10))
        calls = "def f0(x) = x\n" + "".join(f"def f{i + 1}(x) = f{i}(x){' + 0' * 180}\n" for i in range(6))
        for move in ["(n - 1) if n * 2**32 >= 2**32 and n * 3**21 >= 3**21", f"(n - 1) if [{ones}][0] <= [{tens}][0]",
                     "(f6(n) - 1)", "(n - 1) if n != 2**39"]:
            rules = self.write("r.rules", f"{calls}position n\nmove {move}\n")
            self.assertIn("no proof applies", self.nimcert("period", rules, "--limit", 99, status=3).stdout)

    def test_every_second_heap(self):
        values = values_by_play(lambda n: [(n - k,) for k in (2, 5, 7)], 600)
        found = self.proved("examples/subtraction.rules", "--for", "k in 0..", "--at", "2 * k + 1",
                            settings=["--set", "S=2,5,7"])
        self.assertEqual(found, least_pattern(values[1::2]))

    def random_move(self, dice):
        """As a line of rules, and as a Python expression for its options."""
        take, small, modulus = dice.randint(1, 5), dice.randint(1, 12), dice.randint(2, 3)
        parts, ranges = dice.choice([
            ([f"n - {take}"], []), ([f"max(n - {take}, 0)"], []), ([f"n - {take} - n % {modulus}"], []),
            (["n - k"], [("k", 1, f"min(n, {take})")]), ([f"n % {take}"], []), ([f"min(n - 1, {small})"], []),
            (["k", f"n - {take} - k"], [("k", dice.randint(0, 2), f"n - {take}")]),
            (["k", f"n - {take} - k"], [("k", 1, f"n // {modulus}")]), ([f"n // {modulus}"], [])])
        conditions = ["n > 0", f"n > {small}", f"n % {modulus} == 1", f"0 < n < {small}", f"n not in {{0, {small}}}"]
        condition = dice.choice(conditions + [f"k % {modulus} == 1", f"2 * k < n - {small}"] * len(ranges))
        if parts[0].startswith("n %"):
            condition += f" and n >= {take}"
        loops = "".join(f" for {name} in {first}..{last}" for name, first, last in ranges)
        python_loops = "".join(f" for {name} in range({first}, {last} + 1)" for name, first, last in ranges)
        return (f"move {' + '.join(f'({part})' for part in parts)}{loops} if {condition}\n",
                f"[({', '.join(parts)},) for _ in [0]{python_loops} if {condition}]")

    def test_random_rules_against_play(self):
        dice = random.Random(3)
        proofs = 0
        for _ in range(600 if LONG else 80):
            lines, lists = zip(*(self.random_move(dice) for _ in range(dice.randint(1, 3))))
            rules = self.write("r.rules", "position n\n" + "".join(lines))
            with self.subTest("".join(lines)):
                if self.json("period", rules, "--limit", 200, status=(0, 3))["period"] is not None:
                    values = values_by_play(eval(f"lambda n: {' + '.join(lists)}"), 700)
                    self.assertEqual(self.proved(rules), least_pattern(values))
                    proofs += 1
        self.assertGreater(proofs, 30)

    def test_a_split_into_three(self):
        rules = self.write("r.rules", "position n\nmove (n - 1)\n"
                                      "move (a) + (b) + (n - 1 - a - b) for a in 1..n, b in a..(n - 1 - a) / 2\n")
        values = values_by_play(lambda n: [(n - 1,)] + [(a, b, n - 1 - a - b) for a in range(1, n + 1)
                                                        for b in range(a, (n - 1 - a) // 2 + 1)], 150)
        self.assertEqual(self.proved(rules), least_pattern(values))


class Observations(Case):
    def test_laskers_nim_has_a_saltus(self):
        found = self.json("period", "examples/lasker.rules", status=3)
        self.assertEqual(found["observed"], {"preperiod": 1, "period": 4, "saltus": 4})
        self.assertEqual((found["period"], found["rows"][0]["status"]), (None, "observed"))

    def test_it_says_why_no_proof_applies(self):
        for rules, reason in [("position n\nmove (n - k * k) for k in 1..n if k < 3\n", "line 2 of r.rules"),
                              ("position n\nmove (n - 1)\nmove (1) if n == 0\n", "play can return"),
                              ("position n where n < 500\nmove (n - 1)\n", "finitely many")]:
            said = self.nimcert("period", self.write("r.rules", rules), "--limit", 2000, status=3).stdout
            self.assertIn(reason, said)
            self.assertNotIn("proved for", said)

    def test_what_has_no_period(self):
        self.refused("period", "examples/pn3.rules", saying="--for")
        self.refused("period", "examples/detour.game", saying="is a graph")
        self.refused("period", "examples/overshoot.rules", "--for", "n in 5..2", saying="no choice")
        self.refused("period", "examples/overshoot.rules", "--for", "n in 0..1 / 0", saying="zero")


class Sweeps(Case):
    CLAUSES = ["--for", "a in 1..6, b in a + 1..6", "--period"]

    def test_a_family_with_its_certificates(self):
        rows = self.json("sweep", "examples/overshoot.rules", *self.CLAUSES, "--certs", "proofs")["rows"]
        self.assertEqual([(row["a"], row["b"]) for row in rows], list(itertools.combinations(range(1, 7), 2)))
        for row in rows:
            a, b = row["a"], row["b"]
            values = values_by_play(lambda n: [(max(n - k, 0),) for k in (a, b, a + b) if n > 0], 900)
            self.assertEqual((row["preperiod"], row["period"], row["status"]), (*least_pattern(values), "proved"))
            self.check("examples/overshoot.rules", f"proofs/a={a},b={b}.cert", "--set", f"a={a}", "--set", f"b={b}")

    def test_it_goes_on_where_it_stopped(self):
        whole = self.nimcert("sweep", "examples/overshoot.rules", *self.CLAUSES, "--format", "csv").stdout
        self.write("rows.csv", whole[:len(whole) // 2])
        self.nimcert("sweep", "examples/overshoot.rules", *self.CLAUSES, "-o", "rows.csv")
        self.assertEqual(self.read("rows.csv"), whole)
        self.refused("sweep", "examples/overshoot.rules", *self.CLAUSES, "-o", "rows.csv", "--limit", 9,
                     saying="other settings")

    def test_the_line_of_several_coordinates(self):
        asked = ["sweep", "examples/subtraction-pass.rules", "--period"]
        rows = self.json(*asked, "--for", "n in 3..5", "--at", "(x, 0)")["rows"]
        for row in rows:
            takes = (2, 4 * row["n"], 4 * row["n"] + 2)
            values = values_by_play(lambda x: [(x - k,) for k in takes], 600)
            self.assertEqual((row["preperiod"], row["period"]), least_pattern(values))
        self.assertEqual(self.json(*asked, "--for", "n in 3..5, h in 0..", "--at", "(h, 0)")["rows"], rows)
        self.refused(*asked, "--for", "n in 3..5", saying="along which positions")
        self.refused(*asked, "--for", "z in 3..5", "--at", "(x, 0)", saying="'z' sets no parameter")

    def test_what_is_only_observed_says_so(self):
        asked = ["examples/false-claim.rules", "--for", "k in 0..1, h in 0..", "--at", "h + k", "--limit", 99]
        rows = self.json("sweep", *asked, "--period", "--certs", "proofs", status=3)["rows"]
        self.assertEqual([(row["period"], row["status"]) for row in rows], [(3, "observed")] * 2)
        self.assertEqual(list((self.dir / "proofs").glob("*.cert")), [])


if __name__ == "__main__":
    unittest.main()
