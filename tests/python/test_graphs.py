"""Dicts, functions and NetworkX's graphs as games, and the files that we exchange with NetworkX."""
import json
import unittest

import networkx

import nimcert
from harness import Case, ROOT


def digraph(arcs):
    return networkx.from_edgelist(arcs, networkx.DiGraph)


class Strings(unittest.TestCase):
    def test_a_string_is_no_list_of_options(self):
        for options in "mid", b"mid", bytearray(b"mid"):
            for game in {"start": options}, lambda position: options if position == "start" else []:
                for ask in nimcert.solve, nimcert.search:
                    with self.assertRaisesRegex(TypeError, "the options of 'start' .* must be a list"):
                        ask(game, start="start")

    def test_a_string_is_no_list_of_starts(self):
        with self.assertRaisesRegex(TypeError, "start='start'"):
            nimcert.solve({"start": ["mid"]}, starts="start")
        self.assertEqual(list(nimcert.solve({"start": ["mid"]}, starts=["start"])), ["start", "mid"])


class NetworkX(Case):
    def test_marks(self):
        graph = digraph(["ab", "cd"])
        graph.nodes["b"]["mark"] = " N "
        result = nimcert.solve(graph)
        self.assertEqual((result.play, [result[u].outcome for u in "abcd"]), ("mixed", list("PNNP")))
        self.assertTrue(result.verify())
        self.assertEqual(nimcert.solve(graph, play="normal")["a"].outcome, "N")
        self.assertEqual(nimcert.search(graph, "a").outcome, "P")
        self.assertNotEqual(result.quotient()["b"], result.quotient()["d"])
        result.write_game(self.dir / "g.game")
        self.assertIn("b = N", self.read("g.game"))

    def test_marks_within_a_limit(self):
        graph = digraph(["ab", "cd", "de", "ef"])
        graph.nodes["b"]["mark"] = "N"
        result = nimcert.solve(graph, starts=["a", "c"], limit=1)
        self.assertEqual((result["a"].outcome, result.complete), ("P", False))

    def test_a_mark_and_a_move(self):
        graph = digraph(["ab"])
        graph.nodes["a"]["mark"] = "P"
        with self.assertRaisesRegex(nimcert.InputError, "a mark, and a move"):
            nimcert.solve(graph)

    def test_the_default_mark_of_graphml(self):
        graph = networkx.read_graphml(ROOT / "tests" / "cli" / "faults" / "default-mark.graphml")
        self.assertEqual(nimcert.solve(graph)["a"].outcome, "P")

    def test_json_both_ways(self):
        game = 'a: b "c d"\nb = N\n"c d": "c d"\n'
        data = json.loads(self.nimcert("convert", self.write("g.game", game), "--to", "json").stdout)
        self.assertEqual(data["links"], data["edges"])
        graph = networkx.node_link_graph(data)
        self.assertEqual(list(graph.edges), [("a", "b"), ("a", "c d"), ("c d", "c d")])
        for kind in networkx.DiGraph, networkx.MultiDiGraph:
            for form in networkx.node_link_data, networkx.adjacency_data:
                self.write("g.json", json.dumps(form(kind(graph))))
                self.assertEqual(self.nimcert("convert", "g.json").stdout, "nimcert 1 game\n" + game)


if __name__ == "__main__":
    unittest.main()
