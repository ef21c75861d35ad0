"""The reader's questions and warnings, in Python's words."""
import contextlib
import io
import unittest

import networkx
import nimcert
from harness import Case, ROOT

FAULTS = ROOT / "tests" / "cli" / "faults"


class Reading(Case):
    def test_comments(self):
        with self.assertRaisesRegex(nimcert.InputError, 'comments="none"'):
            nimcert.solve(FAULTS / "boards.csv")
        self.assertEqual(nimcert.solve(nimcert.load(FAULTS / "boards.csv", comments="none"))["#.."].value, 1)
        with self.assertWarnsRegex(UserWarning, 'looks like an arc.*comments="none"'):
            nimcert.solve(self.dir / self.write("g.csv", "from,to\na,b\n#b,c\n"))

    def test_warnings(self):
        with self.assertWarnsRegex(UserWarning, "glued"):
            nimcert.solve(FAULTS / "glued-comment.game")
        with contextlib.chdir(FAULTS / "shadow"):
            for question in (lambda: nimcert.solve("grundy", 3), lambda: nimcert.search("grundy", 3),
                             lambda: nimcert.sequence("grundy", 3)):
                with self.assertWarnsRegex(UserWarning, "hides the built-in game"):
                    question()

    def test_a_multiline_adjacency_list(self):
        graph = networkx.relabel_nodes(networkx.gn_graph(30, seed=1), lambda n: f"({n}, 0)")
        networkx.set_edge_attributes(graph, 0.5, "weight")
        for delimiter in " ,\t":
            file = io.BytesIO()
            networkx.write_multiline_adjlist(graph, file, delimiter=delimiter)
            with self.assertWarnsRegex(UserWarning, "multiline"):
                read = nimcert.solve(self.dir / self.write("g.adjlist", file.getvalue().decode()))
            for node in graph:
                self.assertEqual(read[node].remoteness, networkx.shortest_path_length(graph, node, "(0, 0)"))


if __name__ == "__main__":
    unittest.main()
