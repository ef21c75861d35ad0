"""An output that names an open stream is written to, and a checker does not outlive its caller."""
import os
import pathlib
import select
import signal
import subprocess
import unittest

from harness import BIN, Case

NAMES = ["/dev/stderr", "/dev/fd/2", "/proc/self/fd/2", "/proc/thread-self/fd/2", "/dev/./stderr", "link"]
SOLVE = ["solve", "nim:1", "--format", "csv", "--columns", "position,value"]
TABLE = "position,value\n0,0\n1,1\n"


class Streams(Case):
    def setUp(self):
        super().setUp()
        (self.dir / "link").symlink_to("/dev/stderr")

    def logged(self, script, *arguments, status=0):
        """The log after a shell script, in which "$@" is nimcert with the arguments."""
        self.write("log", "earlier\n")
        self.call("bash", "-c", script, "-", BIN / "nimcert", *arguments, status=status)
        return self.read("log")

    def rows(self, log):
        return sorted(log.splitlines())

    def test_a_log_keeps_its_lines(self):
        for name in NAMES:
            log = self.logged('{ "$@"; echo later >&2; } 2>>log', *SOLVE, "-o", name)
            self.assertEqual(self.rows(log), self.rows(f"earlier\n{TABLE}later\n"), name)
            self.assertTrue(log.startswith("earlier\n") and log.endswith("later\n"), log)

    def test_the_stream_goes_on_after_the_output(self):
        log = self.logged('{ echo first >&7; "$@"; echo later >&7; } 7>log', *SOLVE, "-o", "/dev/fd/7")
        self.assertEqual(self.rows(log), self.rows(f"first\n{TABLE}later\n"))

    def test_the_stream_of_another_process(self):
        log = self.logged('exec 7>>log; "$@" -o /proc/$$/fd/7 7>&-; true', *SOLVE)
        self.assertEqual(self.rows(log), self.rows(f"earlier\n{TABLE}"))

    def test_certificates_games_and_sweeps(self):
        for arguments, expected in [
                (["solve", "nim:1", "--cert"], "nimcert 1 gamma 2\n"),
                (["convert", "examples/detour.game", "--to", "csv", "-o"], "start,ring\n"),
                (["sweep", "subtraction:1..2", "-o"], "preperiod"),
                (["sweep", "examples/dominoes.rules", "--set", "rows=1", "--for", "cols in 1..2", "-o"], "2\t1\n")]:
            log = self.logged('"$@" 2>>log', *arguments, "link")
            self.assertTrue(log.startswith("earlier\n"), log)
            self.assertIn(expected, log)
        self.assertEqual(sorted(path.name for path in self.dir.iterdir()), ["examples", "link", "log"])

    def test_a_checkpoint_is_no_stream(self):
        log = self.logged(': >log; "$@" 2>>log', "search", "cram:2x2", "--checkpoint", "link", status=2)
        self.assertIn("must be a regular file", log)

    def test_a_stream_that_was_not_given_is_none_of_our_own_files(self):
        self.refused(*SOLVE, "-o", "table.csv", "--cert", "/dev/fd/3", saying="cannot write /dev/fd/3", status=4)
        self.assertFalse((self.dir / "table.csv").exists())

    def test_the_checker_ends_with_verify(self):
        os.mkfifo(self.dir / "endless.cert")
        for number in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
            writer = os.open(self.dir / "endless.cert", os.O_RDWR)
            self.addCleanup(os.close, writer)
            with subprocess.Popen([BIN / "nimcert", "verify", "examples/detour.game", "endless.cert"], cwd=self.dir,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as verify:
                checker = os.pidfd_open(self.child_of(verify))
                self.addCleanup(os.close, checker)
                verify.send_signal(number)
            self.assertEqual(select.select([checker], [], [], 60)[0], [checker], number)

    def child_of(self, parent):
        while parent.poll() is None:
            for status in pathlib.Path("/proc").glob("[0-9]*/status"):
                try:
                    text = status.read_text()
                except OSError:
                    continue
                if f"PPid:\t{parent.pid}\n" in text and "nimcert-check" in text:
                    return int(status.parent.name)
        self.fail("verify has ended")


if __name__ == "__main__":
    unittest.main()
