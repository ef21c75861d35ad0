"""The warnings and the hashes of a Verdict, and the checkers that give one."""
import hashlib
import tempfile
import unittest

import nimcert
from harness import BIN, Case, ROOT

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


class StoredCertificates(Case):
    def test_any_form_of_game(self):
        rules = "param S = {1}\nposition n\nstart (5)\nmove (n - k) for k in S"
        two_ways = nimcert.load(self.dir / self.write("g.dot", "graph { a -- b }"), undirected="forward")
        for game in (rules, nimcert.load(rules, params={"S": [1, 2]}), "nim:2,3", ROOT / "examples/detour.edges",
                     two_ways, {1: [2], 2: [1]}):
            nimcert.solve(game).write_certificate(self.dir / "c")
            self.assertEqual(nimcert.verify(game, self.dir / "c").kind, "gamma")
            self.assertFalse(nimcert.verify(game, self.dir / "c", expect="quotient"))
        self.assertEqual(nimcert.verify({1: [2], 2: []}, self.dir / "c").status, "rejected")
        self.assertRaisesRegex(nimcert.InputError, "cannot call a function", nimcert.verify, range, self.dir / "c")

    def test_demands_and_tokens(self):
        result = nimcert.solve("wythoff", upto=(3, 3))
        result.write_certificate(self.dir / "c")
        verdict = nimcert.verify("wythoff", self.dir / "c", upto=(3, 3), start=(2, 2), tokens=[(0, 1), (0, 2)])
        self.assertIn("has value 3 and outcome N", verdict.report)
        self.assertEqual(nimcert.verify("wythoff", self.dir / "c", upto=(3, 4)).status, "rejected")
        result.write_certificate(self.dir / "c", kind="outcome")
        self.assertEqual(nimcert.verify("wythoff", self.dir / "c").kind, "outcome-normal")
        game = {(1, 2): [(0, 0)]}
        nimcert.solve(game).write_certificate(self.dir / "c")
        self.assertIn("has value 0 and", nimcert.verify(game, self.dir / "c", tokens=[(1, 2), (1, 2)]).report)

    def test_shards_verify_only_together(self):
        nimcert.search("cram:4x5").write_certificate(self.dir / "c")
        shards = [nimcert.verify("cram:4x5", self.dir / "c", shard=(i, 3)) for i in (1, 2, 3)]
        self.assertEqual([(shard.status, bool(shard)) for shard in shards], [("shard", False)] * 3)
        self.assertEqual(nimcert.join_shards(shards).kind, "search")
        for some in shards[:2], shards[::-1], [shards[0]] * 3, []:
            self.assertEqual(nimcert.join_shards(some).status, "undecided")

    def test_the_checker_that_is_proved_in_coq(self):
        result = nimcert.solve("nim:1,2")
        if not (BIN / "nimcert-check-verified").exists():
            return self.assertRaisesRegex(FileNotFoundError, "NIMCERT_PROOFS", result.verify, verified=True)
        result.write_game(self.dir / "g.rules")
        result.write_certificate(self.dir / "c")
        for verdict in (result.verify(verified=True), nimcert.verify("nim:1,2", self.dir / "c", verified=True),
                        nimcert.check(self.dir / "g.rules", self.dir / "c", verified=True)):
            self.assertTrue(verdict)
            self.assertIn("extracted from Coq", verdict.report)


if __name__ == "__main__":
    unittest.main()
