"""nimcert campaign and nimcert crosscheck."""
import random
import shlex
import sys
import unittest
import xml.etree.ElementTree as xml

from harness import BIN, BUILD, Case

# Right on acyclic games; on a cycle it takes a position in progress for a terminal.
NAIVE_SOLVER = """
import sys
game = {line.split(":")[0]: line.split(":")[1].split() for line in sys.stdin}
known = {}
def value(u):
    if u not in known:
        known[u] = 0
        options = {value(v) for v in game[u]}
        known[u] = min(set(range(len(options) + 1)) - options)
    return known[u]
for u in game:
    print(u, value(u), sep="\\t")
"""


class Campaigns(Case):
    def test_a_short_seeded_campaign_passes_whatever_the_jobs(self):
        reports = [self.nimcert("campaign", "--seed", 2026, "--cases", 3000, "--jobs", jobs,
                                "--format", "json", "--junit", "j.xml").stdout for jobs in (1, 3)]
        self.assertEqual(reports[0], reports[1])
        names = [row["theorem"] for row in self.json("campaign", "--list")["rows"]]
        self.assertEqual([case.get("name") for case in xml.parse(self.dir / "j.xml").iter("testcase")],
                         names)
        self.assertEqual(reports[0].count('"status": "passed"'), len(names))

    def test_larger_games_and_all_small_ones(self):
        self.assertTrue(self.json("campaign", "--size", 30, "--cases", 140)["passed"])
        rows = self.json("campaign", "--exhaustive", "--only", "gamma-heap")["rows"]
        self.assertEqual([row["cases"] for row in rows], [66066])
        self.assertTrue(self.json("campaign", "--exhaustive", "--size", 3)["passed"])

    def test_minutes_end_a_campaign_that_cases_can_repeat(self):
        timed = self.json("campaign", "--only", "gamma-exists", "--minutes", 0.002)
        self.assertEqual(timed, self.json("campaign", "--only", "gamma-exists",
                                          "--cases", timed["rows"][0]["cases"]))
        self.assertFalse(self.json("campaign", "--only", "gamma-path", "--size", 1, "--cases", 9,
                                   status=3)["passed"])
        self.refused("campaign", "--only", "nothing", saying="no theorem matches")
        self.refused("campaign", "--cases", "-1", saying="--cases")

    def test_a_wrong_solver_is_shrunk_saved_and_replayed(self):
        solver = f"{sys.executable} -S {self.write('naive.py', NAIVE_SOLVER)}"
        self.nimcert("campaign", "--solver", solver, "--family", "acyclic", "--cases", 20)
        failure, = self.json("campaign", "--solver", solver, "--save", "my cases", "--junit", "j.xml",
                             status=1)["failures"]
        self.assertEqual(failure["kind"], "counterexample")
        self.assertEqual(self.read(failure["file"]), "nimcert 1 game\n0: 0\n")
        self.assertIn("has value inf()", self.nimcert(*shlex.split(failure["replay"])[1:],
                                                      status=1).stdout)
        self.assertIn("0: 0", xml.parse(self.dir / "j.xml").find(".//failure").text)

    def test_a_right_solver_passes(self):
        self.nimcert("campaign", "--cases", 60, "--solver",
                     f"'{BIN}/nimcert' solve - --columns position,value --format tsv")

    def test_hangs_and_crashes_are_reported_as_such(self):
        for command, timeout, kind in [("sleep 60", 0.1, "hang"), ("kill -SEGV $$", 60, "crash"),
                                       ("exit 3", 60, "crash"), ("true", 60, "bad output"),
                                       ("yes", 60, "bad output")]:
            report = self.json("campaign", "--solver", command, "--timeout", timeout, status=1)
            self.assertEqual(report["rows"][0]["status"], kind)

    def test_the_false_conjecture_shrinks_to_two_positions(self):
        output = self.call(BUILD / "tests/example_conjecture", status=1).stdout
        self.assertRegex(output, r"game\n(0: 0 1\n1:|0:\n1: 0 1)\n\n")


class Crosschecks(Case):
    def test_cvc5_agrees(self):
        rows = self.json("crosscheck", "examples/detour.game", "--smt2", "q.smt2")["rows"]
        self.assertEqual([(row["claim"], row["result"]) for row in rows],
                         [(kind, "confirmed") for kind in ("gamma", "outcome-normal", "quotient")])
        self.assertEqual(self.call("cvc5", "q.smt2").stdout, "unsat\n")

    def test_wrong_certificates_are_refuted(self):
        self.write("g.game", "a: b\nb: a\n")
        for kind, rows in [("gamma", "a 1 0\nb 0 0"), ("outcome-misere", "a N 1\nb P 2"),
                           ("quotient", "a 0\nb 1\nsplit 1 0")]:
            self.write("c", f"nimcert 1 {kind} 2\n{rows}\nend\n")
            result = self.json("crosscheck", "g.game", "c", "--smt2", "q.smt2", status=1)
            self.assertEqual(result["result"], "refuted")
            self.assertEqual(self.call("cvc5", "q.smt2").stdout, "sat\n")
        self.write("c", "nimcert 1 gamma 2\na inf()\nb inf()\nend\n")
        self.nimcert("crosscheck", "g.game", "c")
        self.write("c", "nimcert 1 gamma 2\na inf()\n")
        self.refused("crosscheck", "g.game", "c", saying="c:3: expected the row of 'b'")

    def test_the_certificate_of_a_rule_game(self):
        self.nimcert("solve", "wythoff", "--upto", "2,2", "--cert", "c")
        self.nimcert("crosscheck", "wythoff", "c", "--upto", "2,2")

    def test_a_time_limit_is_no_pass(self):
        dice = random.Random(1)
        self.write("g.game", "".join(f"{u}: {dice.randrange(300)} {dice.randrange(300)}\n"
                                     for u in range(1, 300)) + "0:\n")
        result = self.json("crosscheck", "g.game", "--timeout", 1e-6, status=3)
        self.assertEqual({row["result"] for row in result["rows"]}, {"undecided"})

    def test_symbolic(self):
        self.nimcert("crosscheck", "--symbolic", 3)
        result = self.json("crosscheck", "--symbolic", 4, "--weaken", "B-for-finite-options", status=1)
        self.assertEqual(len(result["labellings"][0]), 2)


if __name__ == "__main__":
    unittest.main()
