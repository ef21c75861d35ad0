"""nimcert prove."""
import unittest

from harness import Case, ROOT

MISERE_NIM = """position a, b
move (k, b) for k in 0..a - 1
move (a, k) for k in 0..b - 1
claim P iff a + b == 1 or a == b and a > 1
"""


class Prove(Case):
    def prove(self, rules, *flags, status):
        result = self.json("prove", self.write("r.rules", rules), *flags,
                           status={"proved": 0, "refuted": 1}.get(status, 3))
        self.assertEqual(result["status"], status)
        return result

    def test_the_examples_are_proved(self):
        for name in ("subtraction", "chomp2", "empty-and-divide", "seesaw", "transfinite"):
            result = self.json("prove", f"examples/{name}.rules", "--timeout", 600, "--smt2", name)
            self.assertEqual(result["status"], "proved")
            self.assertEqual({path.stem for path in (self.dir / name).iterdir()},
                             {row["obligation"] for row in result["rows"]})

    def test_cvc5_confirms_the_obligations(self):
        for name, flags in [("subtraction", ()), ("chomp2", ()), ("seesaw", ()),
                            ("empty-and-divide", ["--cegqi-nested-qe"]), ("transfinite", ["--sygus-inst"])]:
            self.nimcert("prove", f"examples/{name}.rules", "--timeout", 600, "--smt2", name)
            for path in (self.dir / name).iterdir():
                self.assertEqual(self.call("cvc5", *flags, path).stdout, "unsat\n", path)
        self.nimcert("prove", "examples/false-claim.rules", "--smt2", "false", status=1)
        self.assertEqual(self.call("cvc5", "false/A-excluded.smt2").stdout, "sat\n")

    def test_a_claim_that_fails_late(self):
        # The options of 5000 have the values 1, 0 and 2.
        result = self.json("prove", "examples/false-claim.rules", status=1)
        self.assertEqual([result[key] for key in ("counterexample", "claimed", "truth")], ["5000", "2", "3"])
        box = self.json("prove", "examples/false-claim.rules", "--upto", 4999, status=3)
        self.assertEqual((box["status"], box["checked"]["positions"]), ("observed", 5000))
        self.nimcert("prove", "examples/false-claim.rules", "--upto", 5000, status=1)

    def test_each_obligation_stops_a_false_claim_beyond_any_box(self):
        far = "n < 1000000000000"
        loop = f"move (n - 1)\nmove (n) if not {far}\n"
        for body, obligation in [
                (f"move (n - 1)\nclaim value = (n % 2 if {far} else 1)", "A-excluded"),
                (f"move (n - 1) if {far}\nclaim value = n % 2", "A-least"),
                (f"move (n - 1) if {far}\nmove (n + 1) if not {far}\n"
                 f"claim value = (n % 2 if {far} else n % 2)", "B-counter"),
                (f"move (n - 1) if {far}\nclaim value = (n % 2 if {far} else inf)", "C"),
                (f"move (n + 1) if not {far}\nclaim value = (inf if n > 1000000000000 else 0)", "B-reply"),
                (loop + "claim P iff n % 2 == 0", "P-stable"),
                (f"move (n - 1) if {far}\nclaim P iff n % 2 == 0", "not-P"),
                (f"move (n + 1) if not {far}\nclaim P iff n <= 1000000000000", "P-reply"),
                (f"move (n + 1) if not {far}\nclaim P iff {far} or n % 2 == 0", "P-counter"),
                (f"move (n + 1) if not {far}\nclaim P iff {far} or n % 2 == 0\ncounter -n", "counter-natural"),
                (f"move (n - 1)\nclaim P iff n % 2 == 0\nclaim D iff not {far}", "D"),
                (f"move (n - 1)\nclaim value = n % 2\nclaim P iff n % 2 == 0 and {far}", "P-value"),
                (f"move (n - 1)\nclaim D iff not {far}", "D-holds"),
                (f"move (n + 1) if not {far}\nclaim D iff n < 0", "not-D-counter"),
                (f"move (n + 1) if not {far}\nclaim D iff n > 1000000000000", "not-D")]:
            self.write("r.rules", f"position n\n{body}\n")
            done = self.nimcert("prove", "r.rules", "--format", "tsv", "--limit", 1000, status=(1, 3))
            self.assertRegex(done.stdout, f"\n{obligation}\tfails at", body)

    def test_infinitely_many_options_need_a_mex(self):
        # Position 0 is *omega, with a pass; every other n is the Nim heap n - 1.
        result = self.prove("position n\nmove (k) for k in 0.. if n == 0\nmove (k) for k in 1..n - 1\n"
                            "claim value = (inf if n == 0 else n - 1)\n", status="unknown")
        self.assertEqual(result["obligation"], "C-mex-exists")

    def test_a_bad_counter_refutes_nothing(self):
        rules = "position n\nmove (n - 1)\nclaim value = n % 2\ncounter "
        for counter, obligation in [("0", "B-counter"), ("n - 5", "counter-natural")]:
            result = self.prove(rules + counter, status="unknown")
            self.assertEqual((result["obligation"], result["counterexample"]), (obligation, None))
            self.assertIn("it is the counter", result["reason"])
            self.assertGreater(result["checked"]["positions"], 1000)

    def test_a_counter_is_found(self):
        for rules in ["position n where n <= 1000000\nmove (n + k) for k in 1..2\nclaim value = (1000000 - n) % 3\n",
                      # Lowering b raises a by any amount, so the counter needs two digits.
                      "position a, b\nmove (k, b - 1) for k in a + 1..\nmove (a - 1, b)\n"
                      "claim value = 2 * (b % 2) + a % 2\n",
                      # Each token of b counts as three moves.
                      "position a, b\nmove (a + 2, b - 1)\nmove (a - 1, b)\nclaim value = (a + b) % 2\n",
                      # Play can go round, but the winner need not let it.
                      "position n where n <= 50\nmove (n + 1)\nmove (n - 1) if n % 2 == 1\nmove (n + 3)\n"
                      "claim P iff n % 2 == 0\n"]:
            counter = self.prove(rules, status="proved")["counter"]
            self.assertIsNotNone(counter, rules)
            self.assertIsNone(self.prove(f"{rules}counter {counter}\n", status="proved")["counter"])

    def test_no_counter_is_found_for_endless_play(self):
        result = self.prove("position n\nmove (k) for k in 0.. if k == n + 1\nclaim P iff n % 2 == 0\n",
                            status="unknown")
        self.assertEqual((result["obligation"], result["counter"]), ("P-counter", None))

    def test_published_theorems_and_their_false_variants(self):
        self.assertEqual(self.json("prove", "examples/misere-two-heaps.rules", "--play", "misere")["status"], "proved")
        ring = (ROOT / "examples" / "circular-nim.rules").read_text()
        self.prove(ring, status="proved")
        found = self.prove(ring.replace("p[0] == max(p)", "p[0] == max(p) and p[2] + p[3] != 7"), status="refuted")
        self.assertEqual((found["claimed"], found["truth"]), ("not P", "P"))

    def test_constant_loops_lists_and_functions_are_written_out(self):
        # Each move changes the parity of x + y.
        self.prove("param S = {(1, 2), (2, 1), (0, 1)}\nposition x, y\nmove (x - a, y - b) for (a, b) in S\n"
                   "move (x - 1, y)\ndef parity(p) = sum(p) % 2\nclaim value = parity([x, y])\n", status="proved")
        # No power of two is a multiple of 3.
        self.prove("position n\nmove (n - 2 ** k) for k in 0..9\nclaim value = n % 3\n", status="proved")

    def test_a_reply_is_a_hint(self):
        rules = "position a, b\nmove (k, b) for k in 0..a - 1\nmove (a, k) for k in 0..b - 1\nclaim P iff a == b\n"
        for reply, falls_short in [("reply (min(a, b), min(a, b))", False), ("reply (b, b)", True),
                                   ("reply (b, b) if a > b\nreply (a, a)", False), ("reply (0, 0)", True)]:
            done = self.nimcert("prove", self.write("r.rules", f"{rules}{reply}\n"))
            self.assertEqual("with the 'reply' lines alone" in done.stdout, falls_short, reply)
        self.nimcert("solve", "r.rules", "--upto", "3,3", "--cert", "r.cert")
        self.assertIn("s VERIFIED", self.check("r.rules", "r.cert"))
        self.refused("prove", self.write("r.rules", rules + "reply (a)\n"), saying="one item for each coordinate")

    def test_a_reply_that_is_no_move_proves_nothing(self):
        far = "n < 1000000000000"
        self.prove(f"position n\nmove (k) for k in 0.. if k == n - 1 and {far}\nclaim P iff n % 2 == 0\n"
                   "reply (n - 1)\n", status="unknown")

    def test_a_proof_for_coq_is_written_only_if_there_is_one(self):
        self.write("old.v", "kept")
        nonlinear = "position n\nmove (k) for k in 0..n - 1\nmove (n - k * k) for k in 1..n\nclaim value = n\n"
        for rules, status in [("examples/false-claim.rules", 1), ("examples/bouton.rules", 3),
                              (self.write("r.rules", nonlinear), 3)]:
            done = self.nimcert("prove", rules, "--coq", "old.v", status=status)
            self.assertIn("no proof for Coq is written", done.stderr)
            self.assertEqual(self.read("old.v"), "kept")
        done = self.nimcert("prove", "examples/chomp2.rules", "--coq", "old.v")
        self.assertTrue(done.stdout.startswith("proved"))
        self.assertTrue(self.read("old.v").startswith("(* nimcert 1 claim-normal *)"))
        self.nimcert("prove", "r.rules", "--coq", "r.rules", status=2)
        self.refused("prove", "r.rules", "-o", "old.v", saying="--coq")

    def test_a_counter_is_not_blamed_for_a_false_claim(self):
        result = self.prove("position n\nmove (k) for k in 0.. if k == n - 1\nclaim value = n % 2\n"
                            "claim P iff n % 2 == 1\ncounter 0\n", status="unknown")
        self.assertEqual(result["obligation"], "P-value")

    def test_many_coordinates_still_get_a_box(self):
        self.prove("position a,b,c,d,e,f,g,h,i,j,k,l\nmove (a - 1,b,c,d,e,f,g,h,i,j,k,l)\nclaim value = a & 2\n",
                   status="refuted")

    def test_misere_play_and_draws(self):
        self.prove(MISERE_NIM, "--play", "misere", "--timeout", 600, status="proved")
        self.assertEqual(self.prove(MISERE_NIM, status="refuted")["counterexample"], "0,0")
        rules = "position n\nmove (n - 2)\nmove (n) if n % 2 == 1\nclaim D iff n % 2 == 1\n"
        self.prove(rules, status="proved")
        self.prove(rules + "claim P iff n % 4 == 2\n", "--play", "misere", status="proved")

    def test_what_z3_cannot_express_is_only_observed(self):
        for rules, cause in [(MISERE_NIM.split("claim")[0] + "claim value = gcd(a ^ b, 0)", "gcd"),
                             ("position n\nmove (isqrt(n)) if n < 0\nclaim value = 0", "isqrt"),
                             ("position n\nmove () if n > 0\nclaim value = min(n, 1)", "sums")]:
            self.assertIn(cause, self.prove(rules, status="observed")["reason"])

    def test_a_division_by_a_variable_does_not_prove_a_false_claim(self):
        # 3013,8 has no move, and so the value 0.
        for option in "k % (a + 1)", "k / (a + 1)", "k % (-4 if k < a else 5)":
            self.write("r.rules", "position a, b\nmove (a, k) for k in 0..b - 1 if a < 20\n"
                       f"move ({option}, 0) if a == 3013 and b == 8 for k in 1..b % 4\n"
                       "claim value = b if a < 20 else 1 if a == 3013 and b == 8 else 0\n")
            self.nimcert("prove", "r.rules", "--timeout", 1, status=(1, 3))

    def test_the_least_number_as_a_modulus(self):
        self.write("r.rules", "position n\nclaim P iff n % (-9223372036854775807 - 1) <= 0\n")
        self.assertIn("64 bits", self.nimcert("prove", "r.rules", "--coq", "r.v", status=3).stderr)

    def test_faults_and_misuse(self):
        self.write("r.rules", "position n\nmove (0 / (n - 70000)) if n > 0\nclaim value = min(n, 1)\n")
        self.refused("prove", "r.rules", saying="division by zero, at position 70000")
        self.refused("prove", self.write("r.rules", "position n where n < 0\nclaim value = 7\n"), saying="no position")
        self.refused("prove", "examples/wythoff.rules", saying="claims nothing")
        self.refused("prove", "examples/seesaw.rules", "--play", "misere", saying="normal play only")


if __name__ == "__main__":
    unittest.main()
