"""nimcert monoid, and nimcert move in misère play."""
import functools
import itertools
import re
import unittest

from harness import Case, truth


@functools.cache
def kayles_loses(heaps):
    """Misère play, from the definition."""
    options = [tuple(sorted(filter(None, heaps[:i] + heaps[i + 1:] + (a, heap - take - a))))
               for i, heap in enumerate(heaps) for take in (1, 2) for a in range(heap - take + 1)]
    return bool(options) and not any(map(kayles_loses, options))


def letters(word):
    return "".join(letter * int(power or 1) for letter, power in re.findall(r"([a-z])(?:\^(\d+))?", word))


class Monoids(Case):
    def monoid(self, game, *flags, status=0):
        found = self.json("monoid", game, *flags, "--cert", "c", status=status)
        verdict = self.nimcert("verify", game, "c", "--expect", "monoid").stdout
        self.assertIn(f"order {found['order']}, P elements {found['p_positions']}", verdict)
        return found

    def test_published_orders(self):
        rows = truth("misere_quotient_orders")
        for row, after in zip(rows, rows[1:] + [{"code": None}]):
            last = int(after["from_heap"]) - 1 if after["code"] == row["code"] else int(row["run_to_heap"])
            for heap in {int(row["from_heap"]), last}:
                with self.subTest(code=row["code"], heap=heap):
                    game = {"nim": f"nim:{heap}", "grundy": "grundy"}.get(row["code"], "octal:" + row["code"])
                    found = self.monoid(game, "--play", "misere", "--upto", heap)
                    self.assertEqual((found["order"], found["p_positions"], len(found["rows"])),
                                     (int(row["order"]), int(row["p_portion"]), heap + 1))

    def test_published_small_games(self):
        for row in truth("misere_quotient_small_games"):
            lines = [""] + row["options_of_positions_1_up"].replace(",", " ").split(";")
            self.write("g.game", "nimcert 1 game\n" + "".join(f"{u}: {line}\n" for u, line in enumerate(lines)))
            found = self.monoid("g.game", "--play", "misere")
            self.assertEqual((found["order"], found["p_positions"]), (int(row["order"]), int(row["p_portion"])))

    def test_normal_play(self):
        game = ("examples/wythoff.rules", "--upto", "6,6")
        solved = self.json("solve", *game, "--columns", "position,value,remoteness")["rows"]

        def classes(rows, key):
            return [[row[key] for row in rows].index(row[key]) for row in rows]
        span = {0}
        for row in solved:
            span |= {x ^ int(row["value"]) for x in span}
        found = self.monoid(*game)
        self.assertEqual((found["order"], classes(found["rows"], "element")), (len(span), classes(solved, "value")))
        self.assertEqual(self.monoid(*game, "--sum", "selective")["order"], 2)
        self.assertEqual(classes(self.monoid(*game, "--sum", "conjunctive")["rows"], "element"),
                         classes(solved, "remoteness"))

    def test_kayles_has_period_twelve(self):
        found = self.monoid("kayles", "--play", "misere")
        self.assertEqual((found["order"], found["preperiod"], found["period"]), (40, 71, 12))
        self.assertIn("outcome P", self.check("octal:0.77", "c", "--tokens", "1"))

    def test_the_relations_give_the_table(self):
        found = self.json("monoid", "kayles", "--play", "misere", "--table")
        relations = [(letters(left), letters(right)) for left, right in found["relations"]]

        def rewritten(word):
            for left, right in relations:
                if all(word.count(letter) >= left.count(letter) for letter in left):
                    return rewritten(functools.reduce(lambda w, c: w.replace(c, "", 1), left, word) + right)
            return "".join(sorted(word))
        words = [row["element"] for row in found["rows"]]
        self.assertEqual(len(set(words)), 40)
        for row, word in itertools.product(found["rows"], words):
            self.assertEqual(rewritten(letters(row["element"]) + letters(word)), letters(row[word]))

    def test_the_limit(self):
        for game in ("octal:0.07", "examples/grundy.rules"):
            found = self.monoid(game, "--play", "misere", "--upto", 30, "--limit", 24, status=3)
            stop = 25 if game == "octal:0.07" else 20
            self.assertEqual((found["status"], found["order"], found["last_settled"]), ("partial", 24, str(stop - 1)))
            self.assertEqual([row["element"] == "?" for row in found["rows"]], [n >= stop for n in range(31)])
        done = self.nimcert("monoid", "nim:9", "--play", "misere", "--limit", 6, "--cert", "none", status=3)
        self.assertIn("no certificate", done.stderr)
        self.assertFalse((self.dir / "none").exists())

    def test_misere_moves(self):
        for heaps in itertools.combinations_with_replacement((1, 2, 3, 5, 9), 3):
            advice = self.json("move", "kayles", *heaps, "--play", "misere")
            self.assertEqual(advice["outcome"], "P" if kayles_loses(heaps) else "N")
            if advice["outcome"] == "N":
                after = [*heaps, *map(int, advice["move"]["to"])]
                after.remove(int(advice["move"]["from"]))
                self.assertIn(sum(heaps) - sum(after), (1, 2))
                self.assertTrue(kayles_loses(tuple(sorted(filter(None, after)))))
        self.assertEqual(self.json("move", "nim:1", 1, 1, "--play", "misere")["move"], {"from": "1", "to": ["0"]})
        self.assertEqual(self.json("move", "kayles", 0, 0, "--play", "misere")["outcome"], "N")
        self.assertEqual(self.json("move", "octal:0.6", 1, 17, "--play", "misere")["method"], "table")
        self.assertEqual(self.json("move", "octal:0.6", 1, 1700, "--play", "misere", status=3)["outcome"], "?")

    def test_refusals(self):
        self.refused("monoid", "examples/detour.game", saying="play can return to")
        self.refused("monoid", "kayles", "--sum", "selective", saying="only the disjunctive sum")
        self.write("m.game", "nimcert 1 game\na: b\nb = N\n")
        self.refused("monoid", "m.game", saying="mixed play")


if __name__ == "__main__":
    unittest.main()
