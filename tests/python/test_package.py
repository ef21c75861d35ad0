"""import nimcert."""
import doctest
import json
import os
import pickle
import random
import signal
import threading
import time
import unittest
import warnings

import networkx
import nimcert
import numpy
from harness import BIN, Case, ROOT, truth
from nimcert import UNKNOWN, Infinite, Sum


def wythoff(position):
    a, b = position
    for k in range(1, max(a, b) + 1):
        yield from (p for p in [(a - k, b), (a, b - k), (a - k, b - k)] if min(p) >= 0)


def kayles(n):
    return [Sum(a, n - take - a) for take in (1, 2) for a in range(n - take + 1)]


LOOP = {"a": ["a", "b"], "b": ["c"]}


class Package(Case):
    def test_a_function_and_the_rules_give_the_published_box(self):
        for game in (wythoff, "wythoff", ROOT / "examples/wythoff.rules",
                     (ROOT / "examples/wythoff.rules").read_text()):
            result = nimcert.solve(game, upto=(15, 15))
            array = result.array()
            self.assertIs(type(array), numpy.ndarray)
            for row in truth("oeis_A004481_wythoff"):
                position, value = (int(row["a"]), int(row["b"])), int(row["value"])
                self.assertEqual((array[position], result[position].value), (value, value))
            self.assertEqual((result[2, 5].move, result[1, 2].move, result[1, 2].outcome), ((2, 1), None, "P"))
            self.assertEqual(result.verify().kind, "gamma")

    def test_a_dict_and_a_digraph_with_a_cycle(self):
        for game in (LOOP, networkx.DiGraph(LOOP)):
            result = nimcert.solve(game)
            self.assertEqual({position: row.value for position, row in result.items()},
                             {"a": Infinite({1}), "b": 1, "c": 0})
            self.assertEqual((result["a"].outcome, result["a"].move, result["a"].remoteness), ("D", "a", None))
            self.assertEqual(result.advise("a", "b").move, ("a", "b"))
            self.assertEqual(nimcert.solve(game, play="misere").verify().kind, "outcome-misere")
        self.assertRaisesRegex(nimcert.InputError, "undirected", nimcert.solve, networkx.Graph(LOOP))

    def test_options_that_are_sums(self):
        values = [int(row["value"]) for row in truth("oeis_A002186_kayles")]
        self.assertEqual(nimcert.sequence(kayles, len(values) - 1), values)
        mixed = nimcert.solve(lambda n: [n - 1] * (n == 1) + [n - 1, n - 2, Sum(1, n - 2)] * (n > 1), starts=[1, 0, 2])
        self.assertEqual((mixed[2].value, mixed[2].move), (2, 0))
        self.assertEqual(nimcert.solve(kayles, 3)[3].move, Sum(1, 1))
        self.assertRaisesRegex(nimcert.InputError, "sums", nimcert.solve(kayles, 3).verify)

    def test_rules_with_lists_and_sets(self):
        counts = {row["n"]: int(row["count"]) for row in truth("oeis_A373457_lctr")}
        result = nimcert.solve(ROOT / "examples/lctr.rules", for_="p in partitions(12)")
        self.assertEqual(sum(row.outcome == "P" for row in result.values()), counts["12"])
        self.assertEqual(result.choices()[1], ({"p": (11, 1)}, (11, 1)))
        self.assertEqual(result[[11, 1]].value, result[11, 1].value)
        self.assertTrue(result.verify())
        mixed = nimcert.solve("position n, s: set\nmove (n + 1, s - {x}) for x in s", (0, {(1, 2)}))
        self.assertEqual(mixed[0, frozenset({(1, 2)})].move, (1, frozenset()))

        networkx.write_graphml(networkx.grid_2d_graph(3, 5), self.dir / "grid.graphml")
        value = next(int(row["value"]) for row in truth("oeis_A316632_node_kayles_3xn") if row["n"] == "5")
        lists = [set(others) for _, others in sorted(
            networkx.convert_node_labels_to_integers(networkx.grid_2d_graph(3, 5)).adjacency())]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for graph in "grid(3, 5)", lists, self.dir / "grid.graphml":
                board = nimcert.solve((ROOT / "examples/node-kayles.rules").read_text(), params={"G": graph})
                self.assertEqual(board[set(range(15))].value, value)
                self.assertTrue(board.verify())
        self.assertEqual(nimcert.monoid(ROOT / "examples/notakto.rules", play="misere").advise(set()).outcome, "N")
        self.assertWarnsRegex(UserWarning, "exclusive or", nimcert.solve, "position n\nmove (0) if n > n^2", 1)

    def test_families_and_sums_written_out(self):
        kayles = [int(row["value"]) for row in truth("oeis_A002186_kayles")]
        values = nimcert.sequence("kayles", for_="n in 1..9", at="3 * n")
        self.assertEqual(values, kayles[3:28:3])
        self.assertTrue(values.verify())
        period = nimcert.period("kayles", for_="n in 0..", at="3 * n", limit=100)
        self.assertEqual((period.period, period.proved), (4, True))
        misere = nimcert.solve("grundy", 4, play="misere")
        self.assertEqual({position: row.outcome for position, row in misere.items()},
                         {4: "N", Sum(1, 3): "P", Sum(1, 1, 2): "N"})
        self.assertEqual(misere[4].move, Sum(1, 3))
        self.assertTrue(misere.verify())
        halves = nimcert.solve(lambda n: [Sum(k, n - k) for k in range(1, n)], 3, play="misere")
        self.assertEqual(halves[3].outcome, "N")

    def test_a_limit_gives_unknowns(self):
        result = nimcert.solve(lambda n: [0, n + 1] if n else [], start=1, limit=50)
        self.assertEqual((result.complete, result[1].outcome, result[1].move), (False, "N", 0))
        self.assertIs(result[1].value, UNKNOWN)
        self.assertRaises(ValueError, bool, result[1].value)
        self.assertEqual(result.array().count(), 1)
        self.assertRaises(nimcert.LimitError, result.verify)

    def test_long_play_needs_no_recursion_and_one_call_a_position(self):
        calls = []
        result = nimcert.solve(lambda n: calls.append(n) or ([n - 1] if n else []), start=100_000)
        self.assertEqual((result[99_999].value, result[100_000].remoteness, len(calls)), (1, 100_000, 100_001))

    def test_the_users_exception_comes_through(self):
        error = KeyError("mine")

        def fail(_):
            raise error
        for call in (lambda: nimcert.solve(fail, start=0), lambda: nimcert.monoid("kayles", upto=3, valuation=fail)):
            with self.assertRaises(KeyError) as caught:
                call()
            self.assertIs(caught.exception, error)
        self.assertRaisesRegex(TypeError, "unhashable", nimcert.solve, lambda _: [[1]], start=0)
        self.assertRaisesRegex(TypeError, "are None", nimcert.solve, lambda _: None, start=0)

    def test_ctrl_c_from_a_thread_that_runs_beside_native_work(self):
        dice = random.Random(1)
        dense = {u: dice.sample(range(150), 3) for u in range(150)}  # Graphviz needs minutes
        for endless in (lambda: nimcert.solve("wythoff", upto=(9000, 9000)),
                        lambda: nimcert.solve(dense).draw(self.dir / "dense.png"),
                        lambda: nimcert.sequence("grundy", 10 ** 8),
                        lambda: nimcert.monoid("octal:4.7", play="misere", limit=16000)):
            thread = threading.Thread(target=lambda: (time.sleep(0.3), os.kill(os.getpid(), signal.SIGINT)))
            with self.assertRaises(KeyboardInterrupt):
                thread.start()
                endless()
            thread.join()

    def test_ctrl_c_reaches_the_kernel_and_leaves_the_result_whole(self):
        class Alarm(Exception):
            pass

        def ring(*_):
            raise Alarm

        # The first remoteness needs the whole graph written out, and solved by the kernel.
        result = nimcert.solve("wythoff", upto=(300, 300))
        row = result[3, 5]
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, ring))
        with self.assertRaises(Alarm):
            signal.setitimer(signal.ITIMER_REAL, 0.01)
            row.remoteness
            time.sleep(10)
        self.assertEqual(row.remoteness, 4)

    def test_a_hint_names_keywords_and_no_flag(self):
        def file(name, text):
            return self.dir / self.write(name, text)
        endless = "position n\nmove (n + 1)"
        for call, hint in [
                (lambda: nimcert.solve(file("g.txt", "3 2\n1 2\n2 3\n")), 'load(..., first_line="arc")'),
                (lambda: nimcert.solve(file("g.txt", "1 2 3\n2 3 4\n")), 'load(..., format="adjacency")'),
                (lambda: nimcert.solve(file("g.game", "a b\n")), "load(..., format=)"),
                (lambda: nimcert.solve(file("g.dot", "graph { a -- b }")), 'load(..., undirected="both")'),
                (lambda: nimcert.solve(file("g.d6", "&AO\n&AG\n")), "load(..., graph=)"),
                (lambda: nimcert.solve("wythoff"), "upto=(10, 10) or start=(10, 10)"),
                (lambda: nimcert.solve("wythoff", (1, 1), upto=(1, 1)), "start= or upto="),
                (lambda: nimcert.solve("kayles", 3, params={"S": ""}), 'params={"S": [2, 5, 7]}'),
                (lambda: nimcert.solve("kayles", 3, params={"S": 1}), "params="),
                (lambda: nimcert.solve(LOOP, play="misere")["a"].value, 'play="normal"'),
                (lambda: nimcert.solve(endless, 0, limit=5).quotient(), "limit="),
                (lambda: nimcert.solve("wythoff", (40, 40)).draw(self.dir / "g.svg"), "near="),
                (lambda: nimcert.monoid("maze:2x2"), 'play="normal" or play="misere"'),
                (lambda: nimcert.sequence("wythoff", 3), "nimcert.solve")]:
            with self.assertRaises((nimcert.InputError, nimcert.LimitError)) as caught:
                call()
            error = caught.exception
            self.assertIn(hint, error.hint)
            self.assertEqual(str(error), f"{error.cause}; {error.hint}")
            self.assertNotIn("--", str(error))

    def test_errors_survive_pickling(self):
        with self.assertRaises(nimcert.InputError) as caught:
            nimcert.solve("wythoff")
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((type(copy), copy.cause), (nimcert.InputError, "wythoff has no start"))
        self.assertIs(type(pickle.loads(b"cnimcert._native\nLimitError\n(Va\ntR.")), nimcert.LimitError)

    def test_positions_that_print_alike_stay_distinct(self):
        result = nimcert.solve({1: ["1"], "1": ["1~1"], "1~1": ["a\nb", "\ud800"], None: []})
        result.write_game(self.dir / "g.game")
        result.write_certificate(self.dir / "c")
        verdict = nimcert.check(self.dir / "g.game", self.dir / "c", expect="gamma")
        self.assertTrue(verdict)
        self.assertIn("positions 6, arcs 4", verdict.report)
        self.write("c", self.read("c").replace("\n1 1 ", "\n1 2 "))
        self.assertEqual(nimcert.check(self.dir / "g.game", self.dir / "c").status, "rejected")

    def test_a_canonical_form(self):
        result = nimcert.solve(wythoff, (5, 3), canonical=lambda p: tuple(sorted(p)))
        self.assertEqual((result[5, 3].outcome, len(result)), ("P", 18))

    def test_quotients_periods_and_monoids(self):
        quotient = nimcert.solve({"a": ["b", "c"], "b": "", "c": ""}).quotient()
        self.assertEqual((quotient["c"], quotient.options), ("b", {"a": ["b"], "b": []}))
        period = nimcert.period("kayles")
        self.assertEqual((period.preperiod, period.period, period.proved), (71, 12, True))
        self.assertFalse(nimcert.period("kayles", limit=160).proved)
        monoid = nimcert.monoid("kayles", play="misere")
        self.assertEqual((monoid.order, len(monoid.p_portion), monoid.element(12 * 10 ** 9 + 83)),
                         (40, 9, monoid.element(83)))
        self.assertEqual(nimcert.monoid(kayles, upto=12, play="misere").order, 24)
        nim = nimcert.monoid(range, start=2, play="misere")
        self.assertEqual((nim.order, nim.outcome(2, 2), nim.outcome(1, 1), nim.advise(2, 1).move),
                         (6, "P", "N", (2, 0)))
        results = [quotient, period, monoid, nim, nimcert.sequence("grundy", 99),
                   nimcert.solve("wythoff", (3, 3)).quotient(),
                   nimcert.sequence(ROOT / "examples/subtraction.rules", 20, params={"S": [2, 5]})]
        self.assertEqual([result.verify().kind for result in results],
                         ["quotient", "period", "monoid", "monoid", "sequence", "quotient", "gamma"])

    def test_a_notebook_gets_a_table_and_a_picture(self):
        for result in (nimcert.solve({"<script>": ["b"]}), nimcert.solve(wythoff, upto=(9, 9))):
            self.assertRegex(result._repr_html_(), "<table>.*<td>N</td>.*data:image/png")
            self.assertNotIn("<script>", result._repr_html_())

    def test_networkx_reads_what_we_write_and_we_read_what_it_writes(self):
        graph = networkx.gnp_random_graph(30, 0.08, seed=1, directed=True)
        graph.add_edge(3, 3)
        graph = networkx.relabel_nodes(graph, lambda n: f"v{n}")
        graph.add_node("alone")
        expected = {position: row.value for position, row in nimcert.solve(graph).items()}
        networkx.write_graphml(graph, self.dir / "n.graphml")
        networkx.write_adjlist(graph, self.dir / "n.adjlist")
        self.write("link.json", json.dumps(networkx.node_link_data(graph)))
        self.write("rows.json", json.dumps(networkx.adjacency_data(graph)))
        for name in ("n.graphml", "n.adjlist", "link.json", "rows.json"):
            self.assertEqual({p: row.value for p, row in nimcert.solve(self.dir / name).items()}, expected, name)
        for name in ("o.graphml", "o.json"):
            self.call(BIN / "nimcert", "convert", "n.adjlist", "-o", name)
        for copy in (networkx.read_graphml(self.dir / "o.graphml"),
                     networkx.node_link_graph(json.loads(self.read("o.json")))):
            self.assertEqual((set(copy), set(copy.edges), copy.is_directed()), (set(graph), set(graph.edges), True))

    def test_broken_dot_does_not_spoil_the_next_file(self):
        for text in ("digraph {a} /* x", 'digraph {a -> "b', "digraph {a [label=<<b"):
            self.assertRaises(nimcert.InputError, nimcert.load, self.dir / self.write("g.dot", text))
            self.assertEqual(list(nimcert.solve(self.dir / self.write("g.dot", "digraph {x -> y}"))), ["x", "y"])

    def test_a_stream_is_written_to(self):
        with open(self.dir / self.write("log", "earlier\n"), "a") as log:
            nimcert.solve({"a": []}).write_certificate(f"/dev/fd/{log.fileno()}")
            log.write("later\n")
        self.assertRegex(self.read("log"), r"(?s)\Aearlier\nnimcert 1 gamma 1\n.*end\nlater\n\Z")

    def test_the_manual(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.dir)
        outcomes = [doctest.testmod(nimcert)]
        for page in (ROOT / "README.md", ROOT / "docs/python.md", ROOT / "docs/python-reference.md"):
            text = page.read_text().replace("```", "\n")
            test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
            outcomes.append(doctest.DocTestRunner().run(test))
        for failed, attempted in outcomes:
            self.assertEqual((failed, attempted > 0), (0, True))


if __name__ == "__main__":
    unittest.main()
