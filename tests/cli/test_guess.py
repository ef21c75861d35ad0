"""nimcert guess. Each claim is a published one, or is compared with a mex written here."""
import functools
import itertools
import math
import operator
import re
import unittest

from harness import Case, LONG, ROOT

FUNCTIONS = {"xor": lambda *heaps: functools.reduce(operator.xor, heaps), "popcount": lambda n: bin(n).count("1"),
             "times_phi": lambda n: (n + math.isqrt(5 * n * n)) // 2, "inf": math.inf}

TWO_HEAPS = "position a, b\nmove (a - k, b) for k in 1..3\nmove (a, b - k) for k in 1..3\n"
ONE_OR_TWO = "position n\nmove (n - k) for k in 1..2\n"


def meaning(claim, names):
    """As a Python function: apart from /, the language reads like Python."""
    expression = re.fullmatch(r"claim (value =|[PD] iff) (.*)", claim)[2].replace("/", "//")
    return eval(f"lambda {names}: {expression}", dict(FUNCTIONS))


def values(options, *corner):
    """Of a game whose options come earlier in dictionary order. One outside the table is no position."""
    table = {}
    for u in itertools.product(*(range(side + 1) for side in corner)):
        seen = {table.get(v) for v in options(*u)}
        table[u] = next(k for k in itertools.count() if k not in seen)
    return table


def circular_nim(heaps, reach):
    names = "abcde"[:heaps]
    text = f"position {', '.join(names)}\n"
    for first in range(heaps):
        taken = [names[(first + i) % heaps] for i in range(reach)]
        text += (f"move ({', '.join(f'{x} - k{x}' if x in taken else x for x in names)})"
                 f" for {', '.join(f'k{x} in 0..{x}' for x in taken)} if {' + '.join(f'k{x}' for x in taken)} > 0\n")
    return text


class Guess(Case):
    def guess(self, game, *flags, status="proved"):
        if "\n" in game:
            game = self.write("game.rules", game)
        result = self.json("guess", game, *flags, status=0 if status == "proved" else 3)
        self.assertEqual(result["status"], status, result)
        return result

    def proved(self, game, *flags, play="normal"):
        """The claim, which `prove` confirms in the written file."""
        claim = self.guess(game, *flags, "--play", play, "-o", "claimed.rules")["claim"]
        self.assertEqual(self.json("prove", "claimed.rules", "--play", play)["status"], "proved")
        self.assertLessEqual(max(len(line) for line in self.read("claimed.rules").splitlines()), 120)
        return claim

    def example(self, name):
        return re.sub(r"(?m)^(claim|counter) .*\n", "", (ROOT / "examples" / f"{name}.rules").read_text())

    def assert_values(self, claim, names, table):
        formula = meaning(claim, names)
        self.assertEqual({u: formula(*u) for u in table}, table, claim)

    def test_subtraction_games(self):
        self.assertEqual(self.proved(ONE_OR_TWO), "claim value = n % 3")
        self.assertEqual(self.proved("subtraction:1,3,4"), "claim value = [0, 1, 0, 1, 2, 3, 2][n % 7]")
        self.assertEqual(self.proved(ONE_OR_TWO, play="misere"), "claim P iff n % 3 == 1")
        self.assertIn("--play misere", self.read("claimed.rules"))
        self.assert_values(self.proved("subtraction:2,4,7"), "n", values(lambda n: [(n - 2,), (n - 4,), (n - 7,)], 200))

    def test_chomp(self):
        self.assertEqual(self.proved(self.example("chomp2")), "claim P iff long == short + 1")

    def test_overshoot(self):
        table = values(lambda n: [(max(n - k, 0),) for k in (2, 5, 7) if n > 0], 200)
        self.assert_values(self.proved("examples/overshoot.rules"), "n", table)

    def test_subtraction_with_a_pass(self):
        table = values(lambda x, p: [(x - s, p) for s in (2, 12, 14)] + [(x, 0)] * (p == 1 and x >= 2), 300, 1)
        self.assert_values(self.proved("examples/subtraction-pass.rules"), "x, p", table)

    def test_empty_and_divide(self):
        """Abuku and Suetsugu's Delete Nim: the value is the exponent of 2 in (a | b) + 1."""
        claim = self.proved(self.example("empty-and-divide"))
        formula = meaning(claim, "a, b")
        for a, b in itertools.product(range(40), repeat=2):
            value = next(k for k in itertools.count() if (a | b) >> k & 1 == 0)
            self.assertEqual(formula(a, b), value if "value" in claim else value == 0)

    def test_two_bounded_heaps_in_misere_play(self):
        self.assertEqual(self.proved(TWO_HEAPS, play="misere"),
                         "claim P iff (a % 4, b % 4) in {(0, 1), (1, 0), (2, 2), (3, 3)}")

    def test_bouton(self):
        self.assertEqual(self.proved(self.example("bouton")), "claim value = xor(a, b, c)")
        self.assertEqual(self.proved("nim:1,1,1", play="misere"),
                         "claim P iff xor(h1, h2, h3) == (1 if max(h1, h2, h3) <= 1 else 0)")

    def test_wythoff(self):
        self.assertEqual(self.proved("wythoff"), "claim P iff min(a, b) == times_phi(abs(a - b))")

    def test_circular_nim(self):
        """Dufour and Heubach, Circular Nim games."""
        self.assertEqual(self.proved(circular_nim(4, 2)), "claim P iff a == c and b == d")

    @unittest.skipUnless(LONG, "set NIMCERT_LONG=1")
    def test_a_game_of_vectors_falls_into_sectors(self):
        formula = meaning(self.proved("examples/vectors.rules"), "x, y")
        table = values(lambda x, y: [(x - 1, y - 2), (x - 2, y - 3), (x - 3, y - 1)], 150, 150)
        self.assertEqual([u for u in table if formula(*u) != (table[u] == 0)], [])

    def test_a_counter_is_written(self):
        """A heap may grow, so the coordinates are no counter."""
        rules = "position x, y\nmove (x - k, y + 1) for k in 2..x\nmove (x + 1, y - k) for k in 2..y\n"
        self.proved(rules)
        self.assertIn("\ncounter ", self.read("claimed.rules"))

    def test_draws(self):
        formula = meaning(self.proved(self.example("seesaw")), "n")
        self.assertEqual([formula(n) for n in range(8)], [0, math.inf, 1, math.inf] * 2)
        # From an odd heap the only move is a pass.
        result = self.guess("position n\nmove (n - 2) if n % 2 == 0\nmove (n) if n % 2 == 1\n", "--play", "misere")
        self.assertEqual(result["claim"], "claim P iff n % 4 == 2\nclaim D iff n % 2 == 1")

    def test_a_pattern_that_ends_is_not_proved(self):
        claim = self.guess("examples/false-claim.rules", "--upto", 100, "--timeout", 1)["claim"]
        self.assert_values(claim, "n", values(lambda n: [(n - 1,), (n - 2,)] + [(n - 3,)] * (n >= 5000), 6000))

    def test_the_prover_says_where_to_look(self):
        """No box reaches so far. From 300000 on, every move is possible, and so the period is 4."""
        formula = meaning(self.guess(ONE_OR_TWO + "move (n - 3) if n >= 300000\n")["claim"], "n")
        self.assertEqual([formula(n) for n in range(299997, 300006)], [0, 1, 2, 3, 0, 1, 2, 3, 0])

    def test_a_change_beyond_all_play_is_never_proved(self):
        self.guess(ONE_OR_TWO + "move (n - 3) if n >= 10**15\n", "--timeout", 1, status="observed")

    def test_games_without_a_closed_form(self):
        self.write("out.rules", "old")
        for game in "grundy", "position n\nmove (n - k * k) for k in 1..isqrt(n)\n":
            self.assertIsNone(self.guess(game, "-o", "out.rules", status="unknown")["claim"])
        self.assertEqual(self.read("out.rules"), "old")
        self.guess("grundy", "--for", "n in 0..200", status="unknown")

    def test_unsettled_positions_are_no_evidence(self):
        """Only the heap 0 can be settled: the others lead upwards for ever."""
        self.guess("position n\nmove (n + 1) + (n + 2) if n > 0\n", status="unknown")

    def test_laskers_nim_is_observed(self):
        """Winning Ways: 0, 1, 2, 4, 3, 5, 6, 8, 7."""
        result = self.guess("examples/lasker.rules", "-o", "out.rules", status="observed")
        formula = meaning(result["claim"], "n")
        self.assertEqual([formula(n) for n in range(9)], [0, 1, 2, 4, 3, 5, 6, 8, 7])
        self.assertGreaterEqual(result["checked"]["positions"], 4 * result["fitted"]["positions"])
        self.assertIn(f"only observed, for n in 0..{result['checked']['upto']}", self.read("out.rules"))

    def test_kayles_follows_from_its_period(self):
        """Guy and Smith: the last exception is at 70."""
        formula = meaning(self.guess("kayles")["claim"], "n")
        self.assertEqual([formula(n) for n in range(70, 84)], [6, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7])

    def test_the_written_file(self):
        self.write("old.rules", "param S = {1,\n  5}  # the moves\nposition n\nclaim value = (7\n  + 1)\n"
                                "move (n - k) for k in S\n# nimcert guess: stale\ncounter 0\n"
                                "reply (n - 1)\nclaim P iff n == 1\n or n == 2")
        self.proved("old.rules", "--set", "S=1,2,3")
        self.assertEqual(self.read("claimed.rules"),
                         "param S = {1, 2, 3}  # the moves\nposition n\nmove (n - k) for k in S\nclaim value = n % 4\n")
        self.assertEqual(self.nimcert("guess", "claimed.rules", "-o", "-").stdout, self.read("claimed.rules"))

    def test_families(self):
        result = self.guess(TWO_HEAPS, "--for", "k in 0..", "--at", "(k, 0)")
        self.assertEqual(result["claim"], "claim value = k % 4")
        self.assertEqual(result["rows"][5], {"k": 5, "outcome": "N", "value": 1})
        result = self.guess(ONE_OR_TWO, "--for", "i in 0..9, j in 0..9", "--at", "3 * i + j")
        self.assertEqual((result["claim"], len(result["rows"])), ("claim value = j % 3", 100))

    def test_a_family_is_not_proved_by_its_own_rows(self):
        result = self.guess(ONE_OR_TWO + "move (n - 3) if n >= 5000\n", "--for", "n in 0..99", "--timeout", 1,
                            status="observed")
        self.assertEqual((result["claim"], result["checked"]["upto"]), ("claim value = n % 3", "99"))

    def test_bad_input(self):
        self.refused("guess", "examples/detour.game", saying="is a graph")
        self.refused("guess", "examples/transfinite.rules", saying="cannot be played")
        self.refused("guess", "examples/lctr.rules", saying="--for")
        self.refused("guess", "examples/lctr.rules", "--for", "p in partitions(5)", saying="numbers")
        self.refused("guess", "wythoff", "--upto", "5", saying="does not fit")
        self.refused("guess", "nim", "--for", "n in 0..", "--upto", "5", saying="excludes")
        self.refused("guess", "nim", "--for", "n in 0..", "-o", "out.rules", saying="-o")
        self.refused("guess", self.write("r.rules", "position n where n < 0\n"), saying="no position")
        self.refused("guess", "r.rules", "-o", "r.rules", saying="r.rules")
        self.refused("guess", self.write("r.rules", "position n\nmove (n / (n - 9))\n"), saying="zero")


if __name__ == "__main__":
    unittest.main()
