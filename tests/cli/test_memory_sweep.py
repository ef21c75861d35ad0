"""Under any --memory, every command either gives its usual answer, or status 3 with advice and no file."""
import json
import os
import re
import shlex
import subprocess
import unittest

from harness import BIN, LONG, ROOT, Case

KING = "king.rules"
LIMITS = [*range(16, 64), *range(64, 260, 6), 300, 520, 600] if LONG else [16, 20, 26, 34, 48, 70, 110, 600]

# These need more than the least limit.
LARGE = """
solve king.rules --upto 1200,1200 -q --cert out.cert
solve king.rules --upto 400,400 --play misere --cert out.cert -o out.csv
solve king.rules --for 'a in 0..400, b in 0..400' --grid value -o out.tsv
solve big.game -q --cert out.cert
solve big.csv -q
solve big.json -q
solve big.graphml -q
solve big.dot -q
solve product.dot -q
solve nested.dot -q
move king.rules 700,700
quotient king.rules --upto 400,400 -o out.game --cert out.cert
verify king.rules king.cert
convert king.rules --upto 400,400 -o out.json
sequence subtraction:1,3,4 --upto 9000000 -q
monoid big.game -q --cert out.cert
reduce big.game -o out.game
tree poisson:3 --simulate --samples 1 --limit 400000
compare big.game big.game
map big.game big.game identity.map -q --cert out.cert
combine sum king.rules king.rules --upto 18,18 -o out.game
meet big.game diagonal diagonal -q
join big.game diagonal diagonal -q
subgame big.game 300,300 -o out.game
equaliser big.game big.game identity.map identity.map -o out.game
coequaliser big.game big.game identity.map identity.map -o out.game
sets big.game 2,2 -o out.csv
construct --value 2500 -o out.game
labellings big.game -o out.csv
valuation big.game 'mex(options)' -o out.csv
draw examples/detour.game -o out.png
draw examples/meet.game --as lattice -o out.svg
draw king.rules --upto 500,500 -o out.png
draw king.rules --upto 500,500 --as outcomes -o out.svg
""".strip().splitlines()

# These need little, or make do with it.
MODEST = """
games wythoff
search cram:5x6 --format json --cert out.cert
search examples/node-kayles.rules --set 'G=cycle(40)' --format json
sweep cram:3x3 --for 'cols in 1..9' --format json -o out.json
sweep subtraction:1..7 --limit 100000
period octal:0.16 --cert out.cert
monoid kayles --play misere -q --cert out.cert
congruences examples/meet.game -o out.json
count --positions 150
enumerate --positions 6 -o out.d6
draw poisson --as phases -o out.svg
campaign --only gamma --cases 30 --format json
crosscheck examples/detour.game --smt2 out.smt2
prove examples/subtraction.rules
guess examples/subtraction.rules
""".strip().splitlines()


class MemorySweep(Case):
    def write_inputs(self):
        self.write(KING, (ROOT / "tests/cli/faults" / KING).read_text())
        self.nimcert("solve", KING, "--upto", "1300,1300", "-q", "--cert", "king.cert")
        self.nimcert("convert", KING, "--upto", "400,400", "-o", "big.game")
        for name, corner in [("big.csv", "400,400"), ("big.json", "400,400"), ("big.graphml", "350,350"),
                             ("big.dot", "120,120")]:
            self.nimcert("convert", KING, "--upto", corner, "-o", name)
        names = [f"{a},{b}" for a in range(401) for b in range(401)]
        self.write("identity.map", "".join(f'"{name}" "{name}"\n' for name in names))
        tails, heads = (" ".join(f"{letter}{i}" for i in range(250)) for letter in "ab")
        self.write("product.dot", f"digraph {{ {{{tails}}} -> {{{heads}}} }}")
        # The size of this one does not show in the statement that makes the arcs.
        self.write("nested.dot", f"digraph {{ subgraph s {{{tails}}} subgraph t {{{heads}}} "
                                 "subgraph s {} -> subgraph t {} }")

    def outcome(self, words, *flags):
        """The status, the messages, and all that was written."""
        before = set(os.listdir(self.dir))
        done = subprocess.run([BIN / "nimcert", *words, *flags], cwd=self.dir, capture_output=True, timeout=900,
                              env={**os.environ, "TMPDIR": str(self.dir)})
        written = {"": done.stdout} if done.stdout else {}
        if words[0] == "search" and done.returncode == 0:  # the proof may differ, but not the claim
            written[""] = json.loads(done.stdout)["value"]
            if "--cert" in words:
                self.nimcert("verify", words[1], "out.cert")
                (self.dir / "out.cert").unlink()
        for name in set(os.listdir(self.dir)) - before:
            written[name] = (self.dir / name).read_bytes()
            (self.dir / name).unlink()
        return done.returncode, done.stderr.decode(), written

    def sweep(self, line):
        """Returns how many limits were too small."""
        words = shlex.split(line)
        status, messages, expected = self.outcome(words)
        self.assertEqual(status, 0, messages)
        refusals = 0
        for limit in LIMITS:
            status, messages, written = self.outcome(words, "--memory", f"{limit}M")
            context = f"--memory {limit}M: status {status}\n{messages}"
            if status == 0:
                self.assertTrue(written == expected, context)
                if LONG:
                    continue
                break
            refusals += 1
            self.assertEqual(status, 3, context)
            if words[0] == "verify":
                messages = written.pop("").decode()
                self.assertIn("s UNDECIDED", messages)
            self.assertRegex(messages, "out of memory.*a greater --memory", context)
            self.assertEqual(list(written), [], context)
        self.assertLess(refusals, len(LIMITS))
        return refusals

    def test_every_command_is_swept(self):
        listed = re.findall(r"^  (\w+) ", self.nimcert("--help").stdout.split("Commands:")[1].split("\n\n")[0], re.M)
        self.assertEqual({line.split()[0] for line in LARGE + MODEST}, set(listed))

    def test_large_work(self):
        self.write_inputs()
        for line in LARGE:
            with self.subTest(line):
                self.assertGreater(self.sweep(line), 0)

    def test_modest_work(self):
        for line in MODEST:
            if (BIN / "nimcert-props").exists() or line.split()[0] not in ("campaign", "crosscheck", "guess", "prove"):
                with self.subTest(line):
                    self.sweep(line)


if __name__ == "__main__":
    unittest.main()
