"""The two checkers agree on each kind for each sort of game: on the solver's certificates, and on mutations of them."""
import random
import shlex
import unittest

from both import ANY_KIND, Both, CONDITIONS, MALFORMED, REJECTED, SEED, VERIFIED
from harness import LONG
from mutations import KINDS, mutated

MUTATIONS = 1000 if LONG else 50  # of each certificate
GAMES = {
    "marked.game": "win = N\nloss = P\nplain:\na: win\nb: a loss\nc: a plain\nd: d e\ne: d b\n",
    "climb.rules": "position n\nstart (2)\nmove (0) if n == 1\nmove (n + 1) if n > 0\nmove (n) if n > 1\n"
                   "terminal N if n == 0\n",
    "ring.rules": "position n where n < 7\nmove (n - 1) if n != 4\nmove ((n + 3) % 7) if n > 2\nterminal N if n == 0\n",
    "pass.rules": "param S = {1, 2}\nposition n, pass where pass <= 1 and n >= 1\nstart (5, 1)\n"
                  "move (n - k, pass) for k in S\nmove (n, 0) if pass == 1 and n > 1\n"
                  "terminal P if n == 1 and pass == 0\n",
    "edge.rules": "position n where 60 / (12 - n) > 0\nmove (n - k) for k in 1..2 if 60 / (9 - n) > 0\n",  # has faults
}
# To be added to a rule file: a fault, an overflow, a cycle, a way out of the rows, a sum, and so on.
MOVES = ["(1 / (3 - n)) if n == 3", "(n * 2 ** 62) if n > 1", "(n) if n == 2", "(n + 1) if n == 4",
         "(1) + (1) if n == 3", "(n / 2) if n > 0", "(n + 1) if n % 2 == 0", "(n - 3)"]
CRAM = "examples/dominoes.rules --set rows={} --set cols={}"
PARTS = "examples/node-kayles-parts.rules --set G=grid(2,2)"


class Kinds(Both):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(SEED)
        for name, text in GAMES.items():
            self.write(name, text)

    def demands(self, by_rules, names):
        """Flags, many of which hold."""
        rng = self.rng
        names = [name for name in names if "+" not in name and name != "()"] or ["0"]

        def position():
            name = rng.choice([names[0], names[-1], rng.choice(names), rng.choice(names)])
            return name if rng.random() < 0.85 else name.replace(rng.choice("0123"), rng.choice(["7", "99", "2000"]), 1)

        flags = [["--tokens", *(position() for _ in range(rng.choice([1, 1, 2, 3])))]]
        if by_rules:
            clauses = rng.choice(["k in 0..2", "k in 0..2", "k in 1..", "k in 1..0", "k in 3..40"])
            item = rng.choice([position(), position().replace(rng.choice("012"), "k", 1)])
            flags += [["--start", position()], ["--upto", position()], ["--for", clauses, "--at", f"({item})"]]
        chosen = rng.sample(flags, min(len(flags), rng.choice([1, 1, 2])))
        if rng.random() < 0.1:
            chosen.append(rng.choice([["--expect", rng.choice(KINDS)], ["--target", "marked.game"]]))
        return [word for flag in chosen for word in flag]

    def other_game(self, game):
        """With one more move."""
        text = (self.dir / game).read_text() if (self.dir / game).exists() else ""
        if game.endswith(".game"):
            lines = [line for line in text.splitlines() if ":" in line and line[0] != "#"]
            line, option = self.rng.choice(lines), self.rng.choice(lines).split(":")[0]
            return self.file("other.game", text.replace(f"{line}\n", f"{line} {option}\n", 1))
        if "\nposition n\n" in "\n" + text or text.startswith("position n "):
            return self.file("other.rules", f"{text}move {self.rng.choice(MOVES)}\n")
        return game

    def try_kind(self, kind, command, game, options="", flags=""):
        """Has `nimcert COMMAND GAME OPTIONS` write a certificate. GAME may be followed by its --set."""
        game, *flags = shlex.split(f"{game} {flags}")
        settings = flags if "--set" in flags else []
        self.nimcert(command, game, *settings, *shlex.split(options), "--cert", "true.cert", status=(0, 3))
        text, by_rules = self.read("true.cert"), not game.endswith(".game")
        self.assertEqual(self.agree(game, "true.cert", *flags, "--expect", kind, about=text), VERIFIED)
        names = [line.split()[line.startswith("start ") and by_rules] for line in text.splitlines()[1:-1]
                 if not by_rules or not line[0].isalpha() or line.startswith("start ")]
        for _ in range(MUTATIONS // 4):
            self.agree(game, "true.cert", *flags, *self.demands(by_rules, names), about=text)
        for _ in range(MUTATIONS):
            other = self.other_game(game) if self.rng.random() < 0.2 else game
            forged = text if other != game and self.rng.random() < 0.6 else mutated(text, by_rules, self.rng)
            demands = self.demands(by_rules, names) if self.rng.random() < 0.2 else []
            self.agree(other, self.file("the.cert", forged), *flags, *demands,
                       about=(forged, other != game and self.read(other)))

    def forge(self, condition, game, certificate, *flags):
        """For a condition that a mutation seldom reaches. Lines are separated by semicolons."""
        if " " in game:
            game = self.file("the.rules" if ":" not in game else "the.game", game.replace("; ", "\n") + "\n")
        before = self.tally[condition]
        self.agree(game, self.file("the.cert", f"nimcert {certificate}; end".replace("; ", "\n")), *flags)
        self.assertEqual(self.tally[condition], before + 1, (condition, certificate))

    def saw_all_of(self, kind, *others):
        self.saw(VERIFIED, REJECTED, MALFORMED, *CONDITIONS[kind], *others)

    def test_gamma(self):
        for game, options in [("examples/detour.game", ""), ("marked.game", "--play normal"),
                              ("examples/wythoff.rules", "--upto 3,3"), ("examples/subtraction.rules", "--start 9"),
                              ("examples/lasker.rules", "--upto 6"), ("ring.rules", "--upto 9 --play normal"),
                              ("pass.rules", "--play normal"), ("edge.rules", "--upto 8"), (CRAM.format(2, 3), ""),
                              ("examples/lctr.rules", "--for 'p in partitions(4)'"), (PARTS, ""),
                              ("examples/euclid.rules", "--for 'k in 0..3' --at '(k, 3)'"),
                              ("grundy", "--upto 9"), ("subtraction:2,3", "--start 11")]:
            self.try_kind("gamma", "solve", game, options)
        for game, options in [("examples/epstein.rules", "--upto 20 --limit 10"),
                              ("examples/seesaw.rules", "--upto 8 --limit 4"),
                              ("climb.rules", "--start 1 --limit 4 --play normal")]:
            self.try_kind("partial-gamma", "solve", game, options)
        self.forge("C", "a: b; b:", "1 gamma 2; a inf(0); b 0 0")
        self.forge("N", "climb.rules", "1 partial-gamma 1; start 2; 2 ? N")
        self.forge("not-P", "climb.rules", "1 partial-gamma 1; start 2; 2 ? ND")
        self.saw_all_of("gamma", *ANY_KIND, "warns own start", "warns marks")

    def test_outcomes(self):
        for play in "normal", "misere", "mixed":
            for game, options in [("marked.game", ""), ("ring.rules", "--upto 6"), ("octal:0.77", "--upto 4")]:
                self.try_kind(f"outcome-{play}", "solve", game, f"{options} --play {play} --kind outcome")
            self.try_kind(f"partial-outcome-{play}", "solve", "climb.rules",
                          f"--upto 3 --limit 3 --play {play} --kind outcome")
        self.try_kind("outcome-mixed", "solve", "examples/maze.rules")
        self.try_kind("outcome-misere", "solve", PARTS, "--play misere")
        self.try_kind("outcome-misere", "solve", CRAM.format(2, 2), "--play misere")
        self.try_kind("outcome-misere", "solve", "examples/lctr.rules", "--for 'k in 1..3' --at '[k, 1]' --play misere")
        self.try_kind("partial-outcome-misere", "solve", "examples/epstein.rules", "--upto 30 --limit 20 --play misere")
        self.forge("not-N", "climb.rules", "1 partial-outcome-normal 1; start 2; 2 ? PD")
        self.forge("not-P", "climb.rules", "1 partial-outcome-normal 1; start 2; 2 ? ND")
        self.forge("sums", "grundy", "1 outcome-normal 1; start 0; 0 P 0")
        self.saw_all_of("outcome")

    def test_quotient(self):
        for game, options in [("examples/detour.game", ""), ("marked.game", ""), ("examples/meet.game", ""),
                              ("ring.rules", "--upto 6"), ("examples/maze.rules", ""), (CRAM.format(2, 3), ""),
                              ("examples/lasker.rules", "--upto 3"), ("subtraction:2,3", "--upto 8")]:
            self.try_kind("quotient", "quotient", game, options)
        self.forge("acyclic", "a: a; b:", "1 quotient 2; a 0; b 1")
        self.forge("simple", "a: ; b:", "1 quotient 2; a 0; b 1")
        self.forge("marks", "a = N; b: ", "1 quotient 2; a 0; b 0")
        self.forge("split-agree", "a = N; b:; c: a", "1 quotient 3; a 0; b 1; c 2; split 2 0; split 1 1")
        self.saw_all_of("quotient")

    def test_map(self):
        for game, target in [("examples/wythoff-1-2.game", "examples/take-two.game"), ("marked.game", "marked.game")]:
            self.try_kind("map", "map", game, target, f"--target {target}")
        for game, target in ("grundy", "marked.game"), ("marked.game", "ring.rules"), ("marked.game", "grundy"):
            self.assertEqual(self.agree(game, "true.cert", "--target", target), REJECTED)
        self.write("unmarked.game", GAMES["marked.game"].replace(" = N", ":") + "extra:\n")
        self.assertEqual(self.agree("marked.game", "true.cert", "--target", "unmarked.game"), VERIFIED)
        self.forge("image", "a: a", "1 map 1; a z", "--target", "marked.game")
        self.saw_all_of("map", "warns marks")

    def test_monoid(self):
        for kind in "disjunctive", "selective", "conjunctive":
            self.try_kind("monoid", "monoid", "examples/take-two.game", f"--sum {kind}")
            self.try_kind("monoid", "monoid", "examples/wythoff.rules", f"--upto 1,2 --sum {kind} --play misere")
        for game, options in [("examples/lasker.rules", "--start 3"), (PARTS, "--play misere"),
                              ("edge.rules", "--upto 5 --play misere"), ("grundy", "--upto 8 --play misere"),
                              ("octal:0.75", "--play misere"), ("subtraction:1,2", "--play misere")]:
            self.try_kind("monoid", "monoid", game, options)
        normal = "sum disjunctive; play normal; order"
        self.forge("sums", "grundy", "1 monoid 1; upto 0; 0 0; sum selective; play normal; order 1; P 0")
        self.forge("acyclic", "a: a", f"1 monoid 1; a 0; {normal} 1; P 0")
        self.forge("generated", "a: ", f"1 monoid 1; a 0; {normal} 2; P 0 1; N 1 0")
        self.forge("identity", "a: ", f"1 monoid 1; a 1; {normal} 2; P 1 0; N 0 1")
        self.forge("minimal", "a: ", f"1 monoid 1; a 1; {normal} 2; P 0 1; P 1 1")
        self.forge("associative", "a: ; b:", f"1 monoid 2; a 1; b 2; {normal} 3; P 0 1 2; P 1 2 1; P 2 1 1")
        self.forge("reached", "grundy", f"1 monoid 2; upto 0; 0 0; 1 0; {normal} 1; P 0")
        self.saw_all_of("monoid")

    def test_sequence(self):
        for game in "examples/subtraction.rules", "examples/lasker.rules", "edge.rules", "grundy", "octal:0.137":
            self.try_kind("sequence", "sequence", game, "--upto 8")
        self.try_kind("sequence", "sequence", "octal:0.16", "--upto 300")
        self.saw_all_of("sequence")

    def test_period(self):
        for game, options in [("subtraction:1,3,4", ""), ("subtraction:2,4,7", ""), ("octal:0.77", ""),
                              ("examples/subtraction.rules", ""), ("examples/overshoot.rules", ""),
                              ("pass.rules", "--for 'n in 0..' --at '(n, 1)'"),
                              ("examples/subtraction-pass.rules --set n=1", "--for 'x in 0..' --at '(x, 1)'")]:
            self.try_kind("period", "period", game, options)
        for game, heap, offset in ("subtraction:1", "", ""), ("position n; move (n - 1)", "heap 1; ", " 0"):
            self.forge("least-period", game, f"2 period 4; {heap}0 0; 1 1; 2 0; 3 1; preperiod 0{offset}")
            self.forge("least-preperiod", game, f"2 period 3; {heap}0 0; 1 1; 2 0; preperiod 1{offset}")
        self.forge("closed", "position n, t; move (n, 1) if t == 0", "2 period 1; heap 1; 0,0 1; preperiod 0 0")
        self.forge("form", "position n; move (n * n)", "2 period 1; heap 1; 0 0; preperiod 0 0")
        self.saw_all_of("period", "warns counted")

    def test_search(self):
        for game, options in [(CRAM.format(3, 4), ""), (CRAM.format(3, 4), "--outcome"), (CRAM.format(1, 7), ""),
                              (CRAM.format(3, 3), "--play misere"), (CRAM.format(2, 4), "--play misere"),
                              ("examples/node-kayles.rules --set G=grid(2,4)", ""), ("examples/maze.rules", ""),
                              ("examples/lasker.rules", "6 --play misere"), ("examples/lasker.rules", "5"),
                              ("examples/lctr.rules", "--outcome"), ("edge.rules", "8 --play misere"), (PARTS, ""),
                              ("grundy", "12"), ("octal:0.77", "7 --play misere")]:
            self.try_kind("search", "search", game, options)
        triangle = "board {0..2}; take {0, 1}; take {0, 2}; take {1, 2}"
        self.forge("cut-apart", triangle, "2 search 0; start {0,1,2}; play normal; outcome N /0")
        self.forge("terminal", "grundy", "2 search 1; start 1; play misere; outcome P; 1 P")
        self.saw_all_of("search")


if __name__ == "__main__":
    unittest.main()
