"""A full disk, an interrupt and exhausted memory; and what a terminal shows."""
import os
import pty
import resource
import signal
import subprocess
import unittest

from harness import BIN, Case


def chain(size):
    return "0:\n" + "".join(f"{i}: {i - 1}\n" for i in range(1, size))


def limit(what, size):
    return lambda: resource.setrlimit(what, (size, size))


class Failures(Case):
    def setUp(self):
        super().setUp()
        self.write("chain.game", chain(5000))
        self.write("old", "precious")

    def assert_nothing_lost(self):
        self.assertEqual(self.read("old"), "precious")
        self.assertEqual(sorted(os.listdir(self.dir)), ["chain.game", "examples", "old"])

    def test_full_disk(self):
        for flag in ("--cert", "-o"):
            self.refused("solve", "chain.game", flag, "old", saying="cannot write old", status=4,
                         preexec_fn=limit(resource.RLIMIT_FSIZE, 1000))
        self.refused("solve", "chain.game", "--cert", "old", "-o", "/dev/full",
                     saying="No space left", status=4)
        with open("/dev/full", "w") as full:
            self.refused("solve", "chain.game", saying="standard output", status=4, stdout=full)
        self.refused("solve", "chain.game", "-o", "no/such", saying="cannot write no/such", status=4)
        self.assert_nothing_lost()

    def test_exhausted_memory(self):
        self.write("chain.game", chain(1_500_000))
        self.refused("solve", "chain.game", "--cert", "old", saying="out of memory", status=3,
                     preexec_fn=limit(resource.RLIMIT_AS, 40 << 20))
        self.assert_nothing_lost()

    def test_interrupt(self):
        with subprocess.Popen([BIN / "nimcert", "solve", "-", "--cert", "old"], cwd=self.dir,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
            run.stdin.write(chain(50_000))  # more than a pipe holds, so the program is under way
            run.stdin.flush()
            run.send_signal(signal.SIGINT)
            self.assertIn("interrupted", run.stderr.read())
            self.assertEqual(run.wait(), -signal.SIGINT)
        self.assert_nothing_lost()

    def test_an_output_never_overwrites_an_input_or_another_output(self):
        self.refused("convert", "chain.game", "-o", "./chain.game", saying="never overwrites")
        self.refused("solve", "chain.game", "-o", "old", "--cert", "old", saying="two outputs")
        with open(self.dir / "chain.game") as game:
            self.refused("solve", "-", "--cert", "chain.game", saying="never overwrites", stdin=game)
        self.refused("solve", "-", "--cert", "old", saying="standard input:1:", input="a: b\n")
        self.assert_nothing_lost()

    def test_endless_input_is_refused(self):
        self.refused("solve", "/dev/zero", saying="NUL")

    def test_a_terminal_gets_progress_and_the_first_rows(self):
        signal.alarm(120)  # ends the test if nothing is ever shown
        self.addCleanup(signal.alarm, 0)
        ours, theirs = pty.openpty()
        with subprocess.Popen([BIN / "nimcert", "solve", "-"], stdin=subprocess.PIPE,
                              stdout=theirs, stderr=theirs, text=True) as run:
            screen = b""
            while b" s)" not in screen:  # the program waits for its input meanwhile
                screen += os.read(ours, 4096)
            run.communicate(chain(5000))
        os.close(theirs)
        while b"pipe the output" not in screen:
            screen += os.read(ours, 4096)
        os.close(ours)
        self.assertIn(b"reading", screen)
        self.assertIn(b"and 4,960 more rows: pass --all", screen)
        self.assertLess(screen.count(b"\n"), 50)


if __name__ == "__main__":
    unittest.main()
