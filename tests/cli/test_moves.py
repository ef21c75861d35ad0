"""`move`: the method that it chooses, sums of different games, and every good move.

Expected answers come from published tables and theorems, or from `Sums` below, which plays each sum out.
"""
import functools
import itertools
import json
import math
import random
import unittest

from harness import BIN, Case, truth

KAYLES = {int(row["n"]): int(row["value"]) for row in truth("oeis_A002186_kayles")}


def kayles_value(heap):
    """Guy and Smith: the period is 12 from heap 71 on."""
    return KAYLES[heap if heap < 84 else 72 + heap % 12]


def kayles_options(n):
    return [tuple(part for part in (a, n - k - a) if part) for k in (1, 2) for a in range((n - k) // 2 + 1)]


def nim_options(n):
    return [(k,) for k in range(n)]


class Sums:
    """Outcomes of sums of tokens, by working back from the ends. A token is a game's number and a position."""

    def __init__(self, games, start, misere):
        self.games = games
        self.options, queue = {}, [start]
        while queue:
            tokens = queue.pop()
            if tokens not in self.options:
                self.options[tokens] = [after for _, _, after in self.moves(tokens)]
                queue += self.options[tokens]
        self.outcome = {tokens: "NP"[not misere] for tokens, options in self.options.items() if not options}
        for _ in iter(self.settle_some, False):
            pass

    def moves(self, tokens):
        for i, (game, position) in enumerate(tokens):
            for parts in self.games[game](position):
                after = tokens[:i] + tokens[i + 1:] + tuple((game, part) for part in parts)
                yield (game, position), parts, tuple(sorted(after))

    def settle_some(self):
        before = len(self.outcome)
        for tokens, options in self.options.items():
            outcomes = {self.outcome.get(option) for option in options}
            if tokens not in self.outcome and ("P" in outcomes or outcomes == {"N"}):
                self.outcome[tokens] = "N" if "P" in outcomes else "P"
        return len(self.outcome) > before

    def __getitem__(self, tokens):
        return self.outcome.get(tokens, "D")


class Formulas(Case):
    def test_nim(self):
        found = self.json("move", "nim", 3, 4, 5)
        self.assertEqual((found["value"], found["method"], found["move"]), ("2", "formula", {"from": "3", "to": ["1"]}))
        self.assertEqual(self.json("move", "nim", "3,4,5")["value"], "2")
        found = self.json("move", "nim:100,200,300")
        self.assertEqual((found["value"], found["move"]["to"]), ("384", ["100,200,172"]))
        self.assertEqual(self.json("move", "nim:2**62,10**18", "+", "nim", 1)["value"], str(2 ** 62 ^ 10 ** 18 ^ 1))

    def test_misere_nim_of_any_size(self):
        self.assertEqual(self.json("move", "nim", 1, 1, 1, "--play", "misere")["outcome"], "P")
        self.assertEqual(self.json("move", "nim", "10**18", "10**18", "--play", "misere")["outcome"], "P")
        for ones, left in [([1], "0"), ([1, 1], "1")]:
            found = self.json("move", "nim", "10**18", *ones, "--play", "misere", "--all-moves")
            self.assertEqual(found["moves"], [{"from": str(10 ** 18), "to": [left]}])

    def test_wythoff_has_the_pairs_of_the_golden_ratio(self):
        def pair(k):
            low = (k + math.isqrt(5 * k * k)) // 2
            return low, low + k

        def partner(heap):
            near = [(math.isqrt(5 * heap * heap) - heap) // 2, (3 * heap - math.isqrt(5 * heap * heap)) // 2]
            return next(sum(pair(k)) - heap for guess in near for k in range(guess - 2, guess + 3) if heap in pair(k))

        dice = random.Random(1)
        cases = [(10 ** 15, 2 * 10 ** 15), (2 ** 63 - 1, 2 ** 63 - 1), (2 ** 63 - 1, 7), (7, 2 ** 63 - 1)]
        for a, b in cases + [(dice.randrange(2 ** 62), dice.randrange(2 ** 62)) for _ in range(20)]:
            low = pair(abs(a - b))[0]
            pairs = [(a, partner(a)), (partner(b), b), (a - min(a, b) + low, b - min(a, b) + low)]
            wanted = {f"{x},{y}" for x, y in pairs if x + y < a + b}
            found = self.json("move", "wythoff", f"({a}, {b})", "--all-moves", status=3)
            self.assertEqual((found["value"], found["outcome"], found["method"]), ("?", "N", "formula"))
            self.assertEqual({move["to"][0] for move in found["moves"]}, wanted)
        found = self.json("move", "wythoff", "{},{}".format(*pair(10 ** 17)), "+", "nim", 5)
        self.assertEqual((found["value"], found["move"]["game"]), ("5", "nim"))

    def test_wythoff_has_values_where_a_table_is_affordable(self):
        for position in ["0,0", "63,0", "0,64", "31,33", "128,127", "5,3000", "900,900"]:
            own, by_rules = (self.json("move", game, position, "--all-moves")
                             for game in ("wythoff", "examples/wythoff.rules"))
            self.assertEqual((own["value"], own["moves"]), (by_rules["value"], by_rules["moves"]))
        self.assertEqual(self.json("move", "wythoff", "1618,2618", "+", "nim", 7)["value"], "7")  # the 1000th pair

    def test_an_unknown_value_leaves_a_sum_open(self):
        found = self.json("move", "wythoff", "(10**15, 10**15)", "+", "nim", 1, status=3)
        self.assertEqual((found["outcome"], found["move"]), ("?", None))
        found = self.json("move", "wythoff", "(10**15, 10**15)", "+", "nim", 1, 1, "--all-moves", status=3)
        self.assertEqual((found["outcome"], found["move"]["to"], found["moves"]), ("N", ["0,0"], None))


class Periods(Case):
    def test_a_large_heap_of_kayles_built_in_or_as_a_file(self):
        rules = self.write("k.rules", self.nimcert("games", "kayles").stdout)
        for game, heap in itertools.product(["kayles", rules], [10 ** 9, 10 ** 18 + 1, 2 ** 63 - 1]):
            found = self.json("move", game, heap)
            self.assertEqual((found["value"], found["method"]), (str(kayles_value(heap)), "period"))
            parts = [int(part) for part in found["move"]["to"]]
            self.assertIn(heap - sum(parts), (1, 2))
            self.assertEqual(functools.reduce(int.__xor__, map(kayles_value, parts)), 0)

    def test_a_subtraction_game(self):
        values = [0, 1, 0, 1, 2, 3, 2]  # Winning Ways
        for heap in range(10 ** 18, 10 ** 18 + 7):
            found = self.json("move", "subtraction:1,3,4", heap, "--all-moves")
            self.assertEqual(found["value"], str(values[heap % 7]))
            self.assertEqual([move["to"] for move in found["moves"]],
                             [[str(heap - k)] for k in (1, 3, 4) if values[(heap - k) % 7] == 0])

    def test_a_winning_move_in_the_middle_of_a_range(self):
        rules = self.write("s.rules", "position n\nmove (0) for k in 1..n if 3 * k == n\n")
        self.assertEqual(self.json("move", rules, "3 * 10**15")["move"]["to"], ["0"])

    def test_a_pattern_that_is_only_observed_is_not_used(self):
        late = "position n\nmove (n - 1)\nmove (n - 2) if n * n == 10**10\n"
        self.assertEqual(self.json("move", self.write("late.rules", late), 10 ** 5)["value"], "2")
        late = "position n\nmove (n - 1)\nmove (n - 2) if n == 10**5\n"
        self.assertEqual(self.json("move", self.write("late.rules", late), 10 ** 5)["value"], "2")
        self.assertEqual(self.json("move", "late.rules", 10 ** 12 + 10 ** 5 + 1)["value"], "0")

    def test_too_many_moves_are_not_listed(self):
        found = self.json("move", "kayles", "10**9", "--all-moves", status=3)
        self.assertEqual((found["outcome"], found["moves"]), ("N", None))

    def test_a_long_sequence(self):
        found = self.json("sequence", "octal:0.07", "--upto", "1e6", "--quiet")
        self.assertEqual((found["outcomes"]["N"], found["method"]), (852938, "period"))  # Project Euler, problem 306
        rows = self.json("sequence", "kayles", "--upto", 999, "--cert", "k.cert")["rows"]
        self.assertEqual([int(row["value"]) for row in rows], list(map(kayles_value, range(1000))))
        self.assertIn("s VERIFIED sequence", self.check("octal:0.77", "k.cert"))

    def test_the_checker_takes_a_large_heap(self):
        rules = self.write("k.rules", self.nimcert("games", "kayles").stdout)
        for game in ["octal:0.77", rules]:
            self.nimcert("period", game, "--cert", "k.cert")
            said = self.check(game, "k.cert", "--tokens", "10**18", "5")
            self.assertRegex(said, rf"value {kayles_value(10 ** 18) ^ 4}\b")


class Searches(Case):
    def test_a_board_from_its_start(self):
        values = {(int(row["rows"]), int(row["cols"])): row["value"] for row in truth("cram")}
        found = self.json("move", "cram:5x6")
        self.assertEqual((found["value"], found["method"], found["move"]["from"]), (values[5, 6], "search", "0"))
        cells = json.loads(found["move"]["removed"].replace("{", "[").replace("}", "]"))
        self.assertEqual([str(sum(1 << 6 * row + column for row, column in cells))], found["move"]["to"])
        self.assertEqual(self.json("move", "cram:5x6", found["move"]["to"][0])["outcome"], "P")
        found = self.json("move", "examples/dominoes.rules", "--set", "cols=6", "--set", "rows=5", "+", "cram:3x4")
        self.assertEqual(int(found["value"]), int(values[5, 6]) ^ int(values[3, 4]))

    def test_a_search_and_a_table_give_the_same_moves(self):
        for play in ["normal", "misere"]:
            asked = ["move", "cram:3x4", "--all-moves", "--play", play]
            by_search, by_table = self.json(*asked), self.json(*asked, "--upto", 0)
            self.assertEqual((by_search["method"], by_table["method"]), ("search", "table"))
            self.assertCountEqual(*([move["to"] for move in found["moves"]] for found in (by_search, by_table)))

    def test_large_rules_without_a_board(self):
        found = self.json("move", "examples/cram.rules", "--set", "rows=4", "--set", "cols=7")
        self.assertEqual((found["value"], found["method"]), ("3", "search"))  # Lemoine and Viennot


class SumsOfGames(Case):
    def test_kayles_and_nim(self):
        found = self.json("move", "kayles", 5, "+", "nim", 3)
        self.assertEqual((found["value"], found["move"]["game"]), (str(KAYLES[5] ^ 3), "kayles"))

    def random_summand(self, dice, number):
        """Its name, its options, and some tokens."""
        kind = dice.choice(["graph", "graph", "rules", "nim", "kayles"])
        if kind in ("nim", "kayles"):
            return kind, globals()[f"{kind}_options"], dice.choices(range(1, 6), k=dice.randint(1, 2))
        arcs = [sorted(dice.sample(range(5), dice.choice([0, 1, 1, 2, 3]))) for _ in range(5)]
        if kind == "graph":
            name = self.write(f"{number}.game", "".join(f"{u}: {' '.join(map(str, arcs[u]))}\n" for u in range(5)))
        else:
            name = self.write(f"{number}.rules", f"position u\nmove (v) for v in {arcs}[u]\n")
        return name, lambda u: [(v,) for v in arcs[u]], dice.choices(range(5), k=dice.randint(1, 2))

    def ask(self, names, tokens, *flags):
        words = []
        for game, group in itertools.groupby(tokens, key=lambda token: token[0]):
            words += ["+", names[game], *(position for _, position in group)]
        return self.json("move", *words[1:], *flags)

    def test_every_good_move_of_random_sums(self):
        dice = random.Random(2)
        for trial in range(240):
            names, games, positions = zip(*(self.random_summand(dice, i) for i in range(dice.randint(1, 3))))
            if len(set(names)) < len(names):
                continue
            tokens = tuple(sorted((i, position) for i, some in enumerate(positions) for position in some))
            play = ["normal", "misere"][trial % 2]
            with self.subTest(trial=trial, names=names, tokens=tokens, play=play):
                sums = Sums(games, tokens, play == "misere")
                found = self.ask(names, tokens, "--play", play, "--all-moves")
                self.assertEqual(found["outcome"], sums[tokens])
                goal = {"N": "P", "D": "D", "P": None}[sums[tokens]]
                wanted = {(names[game], position, tuple(sorted(parts)))
                          for (game, position), parts, after in sums.moves(tokens) if sums[after] == goal}
                listed = [self.plain(move, names) for move in found["moves"]]
                self.assertCountEqual(listed, wanted)
                self.assertEqual(bool(wanted), found["move"] is not None)
                self.assertTrue(not wanted or self.plain(found["move"], names) in wanted)

    @staticmethod
    def plain(move, names):
        name = move.get("game", names[0])
        parts = [int(part) for part in move["to"] if name != "kayles" or part != "0"]
        return name, int(move["from"]), tuple(sorted(parts))

    def test_following_the_advice_ends_the_game(self):
        """Moving to nim-sum 0 with the least total of counters can circle here for ever."""
        arcs = [[], [0, 2], [1]]
        names = [self.write(name, "0:\n1: 0 2\n2: 1\n") for name in ("a.game", "b.game")]
        games = [lambda u: [(v,) for v in arcs[u]]] * 2
        for play, start in itertools.product(["normal", "misere"], itertools.product(range(3), repeat=3)):
            tokens = tuple(sorted(zip([0, 0, 1], start)))
            sums = Sums(games, tokens, play == "misere")

            @functools.cache
            def after_the_advice(tokens):
                move = self.ask(names, tokens, "--play", play)["move"]
                return move and next(after for (game, u), parts, after in sums.moves(tokens)
                                     if (names[game], u, parts) == self.plain(move, names))

            def play_on(tokens, earlier):
                self.assertNotIn(tokens, earlier)
                for reply in sums.options[after_the_advice(tokens)] if sums.options[tokens] else []:
                    play_on(reply, earlier | {tokens})

            if sums[tokens] == "N":
                play_on(tokens, frozenset())

    def test_misere_sums_too_large_to_write_out(self):
        """One game under two names has the quotient of that game."""
        rules = self.write("k.rules", self.nimcert("games", "kayles").stdout)
        for heaps in [(17, 20, 19, 25), (25, 12, 9, 20)]:
            whole = self.json("move", "kayles", *heaps, "--play", "misere", "--all-moves")
            found = self.json("move", "kayles", *heaps[:2], "+", rules, *heaps[2:], "--play", "misere", "--all-moves")
            self.assertEqual((found["outcome"], found["method"]), (whole["outcome"], "monoid"))
            self.assertEqual([move["to"] for move in found["moves"]], [move["to"] for move in whole["moves"]])

    def test_a_game_that_is_named_twice(self):
        found = self.json("move", "nim", 3, "+", "nim", 3, "+", "nim", 3, "--all-moves")
        self.assertEqual(found["moves"], [{"from": "3", "to": ["0"]}])
        found = self.json("move", "subtraction:1", "1e9", "+", "subtraction:1", 5, "--play", "misere")
        self.assertEqual((found["outcome"], found["method"]), ("P", "monoid"))

    def test_bad_sums(self):
        self.refused("move", "nim", "3+4+5", saying="a sum of positions or an addition")
        self.refused("move", "nim", "1,000,000", saying="a comma parts two numbers")
        self.refused("move", "nim", 3, "+", saying="a game must follow '+'")
        self.refused("move", "nim", 3, "+", 4, saying="need no '+'")
        self.refused("move", "nim", 3, "+", "kayles", saying="kayles has no start")
        self.refused("move", "nim", 3, "+", "kayles", 2, "--set", "S=1", saying="sum has a parameter 'S'")
        self.refused("move", "nim", 3, "+", "maze:3x3", saying="--play normal or --play misere")
        self.refused("move", "nim", "(0 - 3)", saying="-3 is not a position")
        game = self.write("g.game", "a:\n")
        self.refused("move", "nim", 3, "+", game, "a", "-o", game, saying="g.game")
        self.assertEqual(self.read(game), "a:\n")


class Claims(Case):
    def test_a_claim_that_calls_a_function(self):
        done = self.nimcert("move", "examples/half-heap.rules", "10**9", "--use-claim")
        self.assertIn("taken as given", done.stdout)
        found = self.json("move", "examples/half-heap.rules", "10**9", "--use-claim")
        self.assertEqual((found["value"], found["method"], found["claim"]), ("500000000", "claim", "given"))
        self.assertEqual(found["move"]["to"], [str(2 ** 29 - 1)])
        self.assertIn("taken as given", self.nimcert("move", "examples/half-heap.rules", 9, "--use-claim", "--format",
                                                     "csv").stderr)

    @unittest.skipUnless((BIN / "nimcert-props").exists(), "needs Z3")
    def test_a_claim_is_proved_or_refuted_with_its_settings(self):
        found = self.json("move", "examples/subtraction.rules", "10**9", "--use-claim")
        self.assertEqual((found["value"], found["claim"]), ("2", "proved"))
        self.refused("move", "examples/subtraction.rules", 9, "--use-claim", "--set", "S=1,2",
                     status=1, saying="refuted")
        self.refused("move", "examples/false-claim.rules", 9, "--use-claim", status=1, saying="at 5000")

    def test_the_winner_follows_the_whole_counter(self):
        """From 0,1 the move to 0,2 reaches the value 0 too, and the one reply comes back."""
        rules = "position a, b where a == 0 and b <= 3\nmove (a, b + 1) if b == 1\nmove (a, b - 1)\n"
        for counter in ["", "counter a, b\n"]:
            self.write("r.rules", rules + "claim value = b % 2\n" + counter)
            self.assertEqual(self.json("move", "r.rules", "0,1", "--use-claim")["move"]["to"], ["0,0"])

    def test_a_claim_that_contradicts_itself(self):
        self.write("r.rules", "position p: list\nmove (p[1:]) if len(p) > 0\nclaim value = len(p)\n")
        self.refused("move", "r.rules", "[1, 2, 3]", "--use-claim", status=1, saying="claim")

    def test_a_claim_in_a_sum(self):
        found = self.json("move", "examples/half-heap.rules", "1e9", "+", "nim", 1, "--use-claim")
        heap = int(found["move"]["to"][0])
        self.assertGreaterEqual(heap, 10 ** 9 // 2)
        while heap % 2 == 1:
            heap //= 2
        self.assertEqual(heap // 2, 1)

    def test_an_infinite_value(self):
        found = self.json("move", "examples/seesaw.rules", "10**9 + 1", "--use-claim")
        self.assertEqual((found["value"], found["outcome"]), ("inf()", "D"))

    def test_what_has_no_claim(self):
        self.refused("move", "kayles", 5, "--use-claim", saying="has no line 'claim value")
        self.refused("move", "examples/half-heap.rules", 5, "--use-claim", "--play", "misere", saying="normal play")


if __name__ == "__main__":
    unittest.main()
