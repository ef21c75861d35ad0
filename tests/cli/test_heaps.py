"""nimcert sequence and nimcert period."""
import random
import unittest

from harness import Case, LONG, truth


def octal_values(code, count):
    """From the definition."""
    digits = [int(digit) for digit in code.replace(".", "")]
    values = []
    for n in range(count):
        options = set()
        for k, digit in enumerate(digits[:n + 1]):
            if digit & (1 if n == k else 2):
                options.add(values[n - k])
            if digit & 4:
                options.update(values[a] ^ values[n - k - a] for a in range(1, n - k))
        values.append(min(set(range(len(options) + 1)) - options))
    return values


class Heaps(Case):
    def sequence(self, game, upto, kind="sequence"):
        text = self.nimcert("sequence", game, "--upto", upto, "--format", "bfile", "--cert", "c").stdout
        self.assertIn(f"s VERIFIED {kind}", self.nimcert("verify", game, "c", "--upto", upto).stdout)
        heaps, values = zip(*(map(int, line.split(" ")) for line in text.splitlines()))
        self.assertEqual(list(heaps), list(range(upto + 1)))
        return list(values)

    def test_oeis_tables(self):
        for game, table in [("kayles", "oeis_A002186_kayles"), ("grundy", "oeis_A002188_grundys_game"),
                            ("dawsons-chess", "oeis_A002187_dawsons_chess"),
                            ("examples/grundy.rules", "oeis_A002188_grundys_game")]:
            expected = [int(row["value"]) for row in truth(table)]
            self.assertEqual(self.sequence(game, len(expected) - 1), expected)

    def test_oeis_zeros(self):
        squares = "subtraction:" + ",".join(str(k * k) for k in range(1, 50))
        for game, table in [("grundy", "oeis_A036685_grundys_game_zeros"),
                            (squares, "oeis_A030193_subtract_square_zeros")]:
            zeros = [int(row["value"]) for row in truth(table)]
            values = self.sequence(game, zeros[-1])
            self.assertEqual([n for n, value in enumerate(values) if value == 0], zeros)

    def test_random_octal_codes(self):
        dice = random.Random(4)
        for _ in range(40):
            code = dice.choice("0004") + "." + "".join(dice.choices("01234567", k=dice.randint(1, 4)))
            self.assertEqual(self.sequence(f"octal:{code}", 3000)[:500], octal_values(code, 500), code)

    def test_moves_in_a_sum_of_heaps(self):
        for code in ("0.77", "0.137", "4.3"):
            values = octal_values(code, 40)
            for heap in range(40):
                advice = self.json("move", f"octal:{code}", heap, 7)
                total = values[heap] ^ values[7]
                self.assertEqual((advice["value"], bool(advice["move"])), (str(total), total != 0))
                for part in [advice["move"]["from"], *advice["move"]["to"]] if total else []:
                    total ^= values[int(part)]
                self.assertEqual(total, 0)

    def test_a_game_whose_moves_go_up(self):
        self.write("up.rules", "position n\nmove (n + 1) if n % 3 < 2\n")
        self.assertEqual(self.sequence("up.rules", 5, "gamma"), [0, 1, 0, 0, 1, 0])
        self.refused("sequence", self.write("pass.rules", "position n\nmove (n)\n"), "--upto", 3,
                     "--format", "bfile", saying="heap 0 is inf()")
        self.refused("sequence", "wythoff", "--upto", 3, saying="one heap")
        self.refused("sequence", "kayles", "--upto", 10 ** 15, saying="1,000,000,000", status=3)

    def test_published_periods(self):
        for row in truth("octal_periods")[:15 if LONG else 13]:
            game = "octal:" + row["code"]
            found = self.json("period", game, "--cert", "c")
            for key in ("preperiod", "period", "max_value", "first_heap_of_max"):
                self.assertEqual(found[key], int(row[key]), row)
            self.assertIn("s VERIFIED period", self.check(game, "c"))

    @unittest.skipUnless(LONG, "takes minutes")
    def test_unsolved_games(self):
        for row in truth("octal_unsolved_progress"):
            game = row["code"] if row["code"] == "grundy" else "octal:" + row["code"]
            found = self.json("sequence", game, "--upto", int(row["heaps_computed"]) - 1, "--quiet")
            self.assertEqual([found["max_value"], found["first_heap_of_max"]],
                             [int(row["max_value"]), int(row["first_heap_of_max"])])

    def test_subtraction_periods(self):
        # Each sequence, worked out from the definition, repeats from heap 0.
        for members, period in [("1,3,4", 7), ("2,5,7", 22), ("1,2,3", 4), ("100", 200)]:
            found = self.json("period", f"subtraction:{members}", "--cert", "c")
            self.assertEqual((found["preperiod"], found["period"]), (0, period))
            self.nimcert("verify", f"subtraction:{members}", "c", "--tokens", 10 ** 18)

    def test_what_is_not_proved_is_labelled(self):
        self.write("c", "old")
        found = self.json("period", "kayles", "--limit", 160, "--cert", "c", status=3)
        self.assertEqual((found["period"], found["observed"], found["last_heap"]),
                         (None, {"preperiod": 71, "period": 12}, 160))
        self.assertEqual(self.read("c"), "old")
        self.assertIsNone(self.json("period", "octal:0.6", "--limit", 5000, status=3)["observed"])
        self.assertEqual(self.json("period", "grundy", "--limit", 500, status=3)["rows"][0]["status"], "unknown")
        self.refused("period", "wythoff", saying="--for")


if __name__ == "__main__":
    unittest.main()
