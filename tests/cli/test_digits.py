"""nimcert prove, where rules or claims have binary digits or times_phi. The claims that must be proved are the
theorems of Bouton, Moore and Wythoff."""
import functools
import itertools
import operator
import os
import pathlib
import shutil
import signal
import subprocess
import time
import unittest
from xml.etree import ElementTree

from harness import BIN, ROOT, Case

WYTHOFF = (ROOT / "examples/wythoff.rules").read_text()
TURN_ONE_COIN = "position n\nmove (n ^ 2**k) for k in 0..62 if n >> k & 1 == 1\n"
BELOW_2_TO_63 = "whose coordinates are below 2^63, and that no move leaves them"


def nim(heaps, option="{} - k", choices="1..{}"):
    return f"position {', '.join(heaps)}\n" + "".join(
        f"move ({', '.join(option.format(x) if x == heap else x for x in heaps)}) for k in {choices.format(heap)}\n"
        for heap in heaps)


MOORE = "position a, b, c, d\n" + "".join(
    f"move ({', '.join({x: x + ' - j', y: y + ' - k'}.get(z, z) for z in 'abcd')}) "
    f"for j in 0..{x}, k in 0..{y} if j + k > 0\n" for x, y in itertools.combinations("abcd", 2))


def columns(digit, places):
    return f"claim P iff all(sum({digit} for x in (a, b, c, d)) % 3 == 0 for i in {places})"


def nim_sum(heaps):
    return functools.reduce(operator.xor, heaps)


class Digits(Case):
    def prove(self, rules, *flags, status, **options):
        result = self.json("prove", self.write("r.rules", rules + "\n"), "--timeout", 200, *flags,
                           status={"proved": 0, "refuted": 1}.get(status, 3), **options)
        self.assertEqual(result["status"], status, rules)
        return result

    def proved(self, rules, *flags, scope="at all positions"):
        result = self.prove(rules, *flags, status="proved")
        self.assertIn("MONA", result["trusted"])
        self.assertTrue(result["reason"].endswith(scope), result["reason"])

    def refuted(self, rules, *flags):
        result = self.prove(rules, *flags, status="refuted")
        return [int(word) for word in result["counterexample"].split(",")], result["truth"]

    def with_mona(self, script):
        """An environment in which this shell script is MONA."""
        (self.dir / self.write("mona", "#!/bin/sh\n" + script + "\n")).chmod(0o755)
        return {**os.environ, "PATH": f"{self.dir}:{os.environ['PATH']}"}

    def test_bouton(self):
        for heaps in ("ab", "abc", "abcd", "abcde"):
            self.proved(nim(heaps) + f"claim value = xor({', '.join(heaps)})")
            self.proved(nim(heaps, "k", "0..{} - 1") + f"claim P iff {' ^ '.join(heaps)} == 0")
        self.assertIn("MONA, and the translation for it, are trusted",
                      self.nimcert("prove", "examples/bouton.rules").stdout)
        self.assertEqual(self.refuted(nim("abcde") + "claim value = xor(a, b, c, d, e % 16)"), ([0, 0, 0, 0, 16], "16"))
        heaps, truth = self.refuted(nim("abc") + "claim P iff xor(a, b, c) & 31 == 0")
        self.assertEqual((sorted(heaps), truth), ([0, 0, 32], "N"))
        heaps, truth = self.refuted(nim("ab") + "claim value = (a + b if a & b == 4 else a ^ b)")
        self.assertEqual(int(truth), nim_sum(heaps))

    def test_misere_nim(self):
        for heaps in ("abc", "abcd"):
            claim = "claim P iff xor({0}) == (1 if max({0}) <= 1{1} else 0)"
            self.proved(nim(heaps) + claim.format(", ".join(heaps), ""), "--play", "misere")
            found, truth = self.refuted(nim(heaps) + claim.format(", ".join(heaps), " or a == 17"), "--play", "misere")
            self.assertEqual((found[0], truth), (17, "P" if nim_sum(found) == 0 else "N"))

    def test_moore(self):
        halving = "def ok(a, b, c, d) = a + b + c + d == 0 or ((a % 2 + b % 2 + c % 2 + d % 2) % 3 == 0\n" \
                  "  and ok(a / 2, b / 2, c / 2, d / 2))\n"
        padded = "def bit(x, i) = digits(x, 2)[i] if i < len(digits(x, 2)) else 0\n"
        for claim in (columns("x // 2**i % 2", "0..a + b + c + d"),
                      columns("x // 2**i % 2", "0..len(digits(max(a, b, c, d), 2))"),
                      padded + columns("bit(x, i)", "0..max(a, b, c, d)"),
                      halving + "claim P iff ok(a, b, c, d)",
                      "claim P iff a & b & c & d == 0 and a | b | c | d == a&b&c | a&b&d | a&c&d | b&c&d"):
            self.proved(MOORE + claim)
        for digit in ("x >> i & 1", "x & (1 << i) != 0"):
            self.proved(MOORE + columns(digit, "0..62"), scope=BELOW_2_TO_63)
        heaps, truth = self.refuted(MOORE + columns("(x >> i) % 2", "0..3"))
        self.assertEqual((sorted(heaps), truth), ([0, 0, 0, 16], "N"))
        heaps, truth = self.refuted(MOORE + halving + "claim P iff ok(a, b, c, d) and a != 9")
        self.assertEqual((sorted(heaps), truth), ([0, 9, 9, 9], "P"))

    def test_wythoff(self):
        pair = "(times_phi(k), times_phi(k) + k)"
        for claim in ("min(a, b) == times_phi(abs(a - b))", "a == times_phi(b - a) or b == times_phi(a - b)",
                      f"any((a, b) == {pair} or (b, a) == {pair} for k in 0..a + b)"):
            self.proved(WYTHOFF + "claim P iff " + claim)
        self.assertEqual(self.refuted(WYTHOFF + "claim P iff min(a, b) == times_phi(abs(a - b)) and a != 144"),
                         ([144, 233], "P"))

    def test_counts_and_powers(self):
        # Each move takes one digit 1 away, so the value is the parity of their number.
        for value in ("popcount(n) % 2", "sum(digits(n, 2)) % 2", "len([d for d in digits(n, 2) if d == 1]) % 2"):
            self.proved(TURN_ONE_COIN + "claim value = " + value, scope=BELOW_2_TO_63)
        self.proved("position n\nmove (n - (n & -n)) if n > 0\nclaim P iff popcount(n) & 1 == 0")
        # No power of 2 is a multiple of 3, and 1 and 2 are among them.
        for move in ("(n - 2**k) for k in 0..n", "(n - k) for k in 1..n if popcount(k) == 1"):
            self.proved(f"position n\nmove {move}\nclaim value = n % 3")
        # From 2^k, less than half cannot reach 2^(k - 1); from above it, it can reach 2^k.
        for claim in ("popcount(n) == 1", "n & (n - 1) == 0", "n & -n == n"):
            self.proved(f"position n where n >= 1\nmove (n - k) for k in 1..(n - 1) / 2\nclaim P iff {claim}")

    def test_64_bits_excuse_nothing_else(self):
        # The claim is wrong at 2^62 alone, which is a position of the language.
        result = self.prove(nim("a") + "claim P iff all(a >> i & 1 == 0 for i in 0..61)", status="unknown")
        self.assertIn(f"fails at {2 ** 62},", result["reason"])
        # It holds below 2^63 in the game without the last line, but that move leads out of there.
        leaving = nim("a") + f"claim P iff all(a >> i & 1 == 0 for i in 0..62)\nmove (2 * a) if a > {2 ** 62}"
        self.assertIn("fails beyond 64 bits", self.prove(leaving, status="unknown")["reason"])
        self.refused("prove", self.write("r.rules", MOORE + columns("x >> i & 1", "0..a + b + c + d")),
                     saying="a shift outside 0 to 62")

    def test_what_no_automaton_follows_is_only_observed(self):
        for rules, cause in [
                ("position n\nmove (k) for k in 0..n - 1 if k & n == k\nclaim value = popcount(n)", "in line 3"),
                (nim("ab") + "claim P iff times_phi(a ^ b) == 0", "binary digits and times_phi at once, in line 4"),
                (nim("ab") + "claim P iff a * (a ^ b) == 0 and a >= b", "a product of variables"),
                ((ROOT / "examples/half-heap.rules").read_text(), "a recursion that depends on the position")]:
            self.assertIn(cause, self.prove(rules, status="observed")["reason"])

    def test_without_mona(self):
        bare = {**os.environ, "PATH": str(self.dir)}
        result = self.prove(nim("ab") + "claim value = a ^ b", status="observed", env=bare)
        self.assertIn("apt-get install mona", result["reason"])
        self.prove(nim("ab") + "claim value = a | b", status="refuted", env=bare)
        rows = self.json("campaign", "--only", "rules-translation-mona", "--cases", 9000, "--junit", "j.xml",
                         status=3, env=bare)["rows"]
        self.assertEqual([row["status"] for row in rows], ["untested"])
        self.assertIsNotNone(ElementTree.parse(self.dir / "j.xml").find(".//skipped"))

    def test_an_answer_that_is_not_understood_proves_nothing(self):
        real = shutil.which("mona")
        for script, cause in [("true", "not the automaton"), ("echo Formula is unsatisfiable", "not the automaton"),
                              (f'{real} "$@" | sed \\$d', "not the automaton"),
                              (f'{real} "$@" | sed "/^final/s/-1/0/g"', "not the automaton"),
                              (f'{real} "$@"; exit 7', "status 7"), ("kill -KILL $$", "signal 9"),
                              ("echo '*** out of memory, execution aborted ***'; exit 255", "out of memory")]:
            result = self.prove(nim("ab") + "claim value = a ^ b", status="unknown", env=self.with_mona(script))
            self.assertIn(cause, result["reason"], script)

    def test_processor_time_is_limited(self):
        result = self.json("prove", "examples/bouton.rules", "--timeout", 0.02, status=3,
                           env=self.with_mona("while :; do :; done"))
        self.assertIn("MONA ran out of time", result["reason"])

    def test_an_interrupt_ends_mona(self):
        environment = self.with_mona("echo $$ > starting; mv starting started; exec sleep 600")
        with subprocess.Popen([BIN / "nimcert", "prove", "examples/bouton.rules"], cwd=self.dir, env=environment,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as prover:
            while not (self.dir / "started").exists():
                self.assertIsNone(prover.poll())
                time.sleep(0.01)
            prover.send_signal(signal.SIGINT)
            self.assertEqual(prover.communicate(timeout=300)[0], b"")
        command = pathlib.Path("/proc", self.read("started").strip(), "cmdline")
        for _ in range(6000):
            try:
                if not command.read_bytes():
                    return
            except OSError:
                return
            time.sleep(0.01)
        self.fail("MONA is still running")

    def test_the_campaign_notices_wrong_automata(self):
        for fault in ("s/b & below(B, A)/b \\& below(A, B)/", "s/r & next_times_phi(A, R)/r \\& A = R/"):
            environment = self.with_mona(f"sed '{fault}' | {shutil.which('mona')} \"$@\"")
            report = self.json("campaign", "--only", "rules-translation-mona", "--cases", 10000, status=1,
                               env=environment)
            self.assertEqual(report["failures"][0]["kind"], "counterexample")


if __name__ == "__main__":
    unittest.main()
