"""The proofs are complete, and assume nothing but the standard library's entries in allowed.txt."""
import os
import re
import unittest

from harness import BUILD, Case, ROOT

COQC = os.environ.get("NIMCERT_COQC", "coqc")
SOURCES = sorted((ROOT / "checker" / "proof").rglob("*.v"))
COMPILED = BUILD / "checker" / "proof"
ALLOWED = {line for line in (ROOT / "tests" / "proofs" / "allowed.txt").read_text().splitlines()
           if not line.startswith("#")}

# Coq's own report cannot see a theorem that was given up, nor a directive that changes extracted code.
FORBIDDEN = re.compile(r"\b(Admitted|admit|Admit|Abort|Axioms?|Parameters?|Conjectures?|Primitive|Declare|Unset|"
                       r"bypass_check|Extract\s+(Inlined|Constant|Inductive)|Extraction\s+Implicit|"
                       r"Extr(?!OcamlBasic\b|OCamlInt63\b)[A-Z]\w*)\b")


def forbidden(text):
    return [match[0] for match in FORBIDDEN.finditer(text)]


class Assumptions(Case):
    def coq(self, folder, modules, script):
        self.write("Audit.v", f"From Nimcert Require {' '.join(modules)}.\nSet Printing Width 100000.\n{script}")
        return self.call(COQC, "-q", "-Q", folder, "Nimcert", "Audit.v").stdout

    def names(self, folder, modules):
        inside = " ".join(f"Nimcert.{module}" for module in modules)
        return self.coq(folder, modules, 'Remove Search Blacklist "_subproof" "Private_".\n'
                        f"Set Search Output Name Only.\nSearch _ inside {inside}.").split()

    def assumptions(self, folder, modules):
        """The full name of each assumption of anything in the modules, and each check that was skipped."""
        uses = "".join(f"let _ := @{name} in\n" for name in self.names(folder, modules))
        report = self.coq(folder, modules, f"Definition all := {uses} tt.\nPrint Assumptions all.")
        entries = [line for line in report.splitlines()
                   if line[:1].strip() and line not in ("Axioms:", "Closed under the global context")]
        axioms = [line.split()[0] for line in entries if re.match(r"\S+( :|$)", line)]
        located = self.coq(folder, modules, "".join(f"About {name}.\n" for name in axioms))
        full = re.findall(r"^Expands to: Constant\s+(\S+)", located, re.M)
        self.assertEqual(len(full), len(axioms), located)
        return set(full) | {line for line in entries if line.split()[0] not in axioms}

    def planted(self, text):
        (self.dir / "planted").mkdir(exist_ok=True)
        self.write("planted/Planted.v", text)
        self.call(COQC, "-q", "-Q", "planted", "Nimcert", "planted/Planted.v")
        return self.assumptions("planted", ["Planted"]) - ALLOWED

    def test_what_was_compiled_is_the_source(self):
        self.assertGreater(len(SOURCES), 10)
        for source in SOURCES:
            self.assertEqual((COMPILED / source.name).read_text(), source.read_text(), source)

    def test_no_forbidden_word(self):
        for source in SOURCES:
            self.assertEqual(forbidden(source.read_text()), [], source)

    def test_the_assumptions_are_exactly_the_allowed_ones(self):
        self.assertEqual(self.assumptions(COMPILED, [source.stem for source in SOURCES]), ALLOWED)

    def test_the_manual_names_real_theorems_and_every_assumption(self):
        page = (ROOT / "docs/reference/coq.md").read_text()
        proved = page.split("## What is proved")[1].split("\n## ")[0]
        cited = {name for row in re.findall(r"^\| (`.*?) \|", proved, re.M) for name in re.findall(r"`(\w+)`", row)}
        names = {name.split(".")[-1] for name in self.names(COMPILED, [source.stem for source in SOURCES])}
        self.assertLessEqual({"check_sound", "shards_sound"}, cited)
        self.assertEqual(cited - names, set())
        self.assertEqual([name for name in ALLOWED if f"`{name.split('.')[-1]}`" not in page], [])

    def test_the_manual_states_the_theorems_that_are_proved(self):
        page = (ROOT / "docs/reference/coq.md").read_text()
        stated = re.findall(r"^Theorem (\w+) (.*?) : (.*?)\.$", page, re.M | re.S)
        self.assertEqual([name for name, _, _ in stated], ["check_sound", "shards_sound"])
        script = "Import Certificates Statement Check Soundness ShardsSound.\n" + "".join(
            f"Check ({name} : forall {variables}, {claim}).\n" for name, variables, claim in stated)
        self.assertIn("shards_sound", self.coq(COMPILED, ["ShardsSound"], script))

    def test_the_audit_catches_each_way_to_cheat(self):
        self.assertEqual(self.planted("Require Import Classical_Prop. Definition fine := NNPP."), set())
        for text, culprit in [
                ("Lemma gap : False. Admitted.", "Nimcert.Planted.gap"),
                ("Local Lemma gap : False. Admitted. Definition used := gap.", "Nimcert.Planted.gap"),
                ("Module Classical_Prop. Axiom classic : False. End Classical_Prop.", "Planted.Classical_Prop.classic"),
                ("Require Import FunctionalExtensionality. Definition f := @functional_extensionality.",
                 "functional_extensionality_dep"),
                ("Require PArray. Definition f := @PArray.get.", "PArray.get"),
                ("Unset Guard Checking. Fixpoint f (n : nat) : False := f n.", "assumed to be guarded"),
                ("Unset Positivity Checking. Inductive t := c : (t -> False) -> t.", "assumed to be positive"),
                ("Unset Universe Checking. Definition u := Type. Definition v : u := u.", "unsafe")]:
            with self.subTest(text):
                self.assertIn(culprit, "\n".join(self.planted(text)))

    def test_the_search_for_words_catches_the_rest(self):
        for text in ["Proof. admit. Admitted.", "Lemma l : False. Abort.", 'Extract Constant check => "ok".',
                     'Extract  Inlined Constant has => "ok".', "Require Import ExtrOcamlNatInt."]:
            self.assertNotEqual(forbidden(text), [], text)


if __name__ == "__main__":
    unittest.main()
