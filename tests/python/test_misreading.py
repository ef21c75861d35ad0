"""Ways in which a true answer, or a true verdict, could be taken for another."""
import types
import unittest

import networkx
import nimcert
from harness import Case

NODE_KAYLES = "param G = path(4)\nboard vertices(G)\ntake {v} clearing G[v] for v in board"
NIM_HEAP = {0: [], 1: [0], 2: [0, 1]}


def warnings_of(answer):
    return "\n".join(answer.verify().warnings)


class Games(Case):
    def test_options_that_can_be_read_only_once(self):
        game = {heap: iter(options) for heap, options in NIM_HEAP.items()}
        self.assertEqual(nimcert.solve(game, positions=[1, 2])[2].value, 2)
        self.assertEqual(nimcert.solve(game, play="misere")[1].outcome, "P")
        with self.assertRaisesRegex(nimcert.InputError, "only once"):
            nimcert.solve(types.MappingProxyType({1: iter([0])}))

    def test_a_position_that_a_dict_does_not_have(self):
        for ask in nimcert.search, nimcert.move, nimcert.options:
            with self.assertRaisesRegex(nimcert.InputError, "no position 3"):
                ask(NIM_HEAP, 3)
        with self.assertRaisesRegex(networkx.NetworkXError, "3"):
            nimcert.solve(networkx.DiGraph(NIM_HEAP), 3)
        for ask in nimcert.solve, nimcert.sequence:
            with self.assertWarnsRegex(UserWarning, "no position 3, so that counts as a terminal"):
                answer = ask(NIM_HEAP, 3)
            self.assertIn("no position 3", warnings_of(answer))
        self.assertEqual(warnings_of(nimcert.solve({1: [0]}, 0)), "")

    def test_a_misspelt_statement_is_no_file_name(self):
        with self.assertRaisesRegex(nimcert.InputError, ":1:.*postion"):
            nimcert.solve("postion n\nmove (n - 1)", upto=3)


class Verdicts(Case):
    def test_all_looks_at_the_verdicts_of_a_sweep(self):
        verdicts = nimcert.sweep("octal:0.6x", limit=100).verify()
        self.assertFalse(verdicts["octal:0.60"])  # Officers is unsolved
        self.assertFalse(all(verdicts))

    def test_a_period_along_a_family_is_checked_by_the_heap(self):
        self.assertIn("counted by the heap", warnings_of(nimcert.period("kayles", for_="n in 0..", at="3 * n")))
        self.assertEqual(warnings_of(nimcert.period("kayles")), "")
        with self.assertRaisesRegex(nimcert.InputError, "not proved"):
            nimcert.period("octal:0.6", limit=2000).verify()

    def test_what_is_unknown_is_not_verified(self):
        self.assertIn("UNKNOWN", warnings_of(nimcert.solve("position n\nmove (n + 1)", upto=5, limit=50)))
        self.assertIn("up to 8 only", warnings_of(nimcert.monoid("kayles", play="misere", limit=14)))

    def test_what_the_checker_did_not_see(self):
        self.assertIn("canonical= is trusted", warnings_of(nimcert.solve(range, 3, canonical=abs)))
        with self.assertWarnsRegex(UserWarning, "ascending order, so 2 is 1; every position, also one that you give"):
            found = nimcert.search(NODE_KAYLES, {0, 1}, params={"G": networkx.path_graph([0, 2, 3])})
        self.assertIn("so 2 is 1", warnings_of(found))


class Answers(Case):
    def test_a_search_is_no_condition(self):
        with self.assertRaisesRegex(TypeError, "neither true nor false"):
            bool(nimcert.search(NIM_HEAP, 0))

    def test_a_monoid_says_how_far_it_holds(self):
        self.assertIn("for its 11 positions only", repr(nimcert.monoid("kayles", upto=10, play="misere")))
        self.assertIn("for all heaps", repr(nimcert.monoid("kayles", play="misere")))

    def test_a_row_is_not_its_answer(self):
        result = nimcert.solve({0: [], 1: []})
        self.assertEqual(len({result[position]: position for position in result}), 2)
        for other in 0, "P", result[1]:
            with self.assertWarnsRegex(UserWarning, "compare its .value"):
                self.assertFalse(result[0] == other)

    def test_a_sweep_is_told_its_choices_in_words(self):
        with self.assertRaisesRegex(TypeError, "n in 1..9"):
            nimcert.sweep(NODE_KAYLES, range(3))


if __name__ == "__main__":
    unittest.main()
