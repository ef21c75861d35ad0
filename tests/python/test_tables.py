"""Rows for listed positions, graphs as parameters, and tables for pandas, for files and for a notebook."""
import json
import unittest
import warnings

import networkx

import nimcert
from harness import Case, ROOT, truth
from nimcert import UNKNOWN, Infinite, Sum

NODE_KAYLES = ROOT / "examples/node-kayles.rules"
WYTHOFF = {(int(row["a"]), int(row["b"])): int(row["value"]) for row in truth("oeis_A004481_wythoff")}


class Rows(Case):
    def test_any_iterable_of_positions(self):
        wanted = [(9, 2), (0, 0), (4, 7)]
        for keyword in "positions", "starts":
            result = nimcert.solve("wythoff", **{keyword: iter(wanted)})
            self.assertEqual([(p, row.value) for p, row in result.items()], [(p, WYTHOFF[p]) for p in wanted])
            self.assertEqual([result.array()[p] for p in wanted], [WYTHOFF[p] for p in wanted])
        result.write_certificate(self.dir / "c")
        self.assertTrue(nimcert.verify("wythoff", self.dir / "c", for_="(a, b) in [(9, 2), (4, 7)]"))
        self.assertFalse(nimcert.verify("wythoff", self.dir / "c", for_="(a, b) in [(9, 9)]"))

    def test_in_each_form_of_game(self):
        for game, positions, values in [(range, [3, 1], [3, 1]), ({"a": ["b"]}, ["b"], [0]),
                                        (ROOT / "examples/detour.game", ["inn", "gate"], [0, 1]),
                                        (ROOT / "examples/lctr.rules", [(4,), (2, 2)], [2, 0]),
                                        (NODE_KAYLES, [frozenset({0, 1, 2}), frozenset()], [2, 0])]:
            result = nimcert.solve(game, positions=positions)
            self.assertEqual((list(result), result.table()["value"]), (positions, values))
            self.assertTrue(result.verify())

    def test_only_the_listed_rows_count(self):
        def endless(n):
            return [n + 1] if n > 0 else []
        self.assertTrue(nimcert.solve(endless, positions=[0], limit=5).complete)
        self.assertFalse(nimcert.solve(endless, positions=[0, 1], limit=5).complete)

    def test_bad_lists(self):
        for game, positions, cause in [(ROOT / "examples/chomp2.rules", [(1, 2)], "1,2 is not a position"),
                                       (ROOT / "examples/detour.game", ["nowhere"], "no position 'nowhere'"),
                                       ({"a": ["b"]}, ["c"], "no position 'c'"), ("kayles", [], "empty"),
                                       ("kayles", [Sum(1, 2)], "is a sum")]:
            self.assertRaisesRegex(nimcert.InputError, cause, nimcert.solve, game, positions=positions)
        self.assertRaisesRegex(nimcert.InputError, "upto=", nimcert.solve, "kayles", positions=[1], upto=3)
        many = nimcert.solve("subtraction:1", positions=range(20_000))
        self.assertRaisesRegex(nimcert.LimitError, "for_=", many.verify)
        with self.assertWarnsRegex(UserWarning, "2 of the choices"):
            nimcert.solve(ROOT / "examples/chomp2.rules", for_="a in 0..1, b in 0..1")


class Graphs(Case):
    def test_the_petersen_graph(self):
        graph = networkx.petersen_graph()
        found = nimcert.search(NODE_KAYLES, params={"G": graph})
        self.assertEqual(found.value, int(truth("oeis_A316533_node_kayles_petersen")[0]["value"]))
        vertex, = found.taken
        self.assertEqual(found.move, set(graph) - {vertex, *graph[vertex]})
        graph.clear()
        self.assertIn("G=[{1,4,5},", found.verify().report)

    def test_nodes_with_names(self):
        with self.assertWarnsRegex(UserWarning, "so 'left' is 0") as caught:
            found = nimcert.search(NODE_KAYLES, params={"G": networkx.path_graph(["left", "middle", "right"])})
        self.assertEqual((found.taken, found.taken_nodes, caught.filename), ({1}, {"middle"}, __file__))
        found = nimcert.search(NODE_KAYLES, params={"G": networkx.path_graph([2, 0, 1])})
        self.assertEqual(found.taken, {0})

    def test_a_digraph_gives_successors(self):
        rules = "param G = path(2)\nposition v\nmove (w) for w in G[v]"
        graph = networkx.from_edgelist([(0, 1), (1, 2), (0, 2)], networkx.DiGraph)
        result = nimcert.solve(rules, upto=2, params={"G": graph})
        self.assertEqual((result.table()["value"], bool(result.verify())), ([2, 1, 0], True))

    def test_a_graph_too_long_for_a_command_line(self):
        verdict = nimcert.search(NODE_KAYLES, params={"G": networkx.complete_graph(220)}).verify()
        self.assertIn("c value 1, outcome N", verdict.report)
        self.assertIn("<edges of G>", verdict.sha256)


class Tables(Case):
    def test_pandas(self):
        frame = nimcert.solve("wythoff", upto=(6, 6)).to_pandas()
        self.assertEqual((list(frame), str(frame["value"].dtype)), (["a", "b", "outcome", "value", "move"], "int64"))
        self.assertEqual(frame.pivot(index="a", columns="b", values="value").values.tolist(),
                         [[WYTHOFF[a, b] for b in range(7)] for a in range(7)])
        self.assertEqual(nimcert.solve({(1, 2): [(3, 4)]}).to_pandas()["position"].tolist(), [(1, 2), (3, 4)])
        self.assertEqual(nimcert.sequence("nim", for_="n in 2..3").to_pandas().values.tolist(), [[2, 2], [3, 3]])

    def test_an_unknown_is_no_number_anywhere(self):
        result = nimcert.solve(lambda n: [0, n + 1] if n else [], positions=[0, 1], limit=5)
        column = result.to_pandas()["value"]
        self.assertEqual((column.tolist(), column.isna().any()), ([0, UNKNOWN], False))
        self.assertRaises(TypeError, column.sum)
        table = result.table("value")
        self.assertEqual(table.to_text("csv"), "position,value\n0,0\n1,?\n")
        self.assertEqual(json.loads(table.to_text("json"))["status"], "partial")
        self.assertRaisesRegex(nimcert.InputError, "numbers only", table.to_text, "bfile")
        self.assertRegex(result._repr_html_(), r"not known.*<td>\?</td>")

    def test_further_columns(self):
        table = nimcert.solve(range, 2).table("remoteness", "rank", "birthday", "class")
        self.assertCountEqual([row[:4] for row in table.rows], [(0, 0, 0, 0), (1, 1, 1, 1), (2, 1, 2, 2)])
        self.assertEqual(len(set(table["class"])), 3)
        self.assertRaisesRegex(nimcert.InputError, "the columns are", nimcert.solve(range, 2).table, "nimber")
        self.assertRaisesRegex(KeyError, "remoteness", table.__getitem__, "value")

    def test_grids_and_files(self):
        grid = nimcert.solve("wythoff", upto=(1, 2)).table().grid("value")
        grid.write(self.dir / "t.md")
        self.assertEqual(self.read("t.md").splitlines()[2:], ["| 0 | 0 | 1 | 2 |", "| 1 | 1 | 2 | 0 |"])
        self.assertRaisesRegex(nimcert.InputError, "two coordinates", nimcert.solve(range, 2).table().grid, "value")
        cells = nimcert.Table(["x"], [["?"], [UNKNOWN], ["-"], [None], ["=1+1"], [Infinite(frozenset({1}))]])
        self.assertEqual(cells.to_text("csv").split(), ["x", r"\x3f", "?", r"\x2d", "-", "'=1+1", "inf(1)"])
        self.assertIn(r"$\infty(1)$", cells.to_text("latex"))
        self.assertRaisesRegex(FileNotFoundError, "no/t.csv", grid.write, self.dir / "no/t.csv")

    def test_a_notebook_gets_text_and_no_markup(self):
        game = {"<script>": ["b", "c"], "b": [], "c": []}
        result = nimcert.solve(game)
        for answer in (result.table(), result.quotient(), nimcert.congruences(game), nimcert.find_map(game, game),
                       nimcert.compare(game, game), nimcert.monoid(game), nimcert.search({"a": ["<script>"]}, "a"),
                       nimcert.verify(game, self.dir / "<script>")):
            self.assertIn("&lt;script&gt;", answer._repr_html_())
            self.assertNotIn("<script>", answer._repr_html_())

    def test_pictures(self):
        self.assertIn("data:image/png", nimcert.sequence("kayles", 50)._repr_html_())
        self.assertIn(b"PNG", nimcert.draw(lambda p: [], kind="outcomes", upto=(2, 2))._repr_png_())
        nimcert.draw("wythoff", self.dir / "ours.png", upto=(9, 9))
        nimcert.draw_phases("poisson").write(self.dir / "phases.svg")
        self.nimcert("draw", "wythoff", "--upto", "9,9", "-o", "theirs.png")
        self.assertEqual((self.dir / "ours.png").read_bytes(), (self.dir / "theirs.png").read_bytes())
        self.assertIn("<svg", self.read("phases.svg"))
        self.assertRaisesRegex(nimcert.InputError, "graph", nimcert.draw, "nim:2", kind="lattice", classes=True)

    def test_a_partial_verdict_says_so(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            verdict = nimcert.solve("epstein", upto=20, limit=100).verify()
        self.assertEqual(verdict.kind, "partial-gamma")
        self.assertIn("ONLY WHERE", verdict._repr_html_())


if __name__ == "__main__":
    unittest.main()
