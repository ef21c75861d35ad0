"""`move` and `period`. tests/cli has the tests of their answers; these are of Python's forms."""
import unittest

import nimcert
from harness import ROOT
from nimcert import UNKNOWN, Move, Sum


class Moves(unittest.TestCase):
    def test_built_in_games(self):
        self.assertEqual(nimcert.move("nim", 3, 4, 5), nimcert.BestMove(2, "N", Move(3, 1), None, "formula"))
        self.assertEqual(nimcert.move("nim", 2 ** 62, 1).value, 2 ** 62 + 1)
        self.assertEqual(nimcert.move("nim", 1, 1, 1, play="misère").outcome, "P")
        self.assertEqual(nimcert.move("kayles", 5, all_moves=True).moves, [Move(5, Sum(2, 2))])
        self.assertIs(nimcert.move("wythoff", (10 ** 15, 10 ** 15)).value, UNKNOWN)
        self.assertEqual(nimcert.move("cram:3x4").method, "search")

    def test_a_sum_of_every_form_of_game(self):
        def take_two(word):
            return [word[k:] for k in (1, 2) if k <= len(word)]

        loop = {"a": ["a", "b"], "b": []}
        best = nimcert.move(take_two, "abcde", plus=[("nim", 2), ("position n\nmove (n - 1)", 1)], all_moves=True)
        self.assertEqual(best.value, 5 % 3 ^ 2 ^ 1)
        self.assertEqual(best.moves, [Move(1, 0, 2)])
        best = nimcert.move("nim", 1, plus=[(loop, "a")])
        self.assertEqual((best.value, best.outcome), (nimcert.Infinite(frozenset({1})), "D"))
        self.assertEqual(best.move, Move("a", "a", 1))
        self.assertEqual(nimcert.move(take_two, "ab", plus=[("nim", 1)], play="misere").move, Move("ab", "", 0))

    def test_a_claim_and_a_start(self):
        best = nimcert.move(ROOT / "examples/half-heap.rules", 10 ** 9, use_claim=True)
        self.assertEqual((best.value, best.method), (10 ** 9 // 2, "claim"))
        self.assertEqual(list(nimcert.solve(ROOT / "examples/detour.game", start="gate")), ["gate", "home"])


class Periods(unittest.TestCase):
    def test_of_rules(self):
        found = nimcert.period(ROOT / "examples/pn3.rules", for_="n in 4..", at="(0, n + 3)")
        self.assertEqual((found.preperiod, found.period, found.saltus, found.proved), (116, 62, 0, True))
        self.assertEqual(found.verify().kind, "period")
        found = nimcert.period(ROOT / "examples/lasker.rules")
        self.assertEqual((found.period, found.saltus, found.proved), (4, 4, False))
        self.assertRaises(nimcert.InputError, found.verify)


if __name__ == "__main__":
    unittest.main()
