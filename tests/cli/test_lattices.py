"""The laws of a lattice of congruences, and the census of lattices, against their definitions."""
import collections
import itertools
import random
import unittest

from harness import Case, truth

LAWS = ["distributive", "modular", "upper_semimodular", "lower_semimodular"]


def partitions(size):
    """Each as the class of every position."""
    found = [()]
    for _ in range(size):
        found = [(*classes, c) for classes in found for c in range(max(classes, default=-1) + 2)]
    return found


def joined_pairs(classes):
    return frozenset((u, v) for u, v in itertools.combinations(range(len(classes)), 2) if classes[u] == classes[v])


class Lattice:
    """The congruences of a graph, which is a list of option sets. Each is the set of the pairs that it joins."""

    def __init__(self, graph):
        self.elements = sorted((joined_pairs(classes) for classes in partitions(len(graph))
                                if all({classes[w] for w in graph[u]} == {classes[w] for w in graph[v]}
                                       for u, v in joined_pairs(classes))), key=len)
        pairs = list(itertools.product(self.elements, repeat=2))
        self.join = {(a, b): next(x for x in self.elements if a | b <= x) for a, b in pairs}
        self.meet = {(a, b): next(x for x in reversed(self.elements) if x <= a & b) for a, b in pairs}
        self.covers = {(a, b) for a, b in pairs if b < a and not any(b < x < a for x in self.elements)}

    def laws(self):
        join, meet, covers = self.join, self.meet, self.covers
        triples = list(itertools.product(self.elements, repeat=3))
        return (all(meet[a, join[b, c]] == join[meet[a, b], meet[a, c]] for a, b, c in triples),
                all(join[a, meet[b, c]] == meet[join[a, b], c] for a, b, c in triples if a <= c),
                all((join[a, b], b) in covers for a, b in join if (a, meet[a, b]) in covers),
                all((a, meet[a, b]) in covers for a, b in join if (join[a, b], b) in covers))

    def isomorphic_to(self, other):
        def extends(image):
            if len(image) == len(self.elements):
                return True
            a = self.elements[len(image)]
            return any(extends([*image, x]) for x in other.elements
                       if all((b <= a, a <= b) == (y <= x, x <= y) for b, y in zip(self.elements, image)))
        return (len(self.elements), len(self.covers)) == (len(other.elements), len(other.covers)) and extends([])


def rulegraphs(size):
    """One for each isomorphism class."""
    possible = [(u, v) for u in range(size) for v in range(u)]
    seen = set()
    for chosen in itertools.product((False, True), repeat=len(possible)):
        arcs = frozenset(itertools.compress(possible, chosen))
        if arcs not in seen:
            seen.update(frozenset((name[u], name[v]) for u, v in arcs) for name in itertools.permutations(range(size)))
            yield [{v for v in range(size) if (u, v) in arcs} for u in range(size)]


def from_digraph6(text):
    size = ord(text[1]) - 63
    bits = "".join(f"{ord(letter) - 63:06b}" for letter in text[2:])
    return [{v for v in range(size) if bits[u * size + v] == "1"} for u in range(size)]


def congruence_in(row):
    classes = [] if row["congruence"] == "diagonal" else row["congruence"].split("|")
    return frozenset(pair for some in classes for pair in itertools.combinations(sorted(map(int, some.split(","))), 2))


class Laws(Case):
    def examine(self, graph):
        text = "".join(f"{u}: {' '.join(map(str, options))}\n" for u, options in enumerate(graph))
        result = self.json("congruences", self.write("g.game", text))
        lattice = Lattice(graph)
        laws = lattice.laws()
        self.assertEqual(tuple(result[law] for law in LAWS), laws, text)
        self.assertEqual(set(result["witnesses"]), {law for law in LAWS if not result[law]})
        named = [congruence_in(row) for row in result["rows"]]
        for law, witness in result["witnesses"].items():
            bottom, a, b, c, top = five = [named[i] for i in (witness["bottom"], *witness["middle"], witness["top"])]
            self.assertEqual(len(set(five)), 5)
            apart = [(a, c), (b, c)]
            if witness["shape"] == "diamond":
                self.assertEqual(law, "distributive")
                apart.append((a, b))
            else:
                self.assertLess(a, b)
            self.assertEqual({(lattice.meet[pair], lattice.join[pair]) for pair in apart}, {(bottom, top)}, text)
            covers = {"upper_semimodular": {(a, bottom), (c, bottom)}, "lower_semimodular": {(top, b), (top, c)}}
            self.assertLessEqual(covers.get(law, set()), lattice.covers, text)
        return laws

    def test_small_rulegraphs(self):
        found = {self.examine(graph) for size in range(1, 6) for graph in rulegraphs(size)}
        self.assertEqual(len(found), 3)

    def test_games_with_cycles(self):
        dice = random.Random(1)
        graphs = [[set(dice.choices(range(5), k=dice.choice((1, 1, 2, 3)))) for _ in range(5)] for _ in range(300)]
        found = {self.examine(graph) for graph in graphs}
        self.assertIn((False, False, False, False), found)

    def test_a_large_lattice(self):
        """The partitions of nine terminals."""
        game = self.write("g.game", "".join(f"{u}:\n" for u in range(9)))
        result = self.json("congruences", game, "--max", 30000, "--quiet")
        self.assertEqual([result[law] for law in LAWS], [False, False, True, False])


class Census(Case):
    def census(self, size):
        return self.json("count", "--positions", size, "--lattices")

    def test_against_brute_force(self):
        for size in range(1, 6):
            result = self.census(size)
            examples = [Lattice(from_digraph6(row["example"])) for row in result["rows"]]
            counts = collections.Counter()
            for graph in rulegraphs(size):
                lattice = Lattice(graph)
                [index] = [i for i, example in enumerate(examples) if lattice.isomorphic_to(example)]
                counts[index, "rulegraphs"] += 1
                counts[index, "gamegraphs"] += len(set().union(*graph)) == size - 1
            for i, (row, lattice) in enumerate(zip(result["rows"], examples)):
                self.assertEqual((row["size"], row["rulegraphs"], row["gamegraphs"]),
                                 (len(lattice.elements), counts[i, "rulegraphs"], counts[i, "gamegraphs"]))
                self.assertEqual(tuple(row[law] == "yes" for law in LAWS), lattice.laws())
            for law in LAWS:
                obeying = [row["rulegraphs"] for row in result["rows"] if row[law] == "yes"]
                self.assertEqual((result[law]["lattices"], result[law]["rulegraphs"]), (len(obeying), sum(obeying)))

    def test_against_nauty_and_the_published_simple_graphs(self):
        for row in truth("simple_rulegraphs_gamegraphs")[:7]:
            result = self.census(row["n"])
            trivial = result["rows"][0]
            self.assertEqual((trivial["size"], trivial["rulegraphs"], trivial["gamegraphs"]),
                             (1, int(row["rulegraphs"]), int(row["gamegraphs"])))
            graphs = self.call("nauty-geng", row["n"]).stdout
            self.assertEqual(result["rulegraphs"], len(self.call("nauty-directg", "-a", input=graphs).stdout.split()))

    def test_refusals(self):
        self.refused("count", "--lattices", "--birthday", 2, saying="goes with --positions")
        self.refused("count", "--positions", 3, "--quiet", saying="goes with --lattices")
        self.refused("count", "--lattices", "--positions", 8, "--limit", 7, saying="--limit raises it", status=3)
        self.refused("count", "--lattices", "--positions", 9, "--limit", 9, saying="at most 8", status=3)


if __name__ == "__main__":
    unittest.main()
