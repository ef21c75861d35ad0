"""Nodes, their attributes and their faults, in GraphML, JSON and DOT."""
import itertools
import json
import random
import unittest

from harness import Case, ROOT

FAULTS = ROOT / "tests" / "cli" / "faults"
MARK = '<key id="m" for="node" attr.name="mark">{}</key>'
NAME = '<key id="k" for="node" attr.name="name"/>'
A_TO_B = '<node id="a"/><node id="b"/><edge source="a" target="b"/>'


def graphml(body, keys="", before=""):
    return f'{before}<graphml>{keys}<graph edgedefault="directed">{body}</graph></graphml>'


def named(*names):
    """A path n0, n1, ..., in each format."""
    ids = [f"n{i}" for i in range(len(names))]
    arcs = list(zip(ids, ids[1:]))
    nodes = "".join(f'<node id="{u}">' + (f'<data key="k">{name}</data>' if name else "") + "</node>"
                    for u, name in zip(ids, names))
    yield "g.graphml", graphml(nodes + "".join(f'<edge source="{u}" target="{v}"/>' for u, v in arcs), NAME)
    yield "g.json", node_link([{"id": u, "name": name} for u, name in zip(ids, names)], arcs)
    yield "g.dot", ("digraph {" + "".join(f'{u} [name="{name}"];' for u, name in zip(ids, names) if name)
                    + " -> ".join(ids) + "}")


def node_link(nodes, arcs, **more):
    links = [{"source": u, "target": v} for u, v in arcs]
    return json.dumps({"directed": True, "nodes": nodes, "links": links, **more})


class Reading(Case):
    def gives(self, name, text, game, *flags, saying=None):
        done = self.nimcert("convert", self.write(name, text), *flags)
        self.assertEqual(done.stdout, "nimcert 1 game\n" + game, text)
        if saying:
            self.assertRegex(done.stderr, saying, text)
        else:
            self.assertEqual(done.stderr, "", text)


class Marks(Reading):
    def test_the_default_of_a_key(self):
        result = self.json("solve", FAULTS / "default-mark.graphml")
        self.assertEqual((result["play"], result["rows"][0]["outcome"]), ("mixed", "P"))
        self.gives("g.graphml", graphml(A_TO_B, MARK.format("<default>\n  N\n</default>")), "a: b\nb = N\n")
        own = '<node id="a"><data key="m">P</data></node><node id="b"><data key="m"/></node><node id="c"/>'
        self.gives("g.graphml", graphml(own, MARK.format("<default>N</default>")), "a = P\nb:\nc = N\n")
        self.gives("g.json", node_link(["a", "b"], ["ab"], graph={"node_default": {"mark": "N"}}), "a: b\nb = N\n")

    def test_the_marks_of_other_things(self):
        self.gives("g.graphml", graphml(A_TO_B, MARK.format("<default>N</default>").replace("node", "edge")),
                   "a: b\nb:\n")
        self.gives("g.graphml", graphml('<node id="a"><port name="p"><data key="m">N</data></port></node>',
                                        MARK.format("")), "a:\n")

    def test_spellings(self):
        for mark, game, saying in [(" N\t", "a = N\n", None), ("\nP\n", "a = P\n", None), ("x", "a:\n", None),
                                   ("n", "a:\n", "warning: the mark 'n'")]:
            for name, text in [("g.graphml", graphml(f'<node id="a"><data key="m">{mark}</data></node>',
                                                     MARK.format(""))),
                               ("g.json", node_link([{"id": "a", "mark": mark}], [])),
                               ("g.dot", f'digraph {{ a [mark="{mark}"] }}')]:
                self.gives(name, text, game, saying=saying)

    def test_a_key_that_is_missing_or_late(self):
        self.gives("g.graphml", graphml('<node id="a"><data key="mark">N</data></node>'), "a = N\n")
        late = graphml('<node id="a"><data key="m">N</data></node>').replace("</graph>", "</graph>" + MARK.format(""))
        self.gives("g.graphml", late, "a:\n", saying="warning: the key 'm'")

    def test_a_mark_and_a_move(self):
        self.refused("convert", self.write("g.json", node_link([{"id": "a", "mark": "N"}], ["aa"])), saying="a move")


class Names(Reading):
    def test_a_note_and_a_choice(self):
        self.assertIn("--names name", self.nimcert("solve", FAULTS / "named-nodes.graphml").stderr)
        for name, text in named("start", "end"):
            self.gives(name, text, "n0: n1\nn1:\n", saying="'n0' has 'start'.*--names name")
            self.gives(name, text, "n0: n1\nn1:\n", "--names", "id")
            self.gives(name, text, "start: end\nend:\n", "--names", "name")
            self.refused("convert", name, "--names", "label", saying="no node has a label")
        for name, text in named("n0", "n1"):
            self.gives(name, text, "n0: n1\nn1:\n")

    def test_names_never_merge_positions(self):
        for names in ("x", "y", "x"), ("n2", "y", None):
            for name, text in named(*names):
                self.refused("convert", self.write(name, text), "--names", "name", saying="'n0' and 'n2' would both")
        for name, text in named("x", None, None):
            self.gives(name, text, "x: n1\nn1: n2\nn2:\n", "--names", "name", saying="warning: .* keeps its id")

    def test_the_labels_of_yed(self):
        node = ('<node id="{}"><data key="d"><y:ShapeNode><y:NodeLabel hasText="false"/><y:NodeLabel>{}<y:LabelModel>\n'
                "</y:LabelModel></y:NodeLabel></y:ShapeNode></data></node>")
        edge = '<edge source="n0" target="n1"><data key="e"><y:EdgeLabel>move</y:EdgeLabel></data></edge>'
        text = graphml(node.format("n0", "two\nheaps") + node.format("n1", "end") + edge)
        self.gives("g.graphml", text, "n0: n1\nn1:\n", saying="--names label")
        self.gives("g.graphml", text, '"two heaps": end\nend:\n', "--names", "label")


class Graphml(Reading):
    def test_undeclared_and_repeated_nodes(self):
        self.assertRegex(self.nimcert("solve", FAULTS / "undeclared-node.graphml").stderr, "warning: .*'bb'")
        self.gives("g.graphml", graphml(A_TO_B + '<node id="b"/>'), "a: b\nb:\n", saying="warning: .*same id.*'b'")
        self.gives("g.graphml", graphml('<edge source="b" target="a"/><node id="a"/><node id="b"/>'), "b: a\na:\n")

    def test_entities(self):
        self.write("more.xml", '<node id="c"/>')
        for doctype, body, saying in [('[<!ENTITY more SYSTEM "more.xml">]', A_TO_B + "&more;", "warning: .*more.xml"),
                                      ('SYSTEM "g.dtd"', A_TO_B + "&more;", "warning: .*'more'"),
                                      ('SYSTEM "g.dtd"', A_TO_B.replace('"b"', '"b&more;"'), "warning: .*'more'"),
                                      ('SYSTEM "g.dtd" [<!ENTITY x "b">]', A_TO_B.replace('"b"', '"&x;"'), None),
                                      ("", A_TO_B + '<xi:include href="more.xml"/>', "warning: .*included")]:
            self.gives("g.graphml", graphml(body, before=f"<!DOCTYPE graphml {doctype}>"), "a: b\nb:\n", saying=saying)


class Json(Reading):
    def test_any_order_of_keys(self):
        members = {"directed": True, "graph": {"x": ["y"]}, "nodes": [{"id": "b"}, {"id": [1, 2]}, {"id": 3}]}
        for arcs in [{"links": [{"target": "b", "source": 3}, [3, [1, 2]]]},
                     {"edges": [{"source": 3, "w": {"target": 3}, "target": v} for v in ("b", [1, 2])]},
                     {"adjacency": [[], None, [{"id": "b"}, {"id": [1, 2]}]]}]:
            for order in itertools.permutations({**members, **arcs}.items()):
                self.gives("g.json", json.dumps(dict(order)), 'b:\n"(1, 2)":\n3: b "(1, 2)"\n')

    def test_positions_that_are_called_like_the_keys_of_networkx(self):
        keys = ["nodes", "links", "edges", "adjacency", "graph", "directed"]
        game = "".join(f"{key}: nodes links\n" for key in keys)
        self.gives("g.json", json.dumps({key: ["nodes", "links"] for key in keys}), game)
        self.gives("g.json", json.dumps({key: {"nodes": {}, "links": {}} for key in keys}), game)

    def test_warnings(self):
        for text, game, saying in [('[[1, "x"], ["1", "y"]]', "1: x y\nx:\ny:\n", "number and as a string"),
                                   (node_link(["1", "0"], [(0, 1)]), "1:\n0: 1\n", "number and as a string"),
                                   ('{"a": {"b": false}, "b": {}}', "a: b\nb:\n", "'false' is ignored"),
                                   ('{"a": {"left": "b"}}', "a: left\nleft:\n", "'b' is ignored"),
                                   ('{"1": [1.0]}', "1: 1.0\n1.0:\n", "look alike"),
                                   ('{"1": [2], "2": []}', "1: 2\n2:\n", None),
                                   (node_link(["a", "b"], ["ab"], edges=[["b", "a"]]), "a: b\nb:\n", "differ"),
                                   (node_link(["a"], ["aa"], edges=1), "a: a\n", None),
                                   (node_link(["a", "b"], ["ab", "bb"], edges=[["b", "b"], ["a", "b"]]),
                                    "a: b\nb: b\n", None)]:
            self.gives("g.json", text, game, saying=saying)

    def test_refusals(self):
        for text, saying in [(node_link(["a"], ["ab"]), "'b', which is no node's id"),
                             (node_link([1, "1"], []), "the same id"),
                             (node_link(["a"], [])[:-1] + ', "links": [["a", "a"]]}', "a second value for 'links'"),
                             (node_link(["a", "b"], ["ab"]).replace('"b"}', '"b", "target": "a"}'), "twice"),
                             (node_link(["a"], []).replace("[]", '["aa"]'), "a link needs"),
                             (node_link(["a"], [], links={"a": ["a"]}, edges=[]), "must be a list"),
                             (node_link("ab", []), "must be a list"),
                             ('{"directed": true, "nodes": ["a", "b"], "adjacency": ["b", []]}', "a list for each"),
                             ('{"start": "mid"}', "must be a list"),
                             ('{"a": [null]}', "a string or a number"),
                             ('{"a": ["a\\u0000"]}', "NUL"),
                             ('["ab", "bc"]', "must be lists"),
                             ('{"a": []} {"b": []}', "not JSON")]:
            self.refused("convert", self.write("g.json", text), saying=saying)

    def test_a_large_file_streams(self):
        """Held as a tree, its 600,000 links would take over 200 MB."""
        dice = random.Random(1)
        self.write("g.game", "".join(f"{u}: {' '.join(map(str, sorted(dice.sample(range(30_000), 10))))}\n"
                                     for u in range(30_000)))
        self.nimcert("convert", "g.game", "-o", "g.json")
        self.assertTrue(self.nimcert("convert", "g.json", "--memory", "64M").stdout
                        == "nimcert 1 game\n" + self.read("g.game"))


if __name__ == "__main__":
    unittest.main()
