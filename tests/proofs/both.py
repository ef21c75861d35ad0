"""Puts one question to both checkers."""
import collections
import re
import subprocess

from harness import BIN, Case

PLAIN, PROVED = BIN / "nimcert-check", BIN / "nimcert-check-verified"
VERIFIED, REJECTED, MALFORMED, UNDECIDED = range(4)
KINDS = ["gamma", "outcome-normal", "outcome-misere", "outcome-mixed"]

# What the two must agree on: the exit status, the last line, the warnings, and the lines that start like these.
Answer = collections.namedtuple("Answer", "status verdict warnings lines")
SHARED = (b"c the sum of the tokens", b"c the tokens are", b"c the game is", b"c not covered:", b"c SHA-256 ")


def answer(status, report):
    lines = report.split(b"\n")
    return Answer(status, lines[-2:], [line for line in lines if line.startswith(b"c warning:")],
                  [line for line in lines if line.startswith(SHARED)])


class Both(Case):
    def setUp(self):
        super().setUp()
        self.tally = collections.Counter()  # of the statuses compared, and of the conditions named

    def ask(self, program, *arguments, stdin=b""):
        done = subprocess.run([program, *arguments], cwd=self.dir, input=stdin, capture_output=True, timeout=900)
        self.assertEqual(done.stderr, b"", arguments)
        return done.returncode, done.stdout

    def files(self, game, certificate):
        for name, text in ("the.game", game), ("the.cert", certificate):
            (self.dir / name).unlink(missing_ok=True)  # some file systems flush a file that is truncated
            (self.dir / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return "the.game", "the.cert"

    def agree(self, *arguments, plain=None, stdin=b"", about=None):
        """Returns the common status, or None if the verified checker rightly declines the game or the kind."""
        plain = plain or self.ask(PLAIN, *arguments, stdin=stdin)
        status, report = self.ask(PROVED, *arguments, stdin=stdin)
        context = f"{arguments}\n{repr(about)[:3000]}\n{plain[1][:1000]}\n{report[:1000]}"
        declined = re.search(rb'no verified check for (a game given by rules|the kind "(.*)")', report)
        if declined:
            self.assertEqual(answer(status, report)[:2], (UNDECIDED, [b"s UNDECIDED", b""]), context)
            self.assertNotRegex(report, rb"c the sum of the tokens|c SHA-256", context)
            self.assertNotIn(declined[2], [kind.encode() for kind in KINDS], context)
            if not declined[2]:
                self.assertTrue(any(self.is_rules(argument, stdin) for argument in arguments), context)
            self.tally["declined"] += 1
            return None
        self.assertEqual(answer(status, report), answer(*plain), context)
        self.tally.update([status, *(name.decode() for name in re.findall(rb"condition (\w+) fails", report))])
        self.tally.update(word.decode() for word in re.findall(rb"c warning:.*?(glued|marks|hides)", report))
        return status

    def agree_on(self, game, certificate, *flags, plain=None):
        return self.agree(*self.files(game, certificate), *flags, plain=plain, about=(game, certificate))

    def is_rules(self, argument, stdin):
        path = self.dir / argument
        text = stdin if argument == "-" else path.read_bytes() if path.is_file() else b""
        return re.search(r"\.rules$|^grundy$|^octal:|^subtraction:", str(argument)) or re.match(
            rb"(\xef\xbb\xbf)?\s*nimcert\s+\d+\s+rules", text)
