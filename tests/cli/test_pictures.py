"""nimcert draw."""
import re
import unittest
import xml.dom.minidom

from harness import Case

PICTURES = [("examples/detour.game", "--classes"), ("examples/meet.game", "--as", "lattice"),
            ("wythoff", "--upto", "12,9"), ("wythoff", "--upto", "150,120", "--play", "misere"),
            ("grundy", "--upto", 30000), ("epstein", "--upto", 50, "--limit", 1000), ("zero-or:4", "--as", "phases")]


class Pictures(Case):
    def draw(self, name, *arguments):
        self.nimcert("draw", *arguments, "-o", name)
        return (self.dir / name).read_bytes()

    def test_each_kind_in_each_format(self):
        for arguments in PICTURES:
            svg = xml.dom.minidom.parseString(self.draw("p.svg", *arguments))
            self.assertGreater(len(svg.getElementsByTagName("use")), 30, "no letters are drawn")
            self.assertRegex(self.draw("p.png", *arguments), rb"(?s)^\x89PNG.*IEND")
            self.assertRegex(self.draw("p.pdf", *arguments), rb"(?s)^%PDF.*%%EOF")

    def test_a_graph_shows_outcomes_values_and_winning_moves(self):
        self.write("g.game", "a: a b\nb: c\nc:\nd:\n")
        dot = self.draw("g.dot", "g.game", "--classes").decode()
        self.assertEqual(re.findall(r'label="(\w)\\n(.*?)", shape=(\w+)', dot),
                         [("a", "∞(1)", "hexagon"), ("b", "1", "ellipse"), ("c", "0", "box"), ("d", "0", "box")])
        self.assertEqual(re.findall(r"(\d -> \d) .*penwidth", dot), ["1 -> 2"])
        self.assertRegex(dot, r"cluster.* 2; 3 }")

    def test_a_map_has_a_black_cell_for_each_p_position(self):
        svg = self.draw("w.svg", "wythoff", "--upto", "60,60", "--as", "outcomes").decode()
        pairs = [n for n in range(1, 60) if int(n * (1 + 5 ** 0.5) / 2) + n <= 60]
        legend = 1
        self.assertEqual(len(re.findall(r'<(?:path|rect) [^>]*fill[:=]"?rgb\(0%, ?0%, ?0%\)', svg)),
                         2 * len(pairs) + 1 + legend)

    def test_names_stay_text(self):
        self.write("g.game", '"<b>&x;\\"\\\\N\x1b": a\na:\n')
        self.assertIn(r'label="<b>&amp;x;\"\\N\\x1b\n1"', self.draw("g.dot", "g.game").decode())
        self.assertNotIn(b"<b>", self.draw("g.svg", "g.game"))

    def test_refusals(self):
        self.refused("draw", "chomp:5x5", "-o", "p.svg", saying="--near", status=3)
        self.refused("draw", "chomp:5x5", saying=".svg")
        self.refused("draw", "wythoff", "--upto", "5,5", "-o", "p.dot", saying="DOT is for graphs")
        self.assertEqual([path.name for path in self.dir.iterdir()], ["examples"])
        near = self.draw("p.dot", "chomp:5x5", "--near", "5,5,5,5,5", "--radius", 1)
        self.assertEqual(near.count(b"shape="), 25)


if __name__ == "__main__":
    unittest.main()
