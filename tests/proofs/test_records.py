"""The verified checker answers as nimcert-check did in its own tests and in the forgery tests: see record.cpp."""
import itertools
import os
import re
import unittest

from both import ANY_KIND, Both, CONDITIONS, MALFORMED, REJECTED, UNDECIDED, VERIFIED
from harness import BUILD, LONG

# A stream that fails is not recorded, and the way to these limits is long.
LEFT_OUT = rb"cannot read the file|the steps.* pass the limit|the limit of 2\^24 parts"


def cases_in(path):
    with open(path, "rb") as record:
        while sizes := record.readline():
            yield tuple(record.read(int(size)) for size in sizes.split())


class Records(Both):
    def record(self, suite):
        first, stride = ("300", "101") if LONG else ("60", "4001")
        self.call(BUILD / "checker" / "proof" / f"recorded_{suite}_tests", "--gtest_brief=1",
                  "--gtest_filter=-Theorem.*",  # those are about proofs, and run coqc
                  env={**os.environ, "NIMCERT_RECORD": suite, "NIMCERT_FIRST": first, "NIMCERT_STRIDE": stride})
        return cases_in(self.dir / suite)

    def replay(self, game, game_text, certificate, certificate_text, target, target_text, status, report, *flags):
        if any(b"\0" in flag for flag in flags) or re.search(LEFT_OUT, report):
            return  # no command line can hold a NUL
        if os.path.isabs(certificate):  # then the game is native, and has no file
            report, certificate = report.replace(certificate, b"the.cert"), b"the.cert"
        else:
            self.file(os.fsdecode(game), game_text)
        self.file(os.fsdecode(certificate), certificate_text)
        if target:
            self.file(os.fsdecode(target), target_text)
        self.agree(game, certificate, *flags, plain=(int(status), report), about=(game_text, certificate_text))

    def test_the_recorded_cases(self):
        for case in sorted({*self.record("forgery"), *self.record("checker")}):
            self.replay(*case)
        self.saw(VERIFIED, REJECTED, MALFORMED, UNDECIDED, *ANY_KIND, *itertools.chain(*CONDITIONS.values()))


if __name__ == "__main__":
    unittest.main()
