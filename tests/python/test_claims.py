"""guess, prove, crosscheck and campaign. tests/cli has the tests of their answers; these are of Python's forms."""
import shlex
import shutil
import unittest

import nimcert
from harness import BIN, Case, ROOT
from nimcert import UNKNOWN

EXAMPLES = ROOT / "examples"
TAKE = "param k = 2\nposition n\nmove (n - j) for j in 1..k\n"


class Guesses(Case):
    def test_the_parameters_and_the_play_go_on_to_the_proof(self):
        found = nimcert.guess(TAKE, params={"k": 4})
        self.assertEqual((found.status, found.claim, bool(found)), ("proved", "claim value = n % 5", True))
        self.assertEqual(nimcert.sequence(found.rules, 6), [n % 5 for n in range(7)])
        misere = nimcert.guess(TAKE, play="misere")
        self.assertEqual(misere.claim, "claim P iff n % 3 == 1")
        self.assertEqual((nimcert.prove(misere).status, nimcert.prove(misere, play="normal").status),
                         ("proved", "refuted"))

    def test_what_is_not_proved_is_false(self):
        lasker = nimcert.guess(EXAMPLES / "lasker.rules", for_="n in 1..200")
        self.assertEqual((lasker.status, bool(lasker), lasker.checked.upto, lasker.rules),
                         ("observed", False, 200, None))
        self.assertEqual(lasker.rows["value"][:8], [1, 2, 4, 3, 5, 6, 8, 7])  # the source is in that file
        self.assertRegex(lasker._repr_html_(), "OBSERVED.*not proved")
        self.assertRaisesRegex(nimcert.InputError, "no claim about all positions", nimcert.prove, lasker)
        grundy = nimcert.guess("grundy", upto=100)
        self.assertEqual((grundy.status, grundy.claim, bool(grundy)), ("unknown", UNKNOWN, False))

    def test_errors_are_in_pythons_words(self):
        for call, cause in [(lambda: nimcert.guess(EXAMPLES / "lctr.rules"), "with for_= and at="),
                            (lambda: nimcert.guess(range), "given by rules"),
                            (lambda: nimcert.guess(TAKE, play="last"), r"play=.*mixed\}$"),
                            (lambda: nimcert.prove(TAKE), "claims nothing.*nimcert.guess"),
                            (lambda: nimcert.prove(EXAMPLES / "chomp2.rules", timeout=0), "timeout= takes"),
                            (lambda: nimcert.campaign("no such"), r"nimcert.theorems\(\)")]:
            with self.assertRaisesRegex(nimcert.InputError, cause) as caught:
                call()
            self.assertNotRegex(str(caught.exception), "--|/tmp")


class Proofs(Case):
    def test_a_counterexample_has_a_position(self):
        proof = nimcert.prove("position a, b\nmove (a - 1, b)\nclaim value = 0 if b < 3 and a % 2 == 0 else 1")
        self.assertEqual((bool(proof), proof.counterexample), (False, nimcert.Counterexample((0, 3), 1, 0)))
        self.assertRaisesRegex(nimcert.InputError, "refuted", proof.verify)
        proof = nimcert.prove("position p: list, s: set\nstart ([4], {})\nclaim value = 1")
        self.assertEqual(proof.counterexample.position, ((4,), frozenset()))

    def test_a_box_is_only_observed(self):
        proof = nimcert.prove(EXAMPLES / "false-claim.rules", upto=100)
        self.assertEqual((proof.status, bool(proof), proof.checked), ("observed", False, nimcert.Box(100, 101, 0)))
        self.assertRaisesRegex(nimcert.InputError, "observed", proof.write_certificate, self.dir / "p.v")

    def test_obligations_are_written(self):
        proof = nimcert.prove(EXAMPLES / "chomp2.rules", smt2=self.dir / "smt")
        self.assertEqual((proof.status, set(proof.obligations["result"])), ("proved", {"holds"}))
        self.assertRegex(proof._repr_html_(), "PROVED.*No checker has verified")
        self.assertGreaterEqual(len(list((self.dir / "smt").glob("*.smt2"))), len(proof.obligations))

    def test_a_claim_about_digits_has_no_proof_for_coq(self):
        proof = nimcert.prove(EXAMPLES / "bouton.rules")
        self.assertRaisesRegex(nimcert.LimitError, "linear", proof.write_certificate, self.dir / "p.v")
        self.assertFalse((self.dir / "p.v").exists())

    @unittest.skipUnless(shutil.which("coqc"), "needs Coq")
    def test_coq_verifies_it(self):
        proof = nimcert.prove(TAKE + "claim P iff n % (k + 1) == 1", params={"k": 3}, play="misere")
        verdict = proof.verify()
        self.assertEqual((verdict.status, verdict.kind), ("verified", "claim-misere"))
        self.assertIn("k=3", verdict.report)
        proof.write_game(self.dir / "g.rules")
        proof.write_certificate(self.dir / "p.v")
        self.assertFalse(nimcert.verify(self.dir / "g.rules", self.dir / "p.v", params={"k": 3}, play="normal"))


class Opinions(Case):
    def test_crosscheck(self):
        found = nimcert.crosscheck(range, upto=3)
        self.assertEqual((bool(found), found.table()["claim"]), (True, ["gamma", "outcome-normal", "quotient"]))
        game = {"a": ["b"], "b": []}
        nimcert.solve(game).write_certificate(self.dir / "c")
        self.assertTrue(nimcert.crosscheck(game, self.dir / "c"))
        found = nimcert.crosscheck({"a": [], "b": ["a"]}, self.dir / "c")
        self.assertEqual((found.result, bool(found)), ("refuted", False))

    def test_the_conditions(self):
        self.assertTrue(nimcert.crosscheck_conditions(2))
        found = nimcert.crosscheck_conditions(2, weaken="no-C")
        self.assertEqual((found.result, found.arcs), ("refuted", []))
        self.assertCountEqual(found.labellings, [[0], ["inf"]])

    def test_a_campaign(self):
        names = [name for name in nimcert.theorems()["theorem"] if name.startswith("quotient-")]
        found = nimcert.campaign("quotient-*", cases=30, seed=2, families=["acyclic"], junit=self.dir / "j.xml")
        self.assertEqual((bool(found), found.table()["theorem"], set(found.table()["cases"])), (True, names, {30}))
        self.assertIn('failures="0"', self.read("j.xml"))

    def test_a_wrong_solver_and_its_replay(self):
        right = f"{shlex.quote(str(BIN / 'nimcert'))} solve - --columns position,value --format tsv"
        wrong = right + r" | sed 's/\t1$/\t2/'"
        found = nimcert.campaign(solver=wrong, cases=20)
        failure, = found.failures
        self.assertFalse(found)
        self.assertIn(1, [row.value for row in nimcert.solve(failure.game).values()])
        self.assertFalse(nimcert.campaign(solver=wrong, replay=failure.game))
        self.assertTrue(nimcert.campaign(solver=right, replay=failure.game))


if __name__ == "__main__":
    unittest.main()
