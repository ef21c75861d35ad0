"""nimcert.sweep, and the files that it shares with the shell."""
import contextlib
import fcntl
import shutil
import signal
import unittest

import nimcert
from harness import Case, ROOT, truth
from nimcert import UNKNOWN

NODE_KAYLES = ROOT / "examples/node-kayles.rules"
DOMINOES = ROOT / "examples/dominoes.rules"
GRIDS = [int(row["value"]) for row in truth("oeis_A316632_node_kayles_3xn")]


def grids(last, **keywords):
    return nimcert.sweep(NODE_KAYLES, f"n in 1..{last}", params={"G": "grid(3, n)"}, **keywords)


class Searches(Case):
    def test_a_published_sequence(self):
        found = grids(8)
        self.assertEqual((found.columns, found.rows, found.complete),
                         (["n", "value"], list(enumerate(GRIDS[:8], 1)), True))
        verdicts = found.verify()
        self.assertTrue(verdicts)
        self.assertIn(f"c value {GRIDS[4]}, outcome N", verdicts["n=5"].report)
        self.assertEqual(grids(4, outcome=True)["outcome"], ["N" if value else "P" for value in GRIDS[:4]])

    def test_two_variables_in_misere_play(self):
        found = nimcert.sweep(DOMINOES, "rows in 2..3, cols in rows..5", play="misere")
        for row in found:
            rules = nimcert.load(DOMINOES, params={"rows": row["rows"], "cols": row["cols"]})
            self.assertEqual(row["outcome"], nimcert.solve(rules, play="misere")[nimcert.outline(rules).start].outcome)
        self.assertEqual((len(found), found.summary, bool(found.verify())), (7, ["misere play"], True))

    def test_a_loaded_game_keeps_its_parameters(self):
        cram = {(row["rows"], row["cols"]): int(row["value"]) for row in truth("cram")}
        found = nimcert.sweep(nimcert.load(DOMINOES, params={"rows": 3}), "cols in 3..6")
        self.assertEqual(found["value"], [cram["3", str(cols)] for cols in range(3, 7)])

    def test_the_shell_and_python_go_on_from_each_other(self):
        command = ["sweep", NODE_KAYLES, "--set", "G=grid(3, n)", "-o", "rows.csv", "--certs", "proofs", "--for"]
        self.nimcert(*command, "n in 1..2")
        with open(self.dir / "rows.csv", "a") as rows:
            rows.write("3,")
        found = grids(4, output=self.dir / "rows.csv", certs=self.dir / "proofs")
        self.assertTrue(found.verify())
        self.assertIn("going on after 4 rows", self.nimcert(*command, "n in 1..5").stderr)
        self.assertEqual(self.read("rows.csv").split(), ["n,value", *(f"{n + 1},{GRIDS[n]}" for n in range(5))])

    def test_a_wrong_row_is_never_verified(self):
        files = {"output": self.dir / "b.txt", "format": "bfile"}
        grids(3, **files)
        self.write("b.txt", "1 2\n2 7\n3 1\n")
        verdicts = grids(3, **files).verify()
        self.assertEqual([verdict.status for verdict in verdicts], ["verified", "rejected", "verified"])
        self.assertFalse(verdicts)
        self.assertRegex(verdicts._repr_html_(), "NOT VERIFIED.*n=2")
        self.assertRaisesRegex(nimcert.InputError, "has 7 for n=2", grids, 3, certs=self.dir / "proofs", **files)

    def test_the_certificate_of_another_row_position_or_play_is_not_accepted(self):
        proofs = self.dir / "proofs"
        for found in (lambda: grids(3, certs=proofs)), (lambda: nimcert.sweep("kayles", "n in 1..4", certs=proofs)):
            shutil.rmtree(proofs, ignore_errors=True)
            sweep = found()
            first = sweep["value"].index(sweep["value"][-1]) + 1
            shutil.copy(proofs / f"n={first}.cert", proofs / f"n={len(sweep)}.cert")
            self.assertEqual([label for label, verdict in sweep.verify().items() if not verdict], [f"n={len(sweep)}"])
        sweep = nimcert.sweep("kayles", "n in 2..2", outcome=True, certs=self.dir / "normal")
        nimcert.search("kayles", 2, play="misere").write_certificate(self.dir / "normal/n=2.cert")
        self.assertRegex(sweep.verify()["n=2"].report, "outcome N in misere play\ns REJECTED")

    def test_other_files_are_left_as_they_are(self):
        grids(2, output=self.dir / "rows.tsv")
        with self.assertRaisesRegex(nimcert.InputError, "another game"):
            nimcert.sweep(NODE_KAYLES, "n in 1..3", params={"G": "path(n)"}, output=self.dir / "rows.tsv")
        for text in "my thesis", "my\nthesis":
            self.write("thesis", text)
            for sweep in (lambda **file: grids(2, **file)), (lambda **file: nimcert.sweep("octal:0.1x", **file)):
                self.assertRaisesRegex(nimcert.InputError, "left as it is", sweep, output=self.dir / "thesis")
            self.assertEqual(self.read("thesis"), text)
        with open(self.dir / "rows.tsv") as rows:
            fcntl.flock(rows, fcntl.LOCK_EX)
            self.assertRaisesRegex(nimcert.InputError, "another run", grids, 3, output=self.dir / "rows.tsv")

    def test_rows_that_the_time_does_not_reach_are_unknown(self):
        files = {"output": self.dir / "rows.tsv", "checkpoint": self.dir / "saved"}
        with self.assertWarnsRegex(UserWarning, "the time is up at rows=9"):
            found = nimcert.sweep(DOMINOES, "rows in [1, 9, 11]", params={"cols": 11}, time=0.5, **files)
        dawsons_kayles_11 = int(truth("oeis_A002187_dawsons_chess")[10]["value"])
        self.assertEqual((found["value"], found.complete), ([dawsons_kayles_11, UNKNOWN, UNKNOWN], False))
        self.assertEqual([verdict.status for verdict in found.verify()], ["verified"] + 2 * ["undecided"])
        self.assertEqual((len(self.read("rows.tsv").splitlines()), (self.dir / "saved").exists()), (2, True))
        self.assertRaisesRegex(nimcert.InputError, "numbers only", found.to_text, "bfile")

    def test_bad_input(self):
        for keywords, cause in [({"limit": 5}, "time="), ({"period": True, "time": 1}, "time= is for searches"),
                                ({"checkpoint": self.dir / "c"}, "output="), ({"output": "t.tex"}, "row by row"),
                                ({"checkpoint": self.dir / "c", "output": self.dir / "c"}, "the same file")]:
            self.assertRaisesRegex(nimcert.InputError, cause, grids, 2, **keywords)
        self.assertRaisesRegex(nimcert.InputError, "for_=", nimcert.sweep, NODE_KAYLES)
        self.assertRaisesRegex(nimcert.InputError, "needs rules", nimcert.sweep, range, "n in 1..2")


class Periods(Case):
    def test_octal_games(self):
        found = nimcert.sweep("octal:0.x7", limit=500, output=self.dir / "ours.csv")
        rows = {row["game"]: (row["status"], row["preperiod"], row["period"]) for row in found}
        published = {row["code"]: row for row in truth("octal_periods")}
        for code in "0.07", "0.77":
            self.assertEqual(rows[f"octal:{code}"],
                             ("proved", int(published[code]["preperiod"]), int(published[code]["period"])))
        self.assertEqual((rows["octal:0.37"], found.complete), (("unknown", UNKNOWN, UNKNOWN), False))
        self.assertEqual([bool(verdict) for verdict in found.verify()],
                         [status == "proved" for status in found["status"]])
        self.nimcert("sweep", "octal:0.x7", "--limit", "500", "-o", "theirs.csv", status=3)
        self.assertEqual(self.read("ours.csv"), self.read("theirs.csv"))
        self.write("ours.csv", self.read("ours.csv").replace("proved,71,12", "proved,70,12"))
        again = nimcert.sweep("octal:0.x7", limit=500, output=self.dir / "ours.csv")
        self.assertEqual(again.verify()["octal:0.77"].status, "rejected")

    def test_rules(self):
        rules = "param k = 1\nposition n\nmove (n - j) for j in 1..k"
        found = nimcert.sweep(rules, "k in 1..4", period=True, certs=self.dir / "periods")
        self.assertEqual(found.rows, [(k, 0, k + 1, "proved", 0) for k in range(1, 5)])
        self.assertTrue(found.complete and found.verify())
        self.assertTrue(nimcert.verify(rules, self.dir / "periods/k=3.cert", params={"k": 3}, expect="period"))

    def test_an_observed_period_is_not_complete(self):
        found = nimcert.sweep("param k = 1\nposition n\nmove (j) for j in k - 1..n - 1", "k in 1..1", period=True,
                              limit=300)
        self.assertEqual((found["status"], found.complete, bool(found.verify())), (["observed"], False, False))


class Checkpoints(Case):
    def test_a_search_goes_on_after_ctrl_c_and_from_the_shell(self):
        saved = self.dir / "saved"
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.4)
            nimcert.search("cram:9x11", checkpoint=saved)
        done = self.nimcert("search", "cram:9x11", "--checkpoint", saved, "--time", "0.1", status=3)
        nodes = int(done.stderr.split("after ")[1].split()[0].replace(",", ""))
        found = nimcert.search("cram:9x11", checkpoint=saved, time=0.01)
        self.assertEqual((found.nodes > nodes > 0, found.complete, found.value), (True, False, UNKNOWN))
        self.assertRaises(nimcert.InputError, nimcert.search, "cram:3x4", checkpoint=saved)
        self.assertEqual({path.name for path in self.dir.iterdir()}, {"examples", "saved"})

    def test_bad_checkpoints(self):
        self.assertRaisesRegex(FileNotFoundError, "no/saved", nimcert.search, "cram:9x11",
                               checkpoint=self.dir / "no/saved")
        self.assertRaisesRegex(nimcert.InputError, "regular file", nimcert.search, "cram:3x4", checkpoint=self.dir)
        self.assertRaisesRegex(nimcert.InputError, "as rules", nimcert.search, range, 3, checkpoint=self.dir / "c")
        self.assertRaises(nimcert.InputError, nimcert.search, "cram:3x4", checkpoint=self.dir / self.write("t", "text"))
        self.assertEqual(self.read("t"), "text")


if __name__ == "__main__":
    unittest.main()
