"""The two checkers agree on the corpus, on random game files, and on what is not about any one kind."""
import hashlib
import itertools
import random
import re
import shlex
import signal
import subprocess
import tomllib
import unittest

from both import Both, MALFORMED, NUMBERS, PLAIN, PROVED, REJECTED, SEED, UNDECIDED, VERIFIED, damaged
from harness import LONG, ROOT

CORPUS = ROOT / "tests" / "checker" / "corpus"
GAME, CERT = CORPUS / "v1" / "cycle.game", CORPUS / "v1" / "cycle.gamma.cert"
KINDS = ["gamma", "outcome-normal", "outcome-misere", "outcome-mixed"]
ODD_NAMES = ["end", "nimcert", "", "7-bytes", "8-bytes.", "a-longer-name", 'a "b" \\', "é", "inf()", "01"]
CONDITIONS = ["expect", "rows", "tokens", "K", "A", "B", "C", "terminal", "P", "N", "D", "remoteness"]


def gamma_rows(options, rng):
    """By the step that the specification describes. The counters keep their order and nothing else."""
    value, counter = {}, {}
    step = rng.choice([0, 0, 2**32 - 3, 2**62 - 3, 2**63 - len(options)])

    def values(u):
        return {value[v] for v in options[u] if v in value}

    while True:
        before = len(value)
        for u in range(len(options)):
            m = min(set(range(len(options) + 1)) - values(u))
            if u not in value and all(v in value or m in values(v) for v in options[u]):
                value[u], counter[u] = m, step + len(counter)
        if len(value) == before:
            return [f"{value[u]} {counter[u]}" if u in value else f"inf({','.join(map(str, sorted(values(u))))})"
                    for u in range(len(options))]


def outcome_rows(options, won):
    label = {u: "N" if won[u] else "P" for u, moves in enumerate(options) if not moves}
    rows = {u: f"{outcome} 0" for u, outcome in label.items()}
    for remoteness in range(1, len(options) + 1):
        before = dict(label)
        for u, moves in enumerate(options):
            seen = {before.get(v) for v in moves}
            if u not in label and ("P" in seen or seen == {"N"}):
                label[u] = "N" if "P" in seen else "P"
                rows[u] = f"{label[u]} {remoteness}"
    return [rows.get(u, "D") for u in range(len(options))]


class Sample:
    """A random game with a true certificate. One in ten has positions with more than 32 options or values."""

    def __init__(self, rng):
        self.rng, wide = rng, rng.random() < 0.1
        self.size = size = rng.randint(40, 60) if wide else rng.randint(1, 9)
        down, up = (rng.choice([0.7, 1]), 0.002) if wide else (rng.uniform(0.1, 0.7), rng.uniform(0, 0.3))
        self.options = [[v for v in range(size) if rng.random() < (down if v < u else up)] for u in range(size)]
        if wide:
            for u in range(size - 3, size):
                self.options[u].append(rng.randrange(u - 1, size))
        self.names = [str(u) for u in range(size)]
        for u, name in zip(range(size), rng.sample(ODD_NAMES, 2)):
            self.names[u] = name
        self.marks = [rng.choice([":", "=N", " = P"]) for _ in range(size)]
        self.kind = rng.choice(KINDS + 2 * ["gamma"])
        won = [self.kind == "outcome-misere" or (self.kind == "outcome-mixed" and mark == "=N") for mark in self.marks]
        self.rows = gamma_rows(self.options, rng) if self.kind == "gamma" else outcome_rows(self.options, won)
        self.order = list(range(size))

    def name(self, u):
        name = self.names[u]
        plain = name and " " not in name and self.rng.random() < 0.8
        return name if plain else '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'

    def texts(self):
        game = "".join(self.name(u) + (": " + " ".join(map(self.name, moves)) if moves else self.marks[u]) + "\n"
                       for u, moves in enumerate(self.options))
        rows = "".join(f"{self.name(u)} {self.rows[u]}\n" for u in self.order)
        return [game.encode(), f"nimcert 1 {self.kind} {len(self.order)}\n{rows}end\n".encode()]

    def flags(self):
        rng = self.rng
        tokens = rng.choices(self.names + ["absent"], k=rng.choice([0, 0, 1, 1, 2, 3]))
        return (["--expect", rng.choice([self.kind, *KINDS])] if rng.random() < 0.1 else []) + (
            ["--tokens", *tokens] if tokens else [])

    def mutate(self):
        """The files stay well formed, unless a number goes out of range or out of order."""
        rng, how = self.rng, self.rng.randrange(12)
        u, v = rng.randrange(self.size), rng.randrange(self.size)
        numbers = list(re.finditer(r"\d+", self.rows[u]))
        if how < 4 and numbers:
            old = rng.choice(numbers)
            new = rng.choice([int(old[0]) + 1, abs(int(old[0]) - 1), rng.choice(NUMBERS)])
            self.rows[u] = f"{self.rows[u][:old.start()]}{new}{self.rows[u][old.end():]}"
        elif how < 6:
            self.rows[u] = self.rows[v]
        elif how < 8 and self.kind == "gamma":
            seen = {int(self.rows[w].split()[0]) for w in self.options[u] if self.rows[w][0].isdigit()}
            mex = min(set(range(self.size + 1)) - seen)
            self.rows[u] = rng.choice([f"inf({','.join(map(str, sorted(seen)))})", f"{mex} {rng.choice(NUMBERS)}"])
        elif how < 8:
            self.kind = rng.choice(KINDS[1:])
        elif how < 11:
            self.options[u] = sorted(set(self.options[u]) ^ {v})
        else:
            self.order[u:u + 1] = rng.choice([[], [v], [u, v]])


class Agreement(Both):
    def test_the_corpus(self):
        files = [*CORPUS.glob("*/*"), *(ROOT / "tests" / "fuzz" / "inputs").iterdir()]
        games = sorted(path for path in files if path.suffix != ".cert") + ["grundy", "subtraction:1,3,4"]
        certificates = sorted(path for path in files if path.suffix == ".cert")
        for game in games:
            is_defective = re.search(f"^c {re.escape(str(game))}:\\d".encode(), self.ask(PLAIN, game, CERT)[1], re.M)
            for certificate in [CERT] if is_defective else certificates:
                self.agree(game, certificate)
        self.agree(GAME, CORPUS / "v1" / "cycle.map.cert", "--target", CORPUS / "v1" / "cycle.target.game")
        self.agree(*self.files(b"nimcert 1 rules\n", CERT.read_bytes()))
        self.saw(VERIFIED, REJECTED, MALFORMED, UNDECIDED, at_least=25)

    def test_the_certificates_of_earlier_releases(self):
        for cases in (ROOT / "tests" / "compat").glob("*/cases.toml"):
            self.dir = cases.parent / "files"
            for name, entry in tomllib.loads(cases.read_text())["certificates"].items():
                self.agree(entry["game"], name, *shlex.split(entry.get("flags", "")))
        self.saw(VERIFIED, at_least=40)

    def test_mutated_certificates(self):
        rng = random.Random(SEED)
        for _ in range(10000 if LONG else 300):
            sample = Sample(rng)
            self.assertEqual(self.agree_on(*sample.texts()), VERIFIED)
            self.agree_on(*sample.texts(), *sample.flags())
            for _ in range(3):
                texts, which = sample.texts(), rng.randrange(2)
                texts[which] = damaged(texts[which], rng)
                self.agree_on(*texts)
            rows = sample.rows
            for _ in range(5):
                sample.rows = list(rows if rng.random() < 0.7 else sample.rows)
                sample.mutate()
                self.agree_on(*sample.texts(), *sample.flags())
        self.saw(VERIFIED, REJECTED, MALFORMED, *CONDITIONS, "warns marks")

    def test_the_warnings(self):
        gamma = "nimcert 1 gamma 3\na 1 1\nb 0 0\nc 1 1\nend\n"
        for game in "a: b#1 c\nb:\nc: b\n", 'a: "b"#\nb = P\nc: b#\n', "a: b #1\nb:#\nc: b\n", "a: b#\nb: b\nc:\n":
            self.agree_on(game, gamma)
            self.agree_on(game, gamma[:-5])
            for name in "grundy", "octal:0.77", "subtraction:1":
                self.agree(self.write(name, game), self.write("the.cert", gamma))
                self.agree("the.game", "the.cert", "--target", name)
        self.saw(VERIFIED, REJECTED, MALFORMED, "warns glued", "warns marks", "warns hides", at_least=3)

    def test_the_hashes_are_those_of_the_exact_bytes(self):
        for size in 55, 56, 64, 32767, 32768, 32769, 65536, 2**20 + 1:
            game = b"\xef\xbb\xbfa:\r\n#".ljust(size, b"x")
            certificate = b"nimcert 1 gamma 1\na 0 0\nend".ljust(size, b"\n")
            self.assertEqual(self.agree(self.files(game, b"")[0], "-", stdin=certificate), VERIFIED)
            report = self.ask(PROVED, "the.game", "-", stdin=certificate)[1].decode()
            for name, text in ("the.game", game), ("<stdin>", certificate):
                self.assertIn(f"\nc SHA-256 {hashlib.sha256(text).hexdigest()}  {name}\n", report)

    def test_a_search_is_refused_by_its_kind_and_not_by_its_version(self):
        rest = "0\nstart a\nplay normal\nvalue 0\nend\n"
        self.assertEqual(self.agree_on("a:\n", f"nimcert 2 search {rest}"), REJECTED)
        for header in "nimcert 3 search", "nimcert 2 searches", "nimcert 2 gamma":
            self.assertEqual(self.agree_on("a:\n", f"{header} {rest}"), UNDECIDED)

    def test_a_fault_outranks_what_the_driver_rejects_by_itself(self):
        for where, move in itertools.product(["1 / (2 - n) >= 0", "1 / (2 - n) > 0", "n >= 0"], ["n - 1", "1 / n"]):
            rules = self.file("the.rules", f"position n where {where}\nmove ({move})\n")
            for heaps, flags in itertools.product(["01", "02", "0123", "0124"], [
                    [], ["--expect", "map"], ["--for", "n in 1..0"], ["--for", "n in 1 / 0.."], ["--for", "n in 1.."]]):
                rows = "".join(f"{heap} 0\n" for heap in heaps)
                for kind, last in ("sequence", ""), ("period", "preperiod 0\n"):
                    certificate = f"nimcert 1 {kind} {len(heaps)}\n{rows}{last}end\n"
                    self.agree(rules, self.file("the.cert", certificate), *flags, about=(where, move, certificate))
        self.saw(REJECTED, MALFORMED, "heaps", at_least=20)

    def test_a_remoteness_does_not_wrap(self):
        self.assertEqual(self.agree_on("a: b\nb: a\n", f"nimcert 1 outcome-normal 2\na N 0\nb P {2**63 - 1}\nend"),
                         REJECTED)

    def test_names_at_the_limit_and_across_blocks(self):
        for size, unit, quote, after in itertools.product([32766, 32767, 65534, 65535, 65536, 65537], ["x", "é", "😀"],
                                                          ["", '"'], ["", '"', "\0"]):
            width = len(unit.encode())
            name = quote + "x" * (size % width) + unit * (size // width) + quote
            status = self.agree_on(f"{name}{after}:\r\n", f"nimcert 1 gamma 1\n{name} 0 0\nend\n")
            if not after:
                self.assertEqual(status, VERIFIED if size <= 65535 else UNDECIDED)

    def test_arguments(self):
        words = [GAME, CERT, "-", "--", "--tokens", "--expect", "--target", "--set", "--start", "--upto", "--for",
                 "--at", "--help", "--other", "gamma", "home", "left", "absent", "", ".", "grundy",
                 CORPUS / "v1" / "climb.rules", CORPUS / "game" / "newer-version.game"]
        rng = random.Random(SEED)
        for _ in range(5000 if LONG else 500):
            arguments = [rng.choice([GAME, GAME, "-"]), rng.choice([CERT, CERT, CERT, "-"])]
            for _ in range(rng.randint(0, 3)):
                at = rng.choice([0, 1, len(arguments), len(arguments)])
                arguments[at:at] = [rng.choice(words[3:12]), rng.choice(words)][rng.choice([0, 0, 0, 1]):]
            self.agree(*arguments, stdin=(GAME if "-" in arguments[:1] else CERT).read_bytes())
        self.assertEqual(self.agree(GAME, CERT, "--target", GAME), REJECTED)
        self.assertEqual(self.agree(), MALFORMED)
        self.saw(VERIFIED, REJECTED, MALFORMED, at_least=5)
        self.assertIn("usage: nimcert-check-verified", self.call(PROVED, "--help").stdout)
        self.assertEqual(self.call(PROVED, "--version").stdout.split()[1], self.check("--version").split()[1])

    def test_a_rejection_names_the_condition_the_position_and_the_line(self):
        _, report = self.ask(PROVED, *self.files("a:\nb: a\n", "nimcert 1 gamma 2\na 0 0\n\nb 2 1\nend\n"))
        self.assertIn(b'c the.cert:4: condition A fails at position "b"', report)

    def test_a_name_cannot_forge_a_line(self):
        status, report = self.ask(PROVED, "x\ns VERIFIED gamma\r\u0085\u2028", CERT)
        self.assertEqual((status, len(report.decode().splitlines())), (MALFORMED, 2))

    def test_a_verdict_that_cannot_be_written(self):
        with open("/dev/full", "w") as full:
            self.assertIn("cannot write the verdict", self.call(PROVED, GAME, CERT, stdout=full, status=4).stderr)

    def test_an_interrupt(self):
        with subprocess.Popen([PROVED, GAME, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write(b"\n" * 2**21)  # more than a pipe holds, so the program is reading by now
            process.stdin.flush()
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(60), UNDECIDED)
            self.assertEqual(process.stdout.read(), b"c interrupted by a signal\ns UNDECIDED\n")


if __name__ == "__main__":
    unittest.main()
