"""From `prove --coq` to `verify`. Coq is the judge of each claim."""
import random
import unittest

from harness import BIN, Case, LONG, ROOT

SAMPLES = ROOT / "tests" / "data" / "theorems"
DRAWS = "position n\nmove (n - 2)\nmove (n) if n % 2 == 1\nclaim D iff n % 2 == 1\n"


def subtraction_game(members):
    """With its values as a plain mex gives them."""
    values = []
    for n in range(2000):
        values.append(min(set(range(len(members) + 1)) - {values[n - k] for k in members if k <= n}))
    period = next(p for p in range(1, 500) if values[1000:-p] == values[1000 + p:])
    start = next(n for n in range(1000) if values[n:-period] == values[n + period:])
    cycle = [values[start + (r - start) % period] for r in range(period)]
    return (f"position n\nmove (n - k) for k in {members}\n"
            f"claim value = {values[:start] + [0]}[n] if n < {start} else {cycle}[n % {period}]\n")


class Claims(Case):
    def verified(self, rules, play="normal", flags=()):
        path = rules if rules.endswith(".rules") else self.write("r.rules", rules)
        self.nimcert("prove", path, "--play", play, "--coq", "proof.v", *flags)
        verdict = self.nimcert("verify", path, "proof.v", "--play", play, *flags).stdout
        self.assertTrue(verdict.endswith(f"s VERIFIED claim-{play}\n"), verdict)

    def test_the_linear_examples(self):
        for name in "subtraction", "chomp2", "empty-and-divide", "seesaw", "transfinite", "circular-nim":
            self.verified(f"examples/{name}.rules")
        self.verified("examples/misere-two-heaps.rules", "misere")

    def test_each_combination_of_claims(self):
        self.verified(DRAWS)
        self.verified(DRAWS + "claim P iff n % 4 == 2\n", "misere")
        # A Nim heap, with a pass for as long as nobody has moved.
        self.verified("position n, s where s <= 1\nmove (k, 0) for k in 0..n - 1\nmove (n, 1) if s == 1\n"
                      "claim value = (inf if s == 1 else n)\nclaim P iff n + s == 0\nclaim D iff n == 0 and s == 1\n")
        self.verified("position n\nmove (n - 2)\nterminal N if n == 1\nclaim P iff n % 4 in {0, 3}\n", "mixed")

    def test_a_counter_that_was_found_and_a_parameter(self):
        self.verified("param top = 7\nposition n where n <= top\nmove (n + k) for k in 1..10\n"
                      "claim value = (top - n) % 11\n", flags=["--set", "top=100"])
        self.nimcert("verify", "r.rules", "proof.v", status=1)

    def test_tables_with_a_start(self):
        self.verified(subtraction_game({4, 9, 12}))
        dice = random.Random(1)
        for _ in range(40 if LONG else 0):
            self.verified(subtraction_game(set(dice.sample(range(1, 14), 3))))

    def test_a_large_modulus(self):
        self.verified("position n\nmove (n - k) for k in 1..1000\nclaim value = n % 1001\n")

    def test_a_proof_does_not_pass_for_a_stronger_claim_or_another_game(self):
        text = (ROOT / "examples" / "subtraction.rules").read_text()
        self.nimcert("prove", self.write("weak.rules", text.split("claim value")[0] + "claim P iff n % 7 in {0, 2}\n"),
                     "--coq", "weak.v")
        for rules in "examples/subtraction.rules", "examples/chomp2.rules":
            self.assertIn("s REJECTED", self.nimcert("verify", rules, "weak.v", status=1).stdout)

    def test_the_argument_for_a_true_claim_does_not_prove_a_false_one(self):
        rules = "position n\nmove (n - k) for k in 1..n if n < 777\nclaim value = n if n < 777 else 0\n"
        self.nimcert("prove", self.write("true.rules", rules), "--coq", "true.v")
        self.write("false.rules", rules.replace("n if n < 777 else", "n if n < 778 else"))
        statement = self.call(BIN / "nimcert-check-coq", "false.rules", "--statement").stdout
        marker = "(* The statement ends here."
        self.write("false.v", statement + marker + self.read("true.v").split(marker)[1])
        self.assertIn("compiles", self.nimcert("verify", "false.rules", "false.v", status=1).stdout)

    def test_a_stored_proof_is_still_accepted(self):
        self.assertIn("s VERIFIED", self.nimcert("verify", SAMPLES / "1.rules", SAMPLES / "1.v").stdout)


if __name__ == "__main__":
    unittest.main()
