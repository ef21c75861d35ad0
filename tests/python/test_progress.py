"""Long work says how far it is, and stops when it is told to."""
import contextlib
import io
import os
import pathlib
import signal
import time
import unittest

import nimcert
from harness import Case, ROOT


class Enough(Exception):
    pass


def children():
    return pathlib.Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()


class Progress(Case):
    def setUp(self):
        super().setUp()
        self.addCleanup(nimcert.configure, progress="auto")

    def test_a_function_gets_the_lines_and_may_stop_the_work(self):
        def stop(line):
            raise Enough(line)
        nimcert.configure(progress=stop)
        for work, words in [(lambda: nimcert.sweep(ROOT / "examples/dominoes.rules", "rows in 9..9, cols in 11..11"),
                             "rows=9,cols=11: .*nodes"),
                            (lambda: nimcert.sweep("octal:0.6x", limit=10 ** 8), r"\d of 8 games"),
                            (lambda: nimcert.solve(lambda n: [n + 1], 0, limit=10 ** 9), "solving"),
                            (lambda: nimcert.campaign(minutes=10), "testing")]:
            self.assertRaisesRegex(Enough, words + r".* \(\d+ s\)", work)
        self.assertEqual(children(), [])

    def test_the_line_is_shown_only_where_it_is_wanted_and_is_cleared(self):
        for setting, expected in (True, r"\A(\r.*nodes.*)+\r +\r\Z"), ("auto", r"\A\Z"):
            nimcert.configure(progress=setting)
            with contextlib.redirect_stderr(io.StringIO()) as errors:
                nimcert.search("cram:9x11", time=1.5)
            self.assertRegex(errors.getvalue(), expected)

    def test_ctrl_c_ends_a_program_of_the_package(self):
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler))
        start = time.monotonic()
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        self.assertRaises(KeyboardInterrupt, nimcert.crosscheck_conditions, 8)
        self.assertEqual(children(), [])
        self.assertLess(time.monotonic() - start, 10)

    def test_threads(self):
        nimcert.configure(threads=1)
        self.addCleanup(nimcert.configure, threads=os.cpu_count())
        first, second = nimcert.search("cram:5x6"), nimcert.search("cram:5x6")
        self.assertEqual((first.nodes, first.move, bool(first.verify())), (second.nodes, second.move, True))
        self.assertRaisesRegex(nimcert.InputError, "threads=", nimcert.configure, threads=0)
        self.assertRaisesRegex(nimcert.InputError, "progress=", nimcert.configure, progress="yes")


if __name__ == "__main__":
    unittest.main()
