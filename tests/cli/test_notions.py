"""quotient --by, meet, join, kernels, subgames, equalisers, sets, construct, labellings and valuations."""
import itertools
import random
import unittest

import by_definition as oracle
from harness import Case

MEET, DETOUR = "examples/meet.game", "examples/detour.game"
WYTHOFF, TAKE_TWO = "examples/wythoff-1-2.game", "examples/take-two.game"
MARKED = "s: a b c\na = N\nb = N\nc:\n"


class Notions(Case):
    def file_of(self, game, name="g.game"):
        return self.write(name, "".join(f"{u}: {' '.join(game[u])}\n" for u in game))

    def map_file(self, f, name):
        return self.write(name, "".join(f"{u} {f[u]}\n" for u in f))

    def game(self, *arguments):
        """What a command writes, if its names are plain; {} for no positions."""
        lines = self.nimcert(*arguments).stdout.splitlines()[1:]
        return {line.split(":")[0]: sorted(line.split(":")[1].split()) for line in lines}

    def column(self, title, *arguments, **options):
        return {row["position"]: row[title] for row in self.json(*arguments, **options)["rows"]}


class Congruences(Notions):
    def test_every_partition_has_its_quotient_or_a_witness(self):
        for game in [*oracle.random_games(4, 4, False), *oracle.random_games(4, 4, True)]:
            for partition in oracle.partitions(list(game)):
                command = "quotient", self.file_of(game), "--by", oracle.notation(partition)
                if oracle.is_congruence(game, partition):
                    self.assertEqual(self.game(*command), oracle.quotient(game, partition))
                    continue
                defect = self.json(*command, status=1)["defect"]
                self.assertIn(defect["other"], oracle.class_of(partition, defect["position"]))
                self.assertIn(defect["option"], game[defect["position"]])
                self.assertFalse(oracle.class_of(partition, defect["option"]) & set(game[defect["other"]]))

    def test_a_refutation_writes_nothing(self):
        self.write("old.game", "old")
        self.refused("quotient", MEET, "--by", "3,4", "-o", "old.game", "--cert", "c", status=1, saying="no congruence")
        self.assertEqual((self.read("old.game"), (self.dir / "c").exists()), ("old", False))
        self.assertEqual(self.json("join", MEET, "0,1", "3,4", status=1)["argument"], 2)

    def test_the_certificate_is_that_of_the_map_onto_the_quotient(self):
        self.nimcert("quotient", MEET, "--by", "0,2|3,4", "-o", "q.game", "--cert", "c")
        self.assertIn("the map is surjective", self.check(MEET, "c", "--target", "q.game"))

    def test_meets_and_joins(self):
        self.assertEqual(self.nimcert("meet", MEET, "0,2|3,4", "1,2|3,4", "-q").stdout, "diagonal\n")
        self.assertEqual(self.json("join", MEET, "0,1", "diagonal", "1,2|3,4")["congruence"], "0,1,2|3,4")
        dice = random.Random(1)
        for game in [*oracle.random_games(15, 6, False), *oracle.random_games(15, 6, True)]:
            a, b = dice.choices(oracle.congruences(game), k=2)
            for name, expected in ("meet", oracle.meet(game, a, b)), ("join", oracle.join(game, a, b)):
                found = self.json(name, self.file_of(game), oracle.notation(a), oracle.notation(b))
                self.assertEqual((found["congruence"], found["classes"]), (oracle.notation(expected), len(expected)))
                self.assertEqual({row["position"]: row["class"] for row in found["rows"]},
                                 {u: min(oracle.class_of(expected, u)) for u in game})

    def test_what_the_lattice_prints_can_be_typed(self):
        games = [["nim:1,2"], ["examples/lctr.rules", "--start", "[2,2]"], ["kayles", "--start", 3]]
        for number, names in enumerate([["a,b", "a", "b", "(a)"], ["x|y", '"p q"', r'"say \"a,b\" \\"', "diagonal"],
                                        ["(1,2)", "a),b", "(", "[", "é"]]):
            games.append([self.write(f"{number}.game", "".join(f"{name}:\n" for name in names))])
        for game in games:
            for row in self.json("congruences", *game)["rows"]:
                found = self.json("quotient", *game, "--by", row["congruence"])
                self.assertEqual((found["congruence"], found["classes"]), (row["congruence"], row["classes"]))

    def test_expressions_and_spaces(self):
        found = self.json("quotient", "nim:1,1", "--by", " (0, 2 - 1) , [1 | 0, 0] | (1,1) ")
        self.assertEqual(found["congruence"], "(0,1),(1,0)")

    def test_bad_partitions(self):
        for text, saying in [("", "missing"), ("0,", "missing"), ("0||1", "missing"), ("0,9", "no position '9'"),
                             ("0,1|1,2", "'1' is in two classes"), ('"0', "not closed"), ('"0"1', "expected ','")]:
            self.refused("quotient", MEET, "--by", text, saying=saying)
        self.refused("quotient", "nim:1,1", "--by", "0,1", saying="brackets")
        self.refused("quotient", "nim:1,1", "--by", "(0,1),(5,5)", saying="no position '5,5'")

    def test_marks_stay_if_they_can(self):
        self.write("m.game", MARKED)
        self.assertIn("a = N\nc:\n", self.nimcert("quotient", "m.game", "--by", "a,b").stdout)
        done = self.nimcert("quotient", "m.game", "--by", "a,c")
        self.assertNotIn("= N", done.stdout)
        self.assertIn("no marks", done.stderr)


class Maps(Notions):
    def test_the_kernel_of_example_4_5(self):
        found = self.json("map", WYTHOFF, TAKE_TWO, "examples/total.map", "--kernel")
        self.assertEqual((found["congruence"], found["option_preserving"]), ("(0,2),(1,1)", True))

    def test_kernels_equalisers_and_coequalisers(self):
        for a, b, f, g in oracle.parallel_maps(25):
            files = self.file_of(a, "a.game"), self.file_of(b, "b.game"), self.map_file(f, "f"), self.map_file(g, "g")
            self.assertEqual(self.json("map", *files[:3], "--kernel")["congruence"], oracle.notation(oracle.kernel(f)))
            self.assertEqual(self.game("equaliser", *files), oracle.equaliser(a, f, g))
            self.assertEqual(self.game("coequaliser", *files), oracle.quotient(b, oracle.coequaliser(b, f, g)))

    def test_a_map_that_is_not_option_preserving(self):
        self.write("bad", "0,0 0,0\n0,1 0,0\n1,0 1,0\n1,1 1,1\n")
        for command in "equaliser", "coequaliser":
            found = self.json(command, "nim:1,1", "nim:1,1", "examples/same.map", "bad", status=1)
            self.assertEqual(found["argument"], 2)
            self.assertEqual(found["defect"], {"position": "0,1", "option": "0,0", "kind": "extra"})
            self.refused(command, "nim:1,1", "nim:1,1", "bad", "absent", saying="absent")
            self.refused(command, "nim:1,1", "nim:1,1", "examples/same.map", "bad", "-o", "bad", saying="bad")
        self.assertNotIn("congruence", self.json("map", "nim:1,1", "nim:1,1", "bad", "--kernel", status=1))

    def test_subgames(self):
        dice = random.Random(1)
        for game in [*oracle.random_games(10, 6, False), *oracle.random_games(10, 6, True)]:
            some = dice.sample(list(game), dice.randint(1, 5))
            around = min((sub for sub in oracle.subgames(game) if sub >= set(some)), key=len)
            inside = max((sub for sub in oracle.subgames(game) if sub <= set(some)), key=len)
            self.assertEqual(self.game("subgame", self.file_of(game), *some), oracle.restricted(game, around))
            self.assertEqual(self.game("subgame", "g.game", "--inside", *some), oracle.restricted(game, inside))

    def test_subgames_of_rules_and_of_marked_games(self):
        self.assertEqual(self.game("subgame", "wythoff", "(0, 1 + 1)"), {"0,0": [], "0,1": ["0,0"],
                                                                         "0,2": ["0,0", "0,1"]})
        self.assertEqual(self.json("subgame", "nim:10000,10000", "1,1")["positions"], 4)
        self.write("r.rules", "position n\nstart (2)\nmove (1) + (1) if n == 2\nmove () if n == 1\n")
        self.assertEqual(self.game("subgame", "r.rules", "1+1"), {"1+1": ["1"], "1": ["()"], "()": []})
        self.assertIn("b = N", self.nimcert("subgame", self.write("m.game", MARKED), "b").stdout)
        self.refused("subgame", DETOUR, "moon", saying="no position 'moon'")
        self.refused("subgame", DETOUR, "--inside", "ring", "-o", "empty.game", saying="no position is left")


class Sets(Notions):
    def test_nim_heaps_are_the_ordinals(self):
        self.assertEqual(list(self.column("ackermann", "sets", "nim:5").values()),
                         ["0", "1", "3", "11", "2059", str(2 ** 2059 + 2059)])
        self.assertEqual(self.column("braces", "sets", "nim:5", "1 + 1"), {"2": "{{},{{}}}"})

    def test_random_games(self):
        for game in oracle.random_games(15, 5, False):
            for row in self.json("sets", self.file_of(game))["rows"]:
                self.assertEqual(oracle.set_in(row["braces"]), oracle.fold(game, frozenset, row["position"]))
                self.assertEqual(int(row["ackermann"]), oracle.ackermann(game, row["position"]))

    def test_limits_and_cycles(self):
        found = self.json("sets", "nim:6", 6, status=3)
        self.assertEqual((found["status"], found["rows"][0]["ackermann"]), ("partial", "?"))
        self.nimcert("sets", "nim:6", "--only", "braces")
        self.assertEqual(self.column("braces", "sets", "nim:3", "--characters", "3**2", status=3),
                         {"0": "{}", "1": "{{}}", "2": "{{},{{}}}", "3": "?"})
        self.assertEqual(self.column("braces", "sets", "nim:200", 200, status=3), {"200": "?"})
        self.refused("sets", DETOUR, saying="has the cycle")
        self.assertEqual(self.column("ackermann", "sets", DETOUR, "gate"), {"gate": "1"})

    def test_the_game_of_a_number_or_a_set(self):
        for number in [*range(12), 2059, 2 ** 63, 2 ** 64 + 1, 3 ** 200]:
            game = self.game("construct", "--ackermann", number)
            start = next(iter(game))
            self.assertEqual(oracle.ackermann(game, start), number)
            self.assertEqual(len({oracle.fold(game, frozenset, u) for u in game}), len(game))
            braces = self.column("braces", "sets", self.file_of(game), start)[start]
            again = self.game("construct", "--braces", braces)
            self.assertEqual((oracle.ackermann(again, next(iter(again))), len(again)), (number, len(game)))
        self.assertEqual(self.json("construct", "--ackermann", "2**11 + 11")["start"], "2059")
        self.assertEqual(self.game("construct", "--braces", "{ {}, {} }"), {"{{}}": ["{}"], "{}": []})
        self.assertEqual(self.json("construct", "--braces", "{" * 50_000 + "}" * 50_000)["positions"], 50_000)

    def test_the_game_of_a_value(self):
        """Beside a heap k, the value n loses just if k = n, and inf(K) wins if k is in K and else draws."""
        for text, outcomes in [("0", "PNNN"), ("1 + 1", "NNPN"), ("inf(0,2)", "NDND"), ("∞({3, 2 - 1})", "DNDN"),
                               ("inf()", "DDDD"), ("inf", "DDDD"), ("inf(0..2)", "NNND"), ("inf(1,1)", "DNDD")]:
            game = self.game("construct", "--value", text)
            self.assertEqual("".join(oracle.outcome_beside_a_heap(game, next(iter(game)), k) for k in range(4)),
                             outcomes, text)

    def test_bad_input(self):
        for flag, text, saying in [("--value", "inf(0", "inf(0,2)"), ("--value", "inf(-1)", "natural"),
                                   ("--value", "2**32", "natural"), ("--value", "x", "not declared"),
                                   ("--braces", "{{}", "not complete"), ("--braces", "{},{}", "character 3"),
                                   ("--ackermann", "0 - 1", "negative"), ("--ackermann", "2**64", "in decimal")]:
            self.refused("construct", flag, text, saying=saying)
        self.refused("construct", saying="give one of")
        self.refused("construct", "--value", 1, "--ackermann", 1, saying="give one of")
        self.refused("construct", "--value", "10**6", saying="too many moves", status=3)


class Labels(Notions):
    def test_mex_labellings(self):
        ring = [{str(u): [str((u + 1) % size)] for u in range(size)} for size in (1, 2, 3, 4)]
        loopless = [{u: [v for v in game[u] if v != u] for u in game} for game in oracle.random_games(30, 5, True)]
        for game in [*ring, *loopless, *oracle.random_games(5, 5, False)]:
            found = self.json("labellings", self.file_of(game))
            self.assertEqual([{row["position"]: row[f"f{i + 1}"] for row in found["rows"]}
                              for i in range(found["count"])], oracle.mex_labellings(game))

    def test_only_cycles_cost_steps(self):
        self.assertEqual(self.column("f1", "labellings", "nim:9,9", "--steps", 1)["5,6"], 5 ^ 6)
        self.refused("labellings", DETOUR, "--steps", "2**2", saying="--steps raises it", status=3)

    def test_the_valuations_of_examples_4_12_to_4_16(self):
        rules = {"mex(options)": oracle.mex,
                 "not all(options)": lambda A: False in A,
                 "len(options) == 0 or not all(options)": lambda A: not A or False in A,
                 "max(options | {-1}) + 1": lambda A: max((x + 1 for x in A), default=0),
                 "0 if options == {} else min(options) + 1": lambda A: min((x + 1 for x in A), default=0)}
        for game, (text, rule) in itertools.product(oracle.random_games(4, 9, False), rules.items()):
            self.assertEqual(self.column("value", "valuation", self.file_of(game), text),
                             {u: str(oracle.fold(game, rule, u)).lower() for u in game})

    def test_values_of_any_sort_and_size(self):
        for game in oracle.random_games(4, 7, False):
            found = self.column("value", "valuation", self.file_of(game), "options")
            self.assertEqual({u: oracle.set_in(found[u]) for u in game},
                             {u: oracle.fold(game, frozenset, u) for u in game})
        self.assertEqual(self.column("value", "valuation", "nim:1100", "mex(options)"),
                         {str(n): str(n) for n in range(1101)})

    def test_a_valuation_may_use_the_rules(self):
        self.write("r.rules", "param cap = 2\ndef up(x) = min(x + 1, cap)\nposition n\nmove (n - 1)\n")
        found = self.column("value", "valuation", "r.rules", "up(max(options | {-1}))", "--upto", 4, "--set", "cap=3")
        self.assertEqual(list(found.values()), list("01233"))
        self.refused("valuation", "r.rules", "n", "--upto", 4, saying="'n' is not declared")
        self.assertEqual(self.column("value", "valuation", "cram:2x2", "mex(options)")["0"], "0")

    def test_bad_valuations(self):
        self.refused("valuation", DETOUR, "mex(options)", saying="has the cycle")
        self.refused("valuation", TAKE_TWO, "mex(S)", saying="'options'")
        self.refused("valuation", TAKE_TWO, "max(options)", saying="at position 0, with options = {}")
        self.refused("valuation", "nim:70", "sum(options) + 1", saying="overflows")
        self.refused("valuation", "nim:30", "options", saying="65,535", status=3)
        self.refused("valuation", TAKE_TWO, "", saying="the valuation")

    def test_the_monoid_of_a_valuation(self):
        """The values of Nim add as XOR; the longest plays add up; and misère Kayles has order 40."""
        found = self.json("monoid", "nim:5", "--valuation", "mex(options)", "--table")
        value = {row["element"]: row["value"] for row in found["rows"]}
        self.assertEqual(sorted(value.values()), list(range(8)))
        for row, y in itertools.product(found["rows"], value):
            self.assertEqual(value[row[y]], row["value"] ^ value[y])
        self.assertEqual(self.json("monoid", TAKE_TWO, "--valuation", "min(max(options | {-1}) + 1, 5)")["order"], 6)
        misere = "1 if options == {} or 0 in options else 0"
        self.assertEqual(self.json("monoid", "kayles", "--upto", 30, "--valuation", misere)["order"], 40)
        self.nimcert("monoid", TAKE_TWO, "--valuation", "max(options | {-1}) + 1", "--limit", 30, status=3)

    def test_what_a_monoid_refuses(self):
        for flags, saying in [(["not all(options)"], "natural numbers"), (["0 - 1"], "natural numbers"),
                              (["2**32"], "natural numbers"), (["0", "--play", "misere"], "exclude"),
                              (["0", "--cert", "c"], "no certificate"), (["max(options)"], "options = {}")]:
            self.refused("monoid", TAKE_TWO, "--valuation", *flags, saying=saying)


if __name__ == "__main__":
    unittest.main()
