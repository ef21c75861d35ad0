"""Our DOT and digraph6, against the programs of Graphviz and nauty."""
import json
import random
import unittest

from harness import Case

AWKWARD_DOT = [
    "digraph { a -> b -> c -> a; d }",
    "strict digraph { a -> a; a -> b; a -> b }",
    "digraph { {a b} -> {c d} -> e; subgraph s { f -> g } -> subgraph { h; subgraph { i } } }",
    "digraph { subgraph s { a } subgraph s { b } c -> subgraph s {} }",
    'digraph { a:p:ne -> b:sw; "a:p" -> "a" }',
    'digraph { "a" + "b" -> ab; "c\\\nd" -> cd; "e\\"f" -> "g\\\\" -> "\\n" }',
    'DiGraph "x y" { NODE [shape=box] Edge [color=red] rankdir=LR "node" -> "edge" -> "->" }',
    'digraph { 1 -> 1.0 -> "1" -> 01 -> -1 -> .5 -> -.5 }',
    "/* x -> y */ digraph { // z -> w\n# 1 file\n a -> b [label=\"c -> d\", w=1; v=2][u=3] }",
    'digraph { <x> -> "y"; é -> "e\u0301" -> "😀" -> " " -> "" }',
    "digraph {\r\n a, b -> c, d\r\n}\r\n",
    "digraph { a -> b [style=invis]; b -> c [dir=back]; a -> b [key=1]; a -> b [key=2] }",
]
LIST_GRAPH = 'N { printf("%s\\n", $.name) } E { printf("%s\\t%s\\n", $.tail.name, $.head.name) }'


def random_dot(dice):
    def end(depth):
        if depth < 2 and dice.random() < 0.3:
            return dice.choice(["", "subgraph ", f"subgraph s{dice.randrange(3)} "]) + "{" + statements(depth + 1) + "}"
        name = dice.choice(["a", "b", "_c", "1", "2.5", "é", "Z9"])
        return dice.choice([name, f'"{name}"', f'"{name} x"', f"{name}:n"])

    def statements(depth):
        return dice.choice([" ", "; ", "\n"]).join(" -> ".join(end(depth) for _ in range(dice.randint(1, 3)))
                                                   for _ in range(dice.randint(1, 4)))

    return dice.choice(["", "strict "]) + "digraph { " + statements(0) + " }"


class Tools(Case):
    def ours(self, name, *flags):
        data = json.loads(self.nimcert("convert", name, "--to", "json", *flags).stdout)
        return [node["id"] for node in data["nodes"]], {(arc["source"], arc["target"]) for arc in data["links"]}

    def of_graphviz(self, name):
        lines = [line.split("\t") for line in self.call("gvpr", LIST_GRAPH, name).stdout.split("\n")[:-1]]
        return [line[0] for line in lines if len(line) == 1], {tuple(line) for line in lines if len(line) == 2}

    def of_nauty(self, name):
        """Each graph of the file."""
        words = iter(self.call("nauty-listg", "-e", "-q", name).stdout.split())
        return [([str(u) for u in range(int(size))], {(next(words), next(words)) for _ in range(int(next(words)))})
                for size in words]

    def test_dot_is_read_as_graphviz_reads_it(self):
        dice = random.Random(1)
        for text in AWKWARD_DOT + [random_dot(dice) for _ in range(60)]:
            self.write("g.dot", text)
            self.assertEqual(self.ours("g.dot"), self.of_graphviz("g.dot"), text)

    def test_graphviz_reads_our_dot(self):
        names = ["a b", 'q"q', "node", "->", "1.0", "01", "<b>", "{", "#", "//", "é", "x\\y", "x\\\\", "&amp;", ""]
        self.write("g.json", json.dumps({name: [names[i - 1], name] for i, name in enumerate(names)}))
        self.nimcert("convert", "g.json", "-o", "g.dot")
        self.assertEqual(self.of_graphviz("g.dot"), self.ours("g.json"))

    def test_digraph6_is_read_and_written_as_by_nauty(self):
        for size in (1, 2, 3, 5, 6, 7, 61, 62, 63, 64, 65, 200):
            self.call("nauty-genrang", "-z", "-l1", "-P1/3", f"-S{size}", size, 2, "g.d6")
            graphs = self.of_nauty("g.d6")
            self.assertEqual(len(graphs), 2)
            for number, (line, graph) in enumerate(zip(self.read("g.d6").splitlines(), graphs), 1):
                self.assertEqual(self.ours("g.d6", "--graph", number), graph)
                self.assertEqual(self.nimcert("convert", "g.d6", "--graph", number, "--to", "digraph6").stdout,
                                 line + "\n")

    def test_every_digraph_on_three_vertices(self):
        self.call("nauty-geng", 3, "g.g6")
        self.call("nauty-directg", "g.g6", "plain.d6")
        self.call("nauty-copyg", "-z", "-h", "plain.d6", "g.d6")
        self.assertTrue(self.read("g.d6").startswith(">>digraph6<<"))
        self.assertEqual([self.ours("g.d6", "--graph", number) for number in range(1, 17)], self.of_nauty("g.d6"))

    def test_nauty_reads_our_digraph6(self):
        dice = random.Random(1)
        for size in (62, 63, 4095, 4096):
            self.write("g.json", json.dumps({u: dice.sample(range(size), 2) for u in range(size)}))
            self.nimcert("convert", "g.json", "-o", "g.d6")
            self.assertTrue(self.of_nauty("g.d6") == [self.ours("g.json")], size)


if __name__ == "__main__":
    unittest.main()
