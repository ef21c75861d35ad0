"""The warnings and the hashes of a Verdict."""
import hashlib
import tempfile
import unittest

import nimcert
from harness import Case, ROOT

FAULTS = ROOT / "tests" / "cli" / "faults"


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Verdicts(Case):
    def test_a_check_of_files(self):
        files = FAULTS / "unchecked-claim.rules", FAULTS / "unchecked-claim.cert"
        verdict = nimcert.check(*files)
        self.assertTrue(verdict)
        self.assertEqual(verdict.warnings, [f"{files[0]}:3: the claim line was not checked; nimcert prove is for that"])
        self.assertEqual(verdict.sha256, {str(path): sha256(path) for path in files})

    def test_an_answer_has_the_hashes_of_the_files_that_it_writes(self):
        for answer, name, label in [(nimcert.solve("nim:1,2"), "g.rules", "<rules>"),
                                    (nimcert.solve({"a": ["b"], "b": []}), "g.game", "<graph>")]:
            answer.write_game(self.dir / name)
            answer.write_certificate(self.dir / "c")
            verdict = answer.verify()
            self.assertEqual(verdict.sha256, {label: sha256(self.dir / name), "<certificate>": sha256(self.dir / "c")})
            self.assertEqual(verdict.warnings, [])
            self.assertNotIn(tempfile.gettempdir(), verdict.report)

    def test_an_answer_that_leaves_out_the_start(self):
        self.assertEqual(nimcert.solve("nim:30,40", start=(1, 1)).verify().warnings,
                         ['the game\'s own start is not covered: "30,40" has no row'])


if __name__ == "__main__":
    unittest.main()
