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
        with self.assertWarnsRegex(UserWarning, "taken as given"):
            best = nimcert.move(ROOT / "examples/half-heap.rules", 10 ** 9, use_claim=True)
        self.assertEqual((best.value, best.method, best.claim), (10 ** 9 // 2, "claim", "given"))
        self.assertEqual(list(nimcert.solve(ROOT / "examples/detour.game", start="gate")), ["gate", "home"])

    def test_a_claim_is_put_to_the_prover_first(self):
        best = nimcert.move("position n\nmove (n - k) for k in 1..2\nclaim value = n % 3", 10 ** 12, use_claim=True)
        self.assertEqual((best.value, best.claim), (10 ** 12 % 3, "proved"))
        with self.assertRaisesRegex(nimcert.InputError, "refuted: at 5000"):
            nimcert.move(ROOT / "examples/false-claim.rules", 10, use_claim=True)

    def test_options(self):
        self.assertCountEqual(nimcert.options("wythoff", (1, 2)), [(0, 2), (1, 0), (1, 1), (0, 1)])
        self.assertCountEqual(nimcert.options("grundy", 5), [Sum(1, 4), Sum(2, 3)])
        self.assertCountEqual(nimcert.options("board {0..2}\ntake {c, c + 1} for c in board"), [{0}, {2}])
        self.assertCountEqual(nimcert.options(ROOT / "examples/detour.game", "ring"), ["detour"])
        for game in range, "nim":
            self.assertCountEqual(nimcert.options(game, 3, limit=3), [0, 1, 2])
            self.assertRaisesRegex(nimcert.LimitError, "limit=", nimcert.options, game, 4, limit=3)

    def test_outlines(self):
        self.assertEqual(nimcert.outline("wythoff"), nimcert.Outline(["a", "b"], None, None))
        board = nimcert.outline(ROOT / "examples/dominoes.rules", params={"rows": 2, "cols": 2})
        cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
        self.assertEqual((board.start, board.cells), (set(cells), cells))
        self.assertRaisesRegex(nimcert.InputError, "only rules", nimcert.outline, range)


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
