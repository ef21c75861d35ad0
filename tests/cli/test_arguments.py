"""Other spellings of games, numbers and flags, and a start within a graph."""
import unittest

from harness import Case


class Spellings(Case):
    def test_names_of_games(self):
        for names, value in [(["0.77", ".77", "KAYLES", "Octal:.77", "builtin:Kayles"], "4"),
                             (["Dawsons_Chess", "dawsons_chess", ".137"], "3")]:
            for name in names:
                self.assertEqual(self.json("move", name, 5)["value"], value, name)
        self.nimcert("period", ".77", "--cert", "k.cert")
        self.assertIn("s VERIFIED period", self.nimcert("verify", ".77", "k.cert").stdout)
        self.refused("move", "0.79", 5, saying="digits from 0 to 7")

    def test_a_file_still_wins_and_keeps_its_letters(self):
        self.write("0.77", "a: b\nb:\n")
        self.assertIn("hides the built-in", self.nimcert("move", "0.77", "a", "--from", "game").stderr)
        self.write("Path_1.edges", "a b\n")
        self.assertEqual(self.json("move", "Node_Kayles:Path_1.edges")["value"], "1")
        self.refused("move", "Node_Kayles:Path_1.edges", "-o", "Path_1.edges", saying="Path_1.edges")

    def test_numbers_are_expressions(self):
        self.assertEqual(self.json("move", "nim:2**4,1_000,1e2")["value"], str(16 ^ 1000 ^ 100))
        self.assertEqual(self.json("period", "subtraction:1,2*1")["period"], 3)
        self.assertEqual(self.json("move", "cram:(1 + 1)X2")["outcome"], "P")
        self.assertEqual(self.json("search", "cram:2x2", "--time", "60 * 60")["outcome"], "P")
        self.assertEqual(self.json("move", "wythoff", 3, "2 + 3")["outcome"], "P")
        self.refused("move", "nim:2^4", saying="**")

    def test_the_nearest_word_is_suggested(self):
        self.refused("move", "kayels", 5, saying="did you mean 'kayles'?")
        self.refused("move", "Chmop:3x3", saying="did you mean 'chomp'?")
        self.refused("move", "xyzzy", saying="nimcert games")
        self.refused("mvoe", "nim", 3, saying="did you mean 'move'?")
        self.refused("solve", "wythoff", "--up-to", "3,3", saying="did you mean '--upto'?")
        self.refused("move", "nim", 3, "--play", "misre", saying="did you mean 'misere'?")
        self.assertIn("nimcert verify", self.check("kayles", self.write("k.cert", ""), status=2))
        self.refused("draw", "wythoff", "--titel=x", saying="did you mean '--title'?")

    def test_misere_with_its_accent(self):
        self.assertEqual(self.json("solve", "nim:1", "--play", "misère")["play"], "misere")


class StartInAGraph(Case):
    def test_each_command_keeps_what_can_be_reached(self):
        game = ["examples/detour.game", "--start", "bridge"]
        reached = ["bridge", "ferry", "gate", "inn", "home"]
        self.assertEqual([row["position"] for row in self.json("solve", *game)["rows"]], reached)
        self.assertEqual(self.json("convert", *game)["positions"], 5)
        self.assertEqual(self.json("quotient", *game)["classes"], 4)
        self.nimcert("draw", *game, "-o", "part.dot")
        self.assertIn("ferry", self.read("part.dot"))
        self.assertNotIn("ring", self.read("part.dot"))
        self.assertEqual(self.json("move", *game)["move"]["from"], "bridge")
        self.refused("solve", "examples/detour.game", "--start", "nowhere", saying="has no position 'nowhere'")

    def test_marks_stay(self):
        self.write("m.game", "a: b\nb = N\nc: d\nd = P\n")
        rows = self.json("solve", "m.game", "--start", "a")["rows"]
        self.assertEqual([row["outcome"] for row in rows], ["P", "N"])

    def test_a_certificate_is_for_the_whole_graph(self):
        game = ["examples/detour.game", "--start", "gate", "--cert", "c.cert"]
        self.assertIn("whole graph", self.nimcert("solve", *game).stderr)
        self.assertIn("s VERIFIED gamma", self.check("examples/detour.game", "c.cert"))
        self.refused("quotient", *game, saying="whole of a graph file")
        self.refused("monoid", *game, saying="whole of a graph file")


if __name__ == "__main__":
    unittest.main()
