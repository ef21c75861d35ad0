"""A client of nimcert 0.1.0. The working folder holds a copy of the stored files. It needs NumPy and NetworkX."""
import collections.abc
import pathlib
import unittest
import warnings

import networkx
import nimcert

RULES = "param S = {1}\nposition n\nmove (n - k) for k in S\n"


def take_two(n):
    return range(max(n - 2, 0), n)


def nim(heaps):
    return [heaps[:i] + (k,) + heaps[i + 1:] for i, heap in enumerate(heaps) for k in range(heap)]


def ascending(heaps):
    return tuple(sorted(heaps))


class Client(unittest.TestCase):
    def certified(self, answer, kind, game_file):
        self.assertEqual(answer.verify().kind, kind)
        answer.write_game(path=game_file)
        answer.write_certificate(path=pathlib.Path("written.cert"))
        self.assertTrue(nimcert.check(game_file, "written.cert", expect=kind))

    def test_package(self):
        self.assertIsInstance(nimcert.__version__, str)
        self.assertTrue(pathlib.Path(nimcert.__file__).with_name("py.typed").exists())

    def test_result(self):
        result = nimcert.solve(take_two, 10)
        self.assertIsInstance(result, nimcert.Result)
        self.assertIsInstance(result, collections.abc.Mapping)
        self.assertEqual((result.play, result.complete, len(result)), ("normal", True, 11))
        self.assertEqual((sorted(result), sorted(result.keys())), (list(range(11)),) * 2)
        self.assertEqual({n: row.value for n, row in result.items()}, {n: n % 3 for n in range(11)})
        self.assertEqual([row.outcome for row in result.values()].count("P"), 4)
        self.assertTrue(10 in result and result.get(11) is None)
        row = result[10]
        self.assertIsInstance(row, nimcert.Row)
        self.assertEqual((row.outcome, row.value, row.move, row.remoteness), ("N", 1, 9, 7))
        self.assertIsNone(result[9].move)
        self.assertIn("<table", result._repr_html_())
        self.certified(result, "gamma", "written.game")

    def test_bouton(self):
        result = nimcert.solve(game=nim, start=(3, 4, 5), canonical=ascending, limit=1000)
        self.assertEqual((result[5, 4, 3].value, result[3, 4, 5].move), (2, (1, 4, 5)))
        advice = nimcert.solve("nim:3", starts=None).advise(2, 3)
        self.assertEqual(advice, nimcert.Advice(1, "N", (3, 2)))
        self.assertEqual(advice, nimcert.Advice(value=advice.value, outcome=advice.outcome, move=advice.move))

    def test_forms_of_a_game(self):
        self.assertEqual(nimcert.solve(take_two, starts=[4, 5], play="misere")[4].outcome, "P")
        self.assertEqual(nimcert.solve(RULES, upto=9, params={"S": [1, 2]})[8].value, 2)
        self.assertEqual(nimcert.solve({"a": ["b"]})["a"].move, "b")
        self.assertEqual(nimcert.solve(networkx.DiGraph([(1, 2), (2, 1)]))[1].outcome, "D")
        self.assertEqual(nimcert.solve(pathlib.Path("wythoff.rules"), start=(3, 5))[3, 5].outcome, "P")
        self.assertEqual(nimcert.solve("marked.game").play, "mixed")
        self.certified(nimcert.solve("marked.game", play="mixed"), "outcome-mixed", "written.game")
        self.certified(nimcert.solve("wythoff", upto=(3, 3), play="misere"), "outcome-misere", "written.rules")

    def test_load(self):
        game = nimcert.load(game="contest.txt", format="edges", first_line="header", undirected="ask", graph=None)
        self.assertIsInstance(game, nimcert.Game)
        self.assertEqual(nimcert.solve(game)["2"].value, 1)
        self.assertEqual(nimcert.solve(nimcert.load("contest.txt", first_line="arc"))["2"].outcome, "D")
        self.assertEqual(nimcert.solve(nimcert.load("path.dot", undirected="both"))["a"].outcome, "D")
        self.assertEqual(nimcert.solve(nimcert.load("path.dot", undirected="forward"))["a"].outcome, "P")
        self.assertEqual(len(nimcert.solve(nimcert.load("two.d6", graph=2))), 3)
        self.assertEqual(nimcert.solve(nimcert.load("subtraction.rules", params={"S": [2]}), upto=3)[1].value, 0)

    def test_values(self):
        value = nimcert.solve("detour.game")["start"].value
        self.assertEqual(value, nimcert.Infinite(finite_options=frozenset({0, 1})))
        self.assertEqual((value.finite_options, str(value)), ({0, 1}, "inf(0,1)"))
        self.assertIsNone(nimcert.solve("detour.game")["ring"].remoteness)
        kayles = nimcert.solve(lambda n: [nimcert.Sum(a, n - k - a) for k in (1, 2) for a in range(n - k + 1)], 5)
        self.assertEqual((kayles[5].value, kayles[5].move, kayles[5].move.parts), (4, nimcert.Sum(2, 2), (2, 2)))
        endless = nimcert.solve(lambda n: [0, n + 1] if n else [], start=1, limit=20)
        self.assertEqual((endless.complete, endless[1].outcome), (False, "N"))
        self.assertIs(endless[1].value, nimcert.UNKNOWN)
        self.assertIs(nimcert.UNKNOWN, nimcert.Unknown.UNKNOWN)
        self.assertRaises(ValueError, bool, nimcert.UNKNOWN)

    def test_arrays_and_pictures(self):
        box = nimcert.solve("wythoff", upto=(1, 2))
        self.assertEqual(box.array().tolist(), [[0, 1, 2], [1, 2, 0]])
        self.assertEqual(box.array(of="outcome").tolist(), [["P", "N", "N"], ["N", "N", "P"]])
        self.assertEqual(nimcert.solve({0: [], 1: [1]}).array("value").tolist(), [0, None])
        box.draw("graph.dot")
        box.draw(path="graph.svg", kind="graph", classes=True, near=(1, 1), radius=1)
        box.draw("values.png", "values")
        box.draw("outcomes.pdf", "outcomes")
        nimcert.solve("kayles", upto=9).draw("sequence.svg", "sequence")
        for name, sign in [("graph.dot", b"digraph"), ("graph.svg", b"<svg"), ("values.png", b"PNG"),
                           ("outcomes.pdf", b"%PDF"), ("sequence.svg", b"<svg")]:
            self.assertIn(sign, pathlib.Path(name).read_bytes())

    def test_quotient(self):
        quotient = nimcert.solve({"a": ["b", "c"], "b": [], "c": []}).quotient()
        self.assertIsInstance(quotient, nimcert.Quotient)
        self.assertEqual(dict(quotient.items()), {"a": "a", "b": "b", "c": "b"})
        self.assertEqual((len(quotient), len(quotient.keys()), set(quotient.values())), (3, 3, {"a", "b"}))
        self.assertEqual((quotient["c"], quotient.get("d"), quotient.options), ("b", None, {"a": ["b"], "b": []}))
        self.certified(quotient, "quotient", "written.game")

    def test_heaps(self):
        sequence = nimcert.sequence("dawsons-chess", 8)
        self.assertIsInstance(sequence, nimcert.Sequence)
        self.assertEqual(sequence, [0, 1, 1, 2, 0, 3, 1, 1, 0])
        self.certified(sequence, "sequence", "written.rules")
        self.assertEqual(nimcert.sequence(game=RULES, upto=3, limit=10, params={"S": {1, 2}}), [0, 1, 2, 0])
        period = nimcert.period("kayles")
        self.assertIsInstance(period, nimcert.Period)
        self.assertEqual((period.preperiod, period.period, period.proved), (71, 12, True))
        self.assertEqual(period.verify().kind, "period")
        period.write_game("written.rules")
        period.write_certificate("written.cert")
        self.assertTrue(nimcert.check("octal:0.77", "written.cert"))
        self.assertFalse(nimcert.period(game="octal:0.6", limit=200).proved)

    def test_monoid(self):
        kayles = nimcert.monoid("kayles", play="misere")
        self.assertIsInstance(kayles, nimcert.Monoid)
        self.assertEqual((kayles.order, len(kayles.elements), len(kayles.p_portion)), (40, 40, 9))
        self.assertEqual((kayles.complete, kayles.preperiod, kayles.period), (True, 71, 12))
        self.assertEqual((kayles.outcome(3, 5, 9), kayles.outcome(first=1), kayles.advise(1, 1).outcome), tuple("NPN"))
        small = nimcert.monoid(take_two, 1)
        self.assertEqual((small.generators, small.relations, small.last_settled), ({"a": 1}, [("a^2", "1")], 1))
        self.assertEqual((small.element(first=1), small.element(1, 1), small.product(x="a", y="a")), ("a", "1", "1"))
        self.assertEqual(small.value(element="a"), 1)
        self.certified(small, "monoid", "written.game")
        self.assertEqual(nimcert.monoid(game=nim, start=(2, 1), canonical=ascending, limit=100).order, 4)
        self.assertEqual(nimcert.monoid(take_two, starts=[3], sum="selective").order, 2)
        longest = nimcert.monoid(RULES, upto=3, params={"S": [1, 2]}, valuation=lambda s: min(s[-1] + 1, 5) if s else 0)
        self.assertEqual(longest.value(longest.element(1, 2)), 3)

    def test_check(self):
        verdict = nimcert.check(game="subtraction.rules", certificate="subtraction.set.cert", expect="gamma",
                                params={"S": [2, 5, 7]})
        self.assertEqual(verdict, nimcert.Verdict(status="verified", kind="gamma", report=verdict.report))
        self.assertTrue(verdict.report.endswith("s VERIFIED gamma\n"))
        for game, certificate, status in [("take-two.game", "wrong.cert", "rejected"),
                                          ("take-two.game", "cut.cert", "malformed"),
                                          ("take-two.game", "future.cert", "undecided")]:
            verdict = nimcert.check(game, certificate)
            self.assertEqual((bool(verdict), verdict.status, verdict.kind), (False, status, None))

    def test_exceptions(self):
        self.assertTrue(issubclass(nimcert.InputError, ValueError) and issubclass(nimcert.LimitError, RuntimeError))
        self.assertRaises(nimcert.InputError, nimcert.load, "missing.game")
        self.assertRaises(nimcert.InputError, lambda: nimcert.solve(take_two, 3, play="misere")[3].value)
        self.assertRaises(nimcert.LimitError, nimcert.solve(lambda n: [n + 1], 0, limit=10).quotient)
        self.assertRaises(TypeError, nimcert.solve, 7)
        self.assertRaises(KeyError, lambda: nimcert.solve(take_two, 3)[4])
        self.assertRaises(ZeroDivisionError, nimcert.solve, lambda n: [1 // n], 0)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    unittest.main()
