"""nimcert.search."""
import itertools
import signal
import unittest

import nimcert
from harness import Case, ROOT, truth
from nimcert import UNKNOWN, Sum


def kayles(n):
    return [Sum(a, n - take - a) for take in (1, 2) for a in range(n - take + 1)]


class Search(Case):
    def test_a_function_with_sums(self):
        values = [int(row["value"]) for row in truth("oeis_A002186_kayles")]
        for n in 0, 1, 27, 70:
            found = nimcert.search(kayles, n)
            self.assertEqual((found.value, found.outcome), (values[n], "N" if n else "P"))
            self.assertEqual(found.move and len({values[part] for part in found.move.parts}), 1 if n else None)
        for n in range(1, 12):
            self.assertEqual(nimcert.search(kayles, n, play="misere").outcome,
                             nimcert.solve("kayles", start=n, play="misere")[n].outcome)

    def test_a_function_is_called_only_where_it_is_needed(self):
        def options(n):
            return [0, n + 1] if n else []
        found = nimcert.search(options, 1, outcome=True)
        self.assertEqual((found.value, found.outcome, found.move, found.nodes), (UNKNOWN, "N", 0, 2))
        self.assertRaisesRegex(nimcert.InputError, "as rules", found.verify)

    def test_dicts_canonical_forms_and_errors(self):
        self.assertEqual(nimcert.search({"a": ["b", "c"], "b": ["c"]}, "a").value, 2)

        def nim(heaps):
            return [heaps[:i] + (k,) + heaps[i + 1:] for i, heap in enumerate(heaps) for k in range(heap)]
        self.assertEqual(nimcert.search(nim, (6, 3, 9), canonical=lambda heaps: tuple(sorted(heaps))).value, 6 ^ 3 ^ 9)
        self.assertRaises(ZeroDivisionError, nimcert.search, lambda n: [1 // n - 1], 1)
        self.assertRaisesRegex(nimcert.InputError, "start=", nimcert.search, nim)
        with self.assertRaises(nimcert.InputError) as caught:
            nimcert.search({"a": ["b"], "b": [(1, 2)], (1, 2): ["b"]}, "a")
        self.assertEqual(caught.exception.cause, "the game has a cycle: 'b' -> (1, 2) -> 'b'")
        self.assertIn("nimcert.solve", caught.exception.hint)

    def test_rules_and_built_in_games_are_verified(self):
        value = next(int(row["value"]) for row in truth("cram") if (row["rows"], row["cols"]) == ("4", "7"))
        for game, params in [("cram:4x7", None), (nimcert.load("cram:4x7"), None),
                             (ROOT / "examples/dominoes.rules", {"cols": 7})]:
            found = nimcert.search(game, params=params, memory=200_000)
            self.assertEqual((found.value, found.picture.count("X")), (value, 2))
            self.assertIn(f"c value {value}, outcome N", found.verify().report)
        self.assertEqual(nimcert.search("cram:1x4", 3).move, 15)
        found = nimcert.search("board {0..3}\ntake {c, c + 1} for c in board", {1, 2, 3}, play="misere")
        self.assertEqual((found.value, found.outcome, found.verify().kind), (None, "P", "search"))
        self.assertEqual(nimcert.search("kayles", 5).verify().kind, "search")

    def test_time_and_ctrl_c_stop_it(self):
        found = nimcert.search("cram:9x11", time=0.1)
        self.assertEqual((found.value, found.outcome, found.move), (UNKNOWN, UNKNOWN, UNKNOWN))
        self.assertRaises(nimcert.LimitError, found.verify)
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        for game, start in ("cram:9x11", 0), (lambda n: itertools.repeat(n - 1) if n else [], 5):
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            self.assertRaises(KeyboardInterrupt, nimcert.search, game, *([start] if start else []))


if __name__ == "__main__":
    unittest.main()
