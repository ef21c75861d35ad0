"""Congruences, subgames, maps, sets, labellings and valuations, for every form of a game."""
import pickle
import random
import unittest

import networkx

import by_definition as oracle
import nimcert
from harness import ROOT

MEET = {0: [], 1: [], 2: [], 3: [0, 1], 4: [0, 1, 2]}


def take_two(n):
    return range(max(n - 2, 0), n)


def classes(congruence):
    return set(map(frozenset, congruence.classes))


def in_order(game):
    return {u: sorted(game[u]) for u in game}


class Congruences(unittest.TestCase):
    def test_against_the_definitions(self):
        dice = random.Random(1)
        for game in [*oracle.random_games(15, 5, False), *oracle.random_games(15, 5, True)]:
            for partition in oracle.partitions(list(game)):
                if oracle.is_congruence(game, partition):
                    self.assertEqual(nimcert.quotient_by(game, partition).options, oracle.quotient(game, partition))
                else:
                    self.assertRaises(nimcert.Refuted, nimcert.quotient_by, game, partition)
            a, b = dice.choices(oracle.congruences(game), k=2)
            self.assertEqual(classes(nimcert.meet(game, a, b)), oracle.meet(game, a, b))
            self.assertEqual(classes(nimcert.join(game, a, b)), oracle.join(game, a, b))

    def test_the_forms_of_a_partition(self):
        found = nimcert.quotient_by(MEET, "0,2|3,4")
        self.assertEqual((dict(found), str(found)), ({0: 0, 1: 1, 2: 0, 3: 3, 4: 3}, "0,2|3,4"))
        for partition in [[0, 2], {3, 4}], {0: "x", 2: "x", 3: "y", 4: "y"}, found:
            self.assertEqual(nimcert.quotient_by(MEET, partition), found)
        self.assertEqual(len(nimcert.quotient_by(MEET, nimcert.solve(MEET).quotient()).classes), 2)

    def test_the_forms_of_a_game(self):
        for game, scope in [(networkx.DiGraph(MEET), {}), (MEET.get, {"upto": 4}), (ROOT / "examples/meet.game", {})]:
            self.assertEqual(str(nimcert.join(game, [[0, 1]], "1,2|3,4", **scope)), "0,1,2|3,4")
        self.assertEqual(nimcert.quotient_by("wythoff", [[(0, 1), (1, 0)]], upto=(1, 1))[1, 0], (0, 1))

    def test_the_witness_is_in_the_users_positions(self):
        game = {(u,): [(v,) for v in MEET[u]] for u in reversed(MEET)}
        with self.assertRaises(nimcert.Refuted) as caught:
            nimcert.meet(game, [], [[(3,), (4,)]])
        self.assertIn("partition 2 is no congruence: '(4,)' moves to '(2,)'", str(caught.exception))
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).witness,
                         {"position": (4,), "option": (2,), "other": (3,)})

    def test_bad_input(self):
        self.assertRaisesRegex(nimcert.InputError, "no position 9", nimcert.quotient_by, MEET, [[0, 9]])
        self.assertRaisesRegex(nimcert.InputError, "two classes", nimcert.quotient_by, MEET, [[0, 1], [1, 2]])
        self.assertRaisesRegex(TypeError, "list of positions", nimcert.quotient_by, MEET, [0, 1])
        self.assertRaisesRegex(TypeError, "'play'", nimcert.quotient_by, MEET, [], play="misere")
        self.assertRaises(nimcert.LimitError, nimcert.subgame, lambda n: [n + 1], [0], limit=10)


class Maps(unittest.TestCase):
    def test_against_the_definitions(self):
        for a, b, f, g in oracle.parallel_maps(60):
            self.assertEqual(classes(nimcert.kernel(a, b, f)), oracle.kernel(f))
            self.assertEqual(nimcert.equaliser(a, b, f, g.get), oracle.equaliser(a, f, g))
            self.assertEqual(classes(nimcert.coequaliser(a, b, f, g)), oracle.coequaliser(b, f, g))

    def test_the_target_begins_at_the_images(self):
        for target in take_two, "subtraction:1,2":
            found = nimcert.kernel("wythoff", target, sum, start=(1, 1))
            self.assertEqual(found.classes, [[(0, 0)], [(0, 1), (1, 0)], [(1, 1)]])

    def test_bad_maps(self):
        with self.assertRaises(nimcert.Refuted) as caught:
            nimcert.kernel({"x": []}, {"top": ["end"]}, {"x": "top"})
        self.assertEqual(caught.exception.witness, {"position": "x", "missing": "end"})
        self.assertRaisesRegex(nimcert.InputError, "no image for 1", nimcert.kernel, MEET, MEET, {0: 0})
        self.assertRaisesRegex(nimcert.InputError, "no position 9", nimcert.kernel, MEET, MEET, lambda u: 9)

    def test_subgames(self):
        for game in oracle.random_games(30, 5, True):
            some = {"0", "2", "3"}
            around = min((sub for sub in oracle.subgames(game) if sub >= some), key=len)
            inside = max((sub for sub in oracle.subgames(game) if sub <= some), key=len)
            self.assertEqual(nimcert.subgame(game, some), oracle.restricted(game, around))
            self.assertEqual(nimcert.subgame(game, some, inside=True), oracle.restricted(game, inside))
        for game in take_two, "subtraction:1,2":
            self.assertEqual(in_order(nimcert.subgame(game, [2])), {0: [], 1: [0], 2: [0, 1]})
        self.assertEqual(nimcert.subgame(MEET, []), {})
        self.assertRaises(TypeError, nimcert.subgame, {"ab": []}, "ab")


class Sets(unittest.TestCase):
    def test_both_ways(self):
        for number in [*range(40), 2 ** 64, 7 ** 6000]:
            game = nimcert.game_of_set(number)
            start = next(iter(game))
            self.assertTrue(oracle.ackermann(game, start) == number == nimcert.ackermann(game, start))
            if number <= 2 ** 64:
                braces = nimcert.braces(game, start)
                self.assertEqual(oracle.set_in(braces), oracle.fold(game, frozenset, start))
                again = nimcert.game_of_set(braces)
                self.assertEqual(oracle.ackermann(again, next(iter(again))), number)

    def test_functions_rules_and_limits(self):
        self.assertEqual([nimcert.ackermann(range, n) for n in range(6)], [0, 1, 3, 11, 2059, 2 ** 2059 + 2059])
        self.assertEqual(nimcert.braces("wythoff", (1, 1)), "{{},{{}}}")
        self.assertRaisesRegex(nimcert.LimitError, "characters=", nimcert.ackermann, range, 6)
        self.assertRaises(nimcert.LimitError, nimcert.braces, range, 2, characters=8)
        self.assertRaisesRegex(nimcert.InputError, "cycle", nimcert.braces, {0: [0]}, 0)
        self.assertRaises(nimcert.InputError, nimcert.game_of_set, -1)

    def test_the_game_of_a_value(self):
        for value, outcomes in [(2, "NNPN"), (nimcert.Infinite(frozenset({0, 2})), "NDND"), ("inf()", "DDDD")]:
            game = nimcert.game_of_value(value)
            self.assertEqual("".join(oracle.outcome_beside_a_heap(game, next(iter(game)), k) for k in range(4)),
                             outcomes)


class Labels(unittest.TestCase):
    def test_mex_labellings(self):
        for game in oracle.random_games(100, 5, True):
            loopless = {u: [v for v in game[u] if v != u] for u in game}
            self.assertEqual(nimcert.mex_labellings(loopless), oracle.mex_labellings(loopless))
        self.assertEqual(nimcert.mex_labellings({0: [0]}), [])
        self.assertRaisesRegex(nimcert.LimitError, "steps=", nimcert.mex_labellings, {0: [1], 1: [0]}, steps=1)

    def test_valuations(self):
        for game in oracle.random_games(10, 7, False):
            for rule, expected in [("mex(options)", oracle.mex), (oracle.mex, oracle.mex), ("options", frozenset),
                                   ("not all(options)", lambda A: False in A), ("sorted(options)", None)]:
                expected = expected or (lambda A: tuple(sorted(A)))
                self.assertEqual(nimcert.valuation(game, rule), {u: oracle.fold(game, expected, u) for u in game})
        self.assertEqual(nimcert.valuation("nim:3,3", "mex(options)")[1, 3], 2)
        self.assertRaisesRegex(nimcert.InputError, "cycle", nimcert.valuation, {0: [0]}, len)
        self.assertRaisesRegex(nimcert.InputError, "at position end", nimcert.valuation, {"end": []}, "min(options)")

    def test_the_monoid_of_an_expression(self):
        found = nimcert.monoid(range, 5, valuation="mex(options)")
        self.assertEqual((found.order, found.value(found.element(3, 5))), (8, 3 ^ 5))
        self.assertRaisesRegex(nimcert.InputError, "natural", nimcert.monoid, range, 5, valuation="options")


if __name__ == "__main__":
    unittest.main()
