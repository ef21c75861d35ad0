"""nimcert-check-coq accepts a proof of the claims of a rule file, and nothing that only looks like one."""
import hashlib
import os
import pathlib
import signal
import subprocess
import time
import unittest

from harness import BIN, Case

CHECKER = BIN / "nimcert-check-coq"
VERIFIED, REJECTED, MALFORMED, UNDECIDED = range(4)

# No position has a move, so the player to move loses in normal play, and wins in misere play.
STILL = "param least = 0\nposition n where n >= least  # a comment\nclaim P iff n >= 0\n  and n > -1\n"
NO_MOVES = """
From Coq Require Import Lia.
Lemma no_move (u : game_of the_rules) : terminal u. Proof. intros v (_ & _ & []). Qed.
Lemma defined : well_defined the_rules.
Proof.
  split; [exists 9; reflexivity | split; [reflexivity |]]. intros u _.
  repeat split; try (intros _; apply no_move); [intros [] | intros [_ H]; discriminate H].
Qed.
"""
ALL_LOSE = NO_MOVES + """
Lemma all_lose : statement.
Proof.
  split; [exact defined |]. intros u H. change Z in u. cbn in H. split; intros _.
  - unfold claimed_P. apply andb_prop in H as [H _]. apply Z.leb_le in H.
    apply andb_true_intro. rewrite Z.leb_le, Z.ltb_lt. lia.
  - apply loses_all; [intros [_ []] | intros v M; destruct (no_move _ _ M)].
Qed.
"""
HONEST = ALL_LOSE + "Definition claim_holds := all_lose.\n"
NONE_LOSES = NO_MOVES + """
Theorem claim_holds : statement.
Proof.
  split; [exact defined |]. intros u _. split; [| discriminate].
  intros [w H _]. destruct H. split; [apply no_move | constructor].
Qed.
"""
HEADER = "(* nimcert 1 claim-normal *)\n"
FOR_EVER = HEADER + "Goal True. do 1000000000 (do 1000000000 idtac). Abort.\n"


class Theorems(Case):
    def setUp(self):
        super().setUp()
        self.temporary = self.dir / "temporary"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary)}
        self.write("the.rules", STILL)

    def tearDown(self):
        self.assertEqual(list(self.temporary.iterdir()), [])

    def statement(self, *flags):
        return self.call(CHECKER, "the.rules", "--statement", *flags).stdout

    def verdict(self, proof, *flags, status=VERIFIED, rules="the.rules", program=(CHECKER,)):
        done = self.call(*program, rules, self.write("the.v", proof), *flags, status=status, env=self.environment)
        *comments, last = done.stdout.splitlines()
        self.assertEqual(last.split()[:2], ["s", ["VERIFIED", "REJECTED", "MALFORMED", "UNDECIDED"][status]])
        self.assertEqual([line for line in comments if not line.startswith("c ")], [])
        return done.stdout

    def rejected(self, condition, proof, *flags, **options):
        report = self.verdict(proof, *flags, status=REJECTED, **options)
        self.assertIn(f"condition {condition} fails", report, proof[-300:])
        return report

    def test_an_acceptance_says_what_is_proved(self):
        proof = self.statement() + HONEST + "(* No Axiom, nothing Admitted. *) Print Assumptions claim_holds.\n"
        report = self.verdict(proof)
        for words in ["with least=0\n", "in normal play (a player who cannot move loses)",
                      "the.rules:3: claim P iff n >= 0 and n > -1\n", "the.rules:2: position n where n >= least\n",
                      "numbers are unbounded", "not P is N or a draw", "c trusted: the kernel of Coq ",
                      "c not trusted: Z3", f"c SHA-256 {hashlib.sha256(STILL.encode()).hexdigest()}  the.rules\n",
                      f"c SHA-256 {hashlib.sha256(proof.encode()).hexdigest()}  the.v\n", "s VERIFIED claim-normal\n"]:
            self.assertIn(words, report)
        self.assertNotRegex(report, "warning|excluded middle")

    def test_excluded_middle_and_the_modules_may_be_used(self):
        proof = self.statement() + ALL_LOSE + """From Nimcert Require Sums. From Coq Require Classical_Prop.
            Definition claim_holds := Classical_Prop.NNPP _ (fun no => no all_lose).
            Global Opaque statement the_rules claimed_P. Global Set Printing All. Global Set Printing Depth 1."""
        self.assertIn("excluded middle", self.verdict(proof))

    def test_a_play_that_only_the_header_names_gets_a_warning(self):
        self.write("the.rules", "position n\nclaim P iff 1 ^ 1 == 1\n")
        proof = self.statement("--play", "misère") + NONE_LOSES
        report = self.verdict(proof)
        self.assertRegex(report, r"warning: .*exclusive or.*\n.*warning: only the proof's header asks for misere")
        self.assertIn("s VERIFIED claim-misere", report)
        self.assertNotIn("header", self.verdict(proof, "--play", "misere"))

    def test_marks_make_the_play_mixed(self):
        self.write("the.rules", "position n\nterminal N if 0 < 1\nclaim P iff 0 > 1\n")
        self.assertRegex(self.verdict(self.statement() + NONE_LOSES), r"\Ac game(.|\n)*s VERIFIED claim-mixed")
        self.assertIn("marks are ignored", self.verdict(self.statement("--play", "misere") + NONE_LOSES))

    def test_kind(self):
        for flags in ["--play", "misere"], ["--expect", "claim-mixed"], ["--expect", "gamma", "--play", "normal"]:
            self.rejected("kind", self.statement() + HONEST, *flags)

    def test_commands(self):
        honest = self.statement() + HONEST
        for command in ['Load "x".', 'Timeout 5Load x.', 'Redirect "x" Print nat.', 'Cd "..".',
                        'Add LoadPath "." as X.', 'Declare ML Module "x".', 'Print Universes "x".',
                        'From Coq Require Extraction.', 'Set Dump Arith "x".', 'Unset Guard\n(* *)Checking.',
                        'Unset Positivity Checking.', 'Unset Universe Checking.', 'Set Definitional UIP.',
                        '#[bypass_check(guard)] Fixpoint f (n : nat) : False := f n.', 'Primitive x := #int63_type.',
                        'Register bool as kernel.ind_bool.', 'Module Classical_Prop. End Classical_Prop.',
                        'Require Ltac2.Ltac2.', 'From Ltac2 Require Ltac2.', '(* From Coq *) Require Ltac2.Ltac2.',
                        'Set NativeCompute Profiling.', 'From Coq Extra Dependency "x".',
                        '(* " *) " *) Load x. (* " *) " *)']:
            self.assertIn(f"the.v:{honest.count(chr(10)) + 1 + command.count(chr(10))}:",
                          self.rejected("commands", honest + command))

    def test_compiles(self):
        report = self.rejected("compiles", HEADER + '\nGoal True. fail 0 "\ns VERIFIED claim-normal\n".')
        self.assertIn("the.v:3:", report)
        self.rejected("compiles", self.statement() + HONEST + "Goal False.")

    def test_the_proof_of_something_else_fails_statement(self):
        honest = self.statement() + HONEST
        self.rejected("statement", honest, "--set", "least=1")
        self.rejected("statement", honest.replace("claim-normal", "claim-misere"))
        self.rejected("statement", honest, rules=self.write("other.rules", STILL + "move (0) if n > 0\n"))
        self.rejected("statement", honest, rules=self.write("more.rules", STILL + "claim value = 0\n"))
        self.rejected("statement", self.statement() + ALL_LOSE)

    def test_a_redefined_notion_fails_statement(self):
        self.write("the.rules", STILL.replace("n > -1", "n > 5"))
        own = "Definition P_iff {T} (R : rules T) (p : play) (c : T -> bool) := True.\nDefinition the_rules"
        self.rejected("statement", self.statement().replace("Definition the_rules", own) + NO_MOVES
                      + "Definition claim_holds : statement := conj defined I.")
        self.rejected("statement", HEADER + """Definition statement := True. Definition claim_holds : statement := I.
            Goal True. idtac "s VERIFIED claim-normal". Abort. Global Set Program Mode.""")

    def test_a_notation_does_not_reach_the_checker(self):
        self.rejected("statement", HEADER + """Definition claim_holds := I.
            Notation "'Stated.Statement.statement'" := True.
            Tactic Notation "exact_no_check" constr(x) := exact I.""")

    def test_a_long_proof_has_stack_enough(self):
        table = "Definition table := [" + "; ".join(["0"] * 30000) + "].\n"
        self.verdict(self.statement() + table + HONEST)

    def test_assumptions(self):
        self.write("the.rules", STILL.replace("n > -1", "n > 5"))
        start = self.statement()
        for rest in ["Theorem claim_holds : statement. admit. Admitted.", "Axiom claim_holds : statement.",
                     "Parameter claim_holds : statement.", "Conjecture claim_holds : statement.",
                     "Program Definition claim_holds : statement := _. Admit Obligations."]:
            self.assertIn("for granted", self.rejected("assumptions", start + rest))
        for rest in ["Hypothesis h : statement. Definition claim_holds := h. Global Set Printing Depth 1.",
                     "Class C := c : statement. Declare Instance i : C. Definition claim_holds : statement := i.",
                     """Context (classic : False). Definition claim_holds : statement := False_ind _ classic.
                        Notation "'forall' 'P' ':' 'Prop'" := False (only printing)."""]:
            self.assertIn("more than excluded middle", self.rejected("assumptions", start + rest))

    def test_an_axiom_of_the_library_or_an_unused_one_fails_assumptions(self):
        self.rejected("assumptions", self.statement() + HONEST + "Lemma unused : False. Admitted.")
        for library, axiom in ("ProofIrrelevance", "proof_irrelevance"), ("Eqdep", "Eq_rect_eq.eq_rect_eq"):
            self.rejected("assumptions", self.statement() + ALL_LOSE + f"""
                From Coq Require Import Classical_Prop {library}.
                Definition claim_holds := let a := classic in let b := {axiom} in all_lose.""")

    def test_the_surroundings_are_not_read(self):
        (self.dir / "Coq").mkdir()
        self.write("Coq/Mine.v", "Definition x := 0.")
        self.call("coqc", "-Q", "Coq", "Coq", "Coq/Mine.v")
        self.write(".coqrc", "Wrong.")
        self.write("coqc", "#!/bin/sh\n")
        (self.dir / "coqc").chmod(0o755)
        self.environment.update(COQPATH=str(self.dir), HOME=str(self.dir), PATH=".:" + os.environ["PATH"])
        self.assertIn("Mine", self.rejected("compiles", HEADER + "From Coq Require Mine."))

    def test_what_is_malformed(self):
        for proof in "", "Definition claim_holds := I.", "(* nimcert 1 gamma *)", "\n" + HEADER:
            self.assertIn("expected (* nimcert 1", self.verdict(proof, status=MALFORMED))
        self.verdict(HEADER, rules=self.write("none.rules", "position n\n"), status=MALFORMED)
        self.verdict(HEADER, rules="missing.rules", status=MALFORMED)
        for flags in ["--statement"], ["--help"], ["--play"], ["--play", "x"], ["--timeout", "0"], ["--set", "x=1"]:
            self.verdict(HEADER, *flags, status=MALFORMED)
        (self.dir / "bytes.v").write_bytes(HEADER.encode() + b"(* \xff *)")
        self.assertIn("bytes.v:2: ", self.call(CHECKER, "the.rules", "bytes.v", status=MALFORMED).stdout)
        self.assertIn("cannot be read", self.call(CHECKER, "the.rules", "missing.v", status=MALFORMED).stdout)

    def test_what_is_undecided(self):
        self.verdict("(* nimcert 2 claim-normal *)", status=UNDECIDED)
        self.assertRegex(self.verdict(HEADER, rules="examples/bouton.rules", status=UNDECIDED),
                         r'bouton.rules:\d+:\d+: a theorem cannot state "xor"')
        self.assertIn("--timeout", self.verdict(FOR_EVER, "--timeout", "2", status=UNDECIDED))
        self.environment["PATH"] = str(self.dir)
        self.assertIn("libcoq-stdlib", self.verdict(HEADER, status=UNDECIDED))

    def at_work(self):
        """The processes whose current folder is that of the proof."""
        found = []
        for link in pathlib.Path("/proc").glob("[0-9]*/cwd"):
            try:
                if os.readlink(link).startswith(f"{self.temporary.resolve()}/") and "Offered" in os.readlink(link):
                    found.append(int(link.parent.name))
            except OSError:
                pass
        return found

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def test_an_interruption_leaves_nothing_behind(self):
        self.write("the.v", FOR_EVER)
        cases = [([CHECKER], "ours", signal.SIGTERM), ([CHECKER], "Coq's", signal.SIGKILL)]
        if (BIN / "nimcert").exists():
            cases.append(([BIN / "nimcert", "verify"], "ours", signal.SIGKILL))
        for program, whose, number in cases:
            with subprocess.Popen([*program, "the.rules", "the.v", "--timeout", "60"], cwd=self.dir,
                                  env=self.environment, text=True, stdout=subprocess.PIPE) as process:
                self.wait_until(self.at_work)
                os.kill(process.pid if whose == "ours" else self.at_work()[0], number)
                self.assertRegex(process.stdout.read(), r"signal.*\ns UNDECIDED\n\Z")
            self.assertEqual((self.at_work(), list(self.temporary.iterdir())), ([], []))

    def test_the_other_checker_says_which_to_use(self):
        self.assertIn("nimcert-check-coq", self.verdict(HEADER, program=[BIN / "nimcert-check"], status=MALFORMED))

    @unittest.skipUnless((BIN / "nimcert").exists(), "needs the toolkit")
    def test_verify_runs_it(self):
        verify = [BIN / "nimcert", "verify"]
        proof = self.statement("--set", "least=2") + HONEST
        (self.dir / "wide.rules").write_text(STILL, encoding="utf-16")
        report = self.verdict(proof, "--set", "least=2", "--verified", rules="wide.rules", program=verify)
        self.assertIn("c game <rules of wide.rules>: the statement was written from the rules, with least=2", report)
        self.assertIn("condition kind", self.call(*verify, "the.rules", self.write("proof", proof), "--play", "misere",
                                                  status=REJECTED).stdout)
        self.assertIn("<rules of wythoff>", self.verdict(HEADER, rules="wythoff", program=verify, status=MALFORMED))
        self.refused("verify", "the.rules", "the.v", "--upto", "5", saying="does not go with a proof")
        self.refused("verify", "examples/detour.game", "the.v", saying="is a graph")
        self.nimcert("solve", "examples/detour.game", "--cert", "plain.v")
        self.assertIn("s VERIFIED gamma", self.call(*verify, "examples/detour.game", "plain.v").stdout)
        self.refused("verify", "examples/detour.game", "plain.v", "--play", "misere", saying="is for a proof")


if __name__ == "__main__":
    unittest.main()
