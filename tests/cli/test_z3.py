"""What limits, interrupts and a lack of memory do to the commands that use Z3."""
import os
import pathlib
import signal
import subprocess
import time
import unittest

from harness import BIN, Case, ROOT

# Z3 cannot decide these obligations, and counts hardly any steps on some.
EUCLID = """position a, b
move (a - k * b, b) for k in 1..a if b > 0
move (a, b - k * a) for k in 1..b if a > 0
claim P iff a * b == 0 or a != b and a * a < a * b + b * b and b * b < a * b + a * a
"""
# No tuple satisfies this, as Euler showed.
FERMAT = "position a, b, c where a > 0 and b > 0 and a * a * a + b * b * b == c * c * c\nclaim value = 7\n"
WIDE = (ROOT / "tests" / "cli" / "faults" / "wide-claim.rules").read_text()


def processes_in(session):
    """Those that have not ended."""
    found = []
    for path in pathlib.Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, its_session = path.read_text().rpartition(")")[2].split()[:4]
        except (OSError, ValueError):
            continue
        if int(its_session) == session and state != "Z":
            found.append(int(path.parent.name))
    return found


class Running(Case):
    def wait_until(self, condition):
        for _ in range(30_000):
            if condition():
                return
            time.sleep(0.01)
        self.fail("it never happened")

    def start(self, *arguments, processes=2):
        """Returns once the command has started another process."""
        process = subprocess.Popen([BIN / "nimcert", *arguments], cwd=self.dir, text=True, start_new_session=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                   preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(process.kill)
        self.wait_until(lambda: len(processes_in(process.pid)) >= processes)
        return process

    def test_an_interrupt_is_an_interrupt(self):
        self.write("r.rules", EUCLID)
        for command, processes in [(["prove", "r.rules", "--timeout", "1000"], 2),
                                   (["crosscheck", "--symbolic", "8", "--timeout", "1000"], 2),
                                   (["campaign", "--only", "congruence-count", "--minutes", "10"], 2),
                                   (["campaign", "--solver", "sleep 1000", "--timeout", "1000", "--jobs", "1"], 3)]:
            for send in os.kill, os.killpg:
                process = self.start(*command, "-o", "out.json", processes=processes)
                send(process.pid, signal.SIGINT)
                self.assertEqual(process.communicate()[1].count("interrupted"), 1, command)
                self.assertEqual(process.returncode, -signal.SIGINT, command)
                self.assertEqual({path.name for path in self.dir.iterdir()}, {"examples", "r.rules"})
                self.wait_until(lambda: not processes_in(process.pid))

    def test_a_pause_longer_than_the_timeout_changes_nothing(self):
        process = self.start("prove", "examples/chomp2.rules", "--timeout", "0.5")
        os.killpg(process.pid, signal.SIGSTOP)
        time.sleep(2)
        os.killpg(process.pid, signal.SIGCONT)
        self.assertRegex(process.communicate()[0], "^proved")


class Undecided(Case):
    def test_it_neither_proves_nor_refutes(self):
        for name in "chomp2", "empty-and-divide":
            result = self.json("prove", f"examples/{name}.rules", "--timeout", 1e-6, status=3)
            self.assertEqual((result["status"], result["counterexample"]), ("unknown", None))
            self.assertEqual({row["result"] for row in result["rows"]}, {"undecided"})
        for flags in (), ("--weaken", "no-C"):
            self.assertEqual(self.json("crosscheck", "--symbolic", 4, *flags, "--timeout", 1e-6, status=3)["result"],
                             "undecided")

    def test_it_does_not_show_that_there_is_a_position(self):
        result = self.json("prove", self.write("r.rules", FERMAT), "--timeout", 0.01, status=3)
        self.assertIn("whether any tuple satisfies 'where'", result["reason"])

    def test_work_that_counts_no_steps_ends_too(self):
        result = self.json("prove", self.write("r.rules", EUCLID), "--timeout", 0.1, status=3)
        self.assertIn("undecided", result["reason"])

    def test_the_default_is_enough_for_the_examples(self):
        for name in "subtraction", "chomp2", "empty-and-divide", "seesaw", "transfinite":
            self.nimcert("prove", f"examples/{name}.rules")


class Memory(Case):
    def test_positions_with_many_moves(self):
        for rules in WIDE, WIDE.replace("(n + k) for k in 1..n", "(n + k) for k in 1..1000 * n"):
            self.nimcert("prove", self.write("r.rules", rules), "--memory", "200M")
        self.write("r.rules", WIDE.replace("n == 0", "n == 0 or n == 5"))
        self.assertEqual(self.json("prove", "r.rules", "--memory", "200M", status=1)["counterexample"], "5")

    def test_any_limit_gives_the_answer_or_status_3(self):
        for command, status in [(["prove", "examples/chomp2.rules"], 0), (["prove", "examples/false-claim.rules"], 1),
                                (["crosscheck", "examples/detour.game"], 0), (["crosscheck", "--symbolic", 3], 0),
                                (["campaign", "--only", "congruence-count", "--cases", 5, "--jobs", 3], 0)]:
            for megabytes in 16, 20, 24, 28, 32, 40, 64:
                done = self.nimcert(*command, "--memory", f"{megabytes}M", status=(status, 3))
                if done.returncode == 3:
                    self.assertIn("memory", done.stderr, command)
            self.nimcert(*command, "--memory", "200M", status=status)


if __name__ == "__main__":
    unittest.main()
