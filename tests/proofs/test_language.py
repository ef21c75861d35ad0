"""nimcert-check and nimcert-check-verified read the rule language alike, and give expressions the same values."""
import collections
import itertools
import os
import random
import re
import unittest

from both import Both, MALFORMED, PLAIN, PROVED, REJECTED, UNDECIDED, VERIFIED
from harness import BIN, LONG, ROOT

SEED = int(os.environ.get("NIMCERT_SEED", 1))
TIMES = 20 if LONG else 1
NO_MOVES = "position n\n"
ONE_ROW = "nimcert 2 gamma 1\nstart 0\n0 0 0\nend\n"
EDGES = ["0", "1", "2", "3", "(-1)", "(-2)", "62", "63", "64", "2147483648", "3037000499", "3037000500", "4294967297",
         "4611686018427387903", "4611686018427387904", "(-4611686018427387904)", "(-4611686018427387905)",
         "9223372036854775807", "(-9223372036854775807)", "(-9223372036854775807 - 1)"]
ARITHMETIC = "+ - * / // % ** << >> & | ^".split()
RELATIONS = ["==", "!=", "<", "<=", ">", ">=", "in", "not in"]
BUILTINS = "abs isqrt popcount gcd len sum xor min max any all list sorted reversed set".split()
TOKEN = re.compile(r"\w+|[=!<>]=|<<|>>|\.\.|\*\*|//|\S|\n")

# The forms of each sort. $N, $C, $L and $S are a number, a condition, a list and a set; $K is a small number, $P a
# collection, and $A anything. What stands between « and » sees the variables i and j.
FORMS = {
    "N": [f"$N {sign} $N" for sign in ARITHMETIC] + [
        "$N ** $K", "$N << $K", "$N >> $K", "-$N", "abs($N)", "isqrt($N)", "popcount($N)", "gcd($N, $N)", "len($P)",
        "sum($P)", "sum([$C, $N, $N])", "xor($P)", "xor($N, $N, $N)", "min($P)", "max($P)", "min($N, $N)",
        "max($N, $N, $N)", "$L[$K]", "[$N, $N, $A][$K]", "$N if $C else $N", "twice($N)", "minus($N, $N)", "mex($P)",
        "sum(«$N» for i in $K..$K, j in $P)", "down($K)", "param_n", "let_n"],
    "C": [f"${sort} {sign} ${sort}" for sort in "NLS" for sign in RELATIONS[:6]] + [
        "$A in $P", "$N not in $P", "$C == $C", "$N < $N <= $N", "$N != $N in $P", "not $C", "$C and $C", "$C or $C",
        "any([$C, $A])", "all({$C, $C})", "any(«$C» for i in $P for j in 0..i % 3)",
        "all(«$C» for i, j in [($N, $N), [$N, $N], $A])"],
    "L": ["[]", "()", "list()", "[$N, $N, $N]", "($N, $A)", "($A,)", "[$K..$K]", "$L + $L", "$L * $K", "$K * $L",
          "$L[$K:$N]", "$L[:$N]", "$L[$N:]", "[$N, $N][:]", "list($P)", "sorted($P)", "reversed($P)", "min($L, $L)",
          "twice($L)", "[«$A» for i in $P if i != 2 for j in i % 2..2 if «$C»]", "$L if $C else $L", "let_l",
          "(«$N» for (i, (j, i)) in [[$N, $P], [$N, {$N, $N}]])"],
    "S": [f"$S {sign} $S" for sign in "-&|^"] + [
        "{}", "set()", "{$N, $N, $N,}", "{$A, $A, $A}", "{$K..$K}", "set($P)", "max($S, $S)", "minus($S, $S)",
        "{«$N» for i in param_s, j in {$N, $N}}", "{i for i in $S if $C}", "param_s"],
}
LEAVES = {"C": ["(0 < 1)", "(1 < 0)"], "L": ["[3, 1, 2]", "[0]", "[5, -1]"], "S": ["{1, 2}", "{0, 2, 7}", "{4}"]}
PRELUDE = """param param_n = 5
param param_s = {1, 4}
def same(x) = x
def twice(x) = x + x
def minus(x, y) = x - y
def down(k) = param_n if k <= 0 else k + down(k - 1)
let let_l = [i * j for i in 1..2, j in param_s]
let let_n = sum(i for i in let_l)
"""


def expression(rng, sort, depth, variables=()):
    """Mostly of that sort. `same` hides a sort until the expression is evaluated."""
    if sort == "K":
        return rng.choice(["0", "1", "1", "2", "2", "3", "5", "(-1)"])
    if sort in "PA":
        return expression(rng, rng.choice("LS" if sort == "P" else "NNCLS"), depth, variables)
    if rng.random() < 0.06:
        return f"same({expression(rng, 'A' if rng.random() < 0.3 else sort, depth, variables)})"
    if depth == 0:
        return rng.choice(LEAVES.get(sort) or [rng.choice(EDGES), *"012347", *variables * 3])

    def fill(form, names):
        return re.sub(r"«(.*?)»|\$(\w)", lambda hole: fill(hole[1], ("i", "j")) if hole[1] else
                      expression(rng, hole[2], rng.randrange(depth), names), form)

    text = fill(rng.choice(FORMS[sort]), variables)
    return text if sort == "N" and " if " not in text and "*" not in text and rng.random() < 0.3 else f"({text})"


def mutant(rng, text, pool):
    tokens = TOKEN.findall(re.sub("#.*", "", text))
    at = rng.randrange(len(tokens))
    like = [token for token in pool if (token.isdigit(), token.isidentifier()) ==
            (tokens[at].isdigit(), tokens[at].isidentifier()) and token not in "()[]{}"]
    tokens[at:at + 1] = rng.choice([[], [rng.choice(pool), tokens[at]], [rng.choice(pool)], *[[rng.choice(like)]] * 4])
    return " ".join(tokens)


class Language(Both):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(SEED)
        self.statuses = collections.Counter()

    def file(self, name, text):
        (self.dir / name).unlink(missing_ok=True)
        (self.dir / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def compare(self, rules, certificate, *flags, plain=None):
        status = self.agree(self.file("the.rules", rules), self.file("the.cert", certificate), *flags, plain=plain,
                            about=(rules, certificate))
        self.statuses[status] += 1
        return status

    def certificate(self, rules, *flags):
        """The solver's, whose `param` lines have the values; or else one that is well formed."""
        self.file("solved.cert", ONE_ROW)
        self.call(BIN / "nimcert", "solve", self.file("solved.rules", rules), "--quiet", "--threads", 1, "--cert",
                  "solved.cert", *flags, status=(0, 2, 3))
        return self.read("solved.cert") if (self.dir / "solved.cert").exists() else ONE_ROW

    def solved(self, rules, *flags):
        return self.compare(rules, self.certificate(rules, "--start", "0", *flags), *flags)

    def values(self, expressions, prelude=""):
        """Each that goes wrong is a file of its own. The others are the parameters of a few files."""
        good = []
        for text in expressions:
            rules = f"{prelude}param x = {text}\n{NO_MOVES}"
            plain = self.ask(PLAIN, self.file("the.rules", rules), self.file("the.cert", ONE_ROW))
            if plain[0] == REJECTED:
                good.append(text)
            else:
                self.compare(rules, ONE_ROW, plain=plain)
        for first in range(0, len(good), 20):
            lines = "".join(f"param x{i} = {text}\n" for i, text in enumerate(good[first:first + 20]))
            self.assertEqual(self.solved(prelude + lines + NO_MOVES), VERIFIED, lines)
        return len(good)

    def each_has(self, status, cases, compare):
        for case in cases:
            with self.subTest(case=repr(case)[:200]):
                self.assertEqual(compare(case), status)

    def test_numbers_at_the_edges(self):
        forms = [f"{{}} {sign} {{}}" for sign in ARITHMETIC] + ["gcd({}, {})", "sum([{}, {}, -1])", "{} < {}"]
        pairs = list(itertools.product(EDGES, repeat=2))
        binary = [form.format(*pair) for form in forms for pair in self.rng.sample(pairs, 14 * TIMES)]
        unary = [f"{name}({x})" for name in ["-", "abs", "isqrt", "popcount"] for x in EDGES[-7:]]
        self.assertGreater(self.values(binary + unary), 100)
        self.assertGreater(self.statuses[MALFORMED], 30)

    def test_random_expressions(self):
        texts = [expression(self.rng, "A", self.rng.randint(1, 4)) for _ in range(400 * TIMES)]
        self.assertGreater(self.values(texts, PRELUDE), 150)
        self.assertGreater(self.statuses[MALFORMED], 20)

    def test_sorts_that_are_known_when_the_file_is_read(self):
        """The expression is never evaluated, and what stands round it asks for one sort."""
        operands = ["(0 < 1)", "1", "[1]", "{1}", "[][0]"]
        forms = [f"{{}} {sign} {{}}" for sign in ARITHMETIC + RELATIONS + ["and", "or"]] + [
            f"{name}({', '.join(['{}'] * count)})" for name in BUILTINS for count in (1, 2)] + [
            "min({}, {}, {})", "xor({}, {}, {})", "-{}", "not {}", "{}[{}]", "{}[{}:{}]", "[{}..{}]", "{} < {} < {}",
            "{} if {} else {}", "[{}, {}][{}]", "[k + [] for k in {}]", "[k + [] for k in {{{}}}]",
            "any({} for k in {}..{})"]
        asks = ["{}", "{}", "not {}", "-{}", "{} + []", "{} | set()"]
        for form in forms * 3 * TIMES:
            text = form.format(*self.rng.choices(self.rng.sample(operands, 2) + operands[-1:], k=3))
            self.compare(f"let x = {self.rng.choice(asks).format(f'({text})')}\n{NO_MOVES}", ONE_ROW)
        self.assertGreater(min(self.statuses[VERIFIED], self.statuses[MALFORMED]), 30)

    def test_the_library(self):
        arguments = {"G": ["path(4)", "petersen(5, 2)", "[]"], "items": ["[4, 5, 6]", "[]"], "x": ["[7]"],
                     "s": ["{0, 1, 3}", "[1, 1]"], "live": ["{0, 1, 3}", "{9}"]}
        calls = ["times_phi(10 ** 15)", "fibonacci(92)", "fibonacci(93)", "_given(0 < 1, 1)"]
        for name, names in re.findall(r"^def ([a-z]\w*)\((.*?)\)", (ROOT / "certs/library.rules").read_text(), re.M):
            choices = [arguments.get(argument, ["-1", "0", "2", "5"]) for argument in names.split(", ")]
            calls += [f"{name}({', '.join(given)})" for given in itertools.product(*choices)]
        self.assertGreater(self.values(calls), 100)

    def test_mutations_of_the_examples(self):
        examples = {
            "chomp": "", "clobber": "--start [1,2,1,2]", "do-not-generate": "--set n=3", "euclid": "--start 5,8",
            "dominoes": "--set rows=2 --set cols=3", "false-claim": "--upto 6", "fibonacci-nim": "--start 6,5",
            "graph-chomp": "--set G=path(3)", "lasker": "--upto 6", "lctr": "", "maze": "", "pn3": "--upto 2,4",
            "misere-two-heaps": "--upto 3,3", "mock-turtles": "--start {0,2,3}", "chomp2": "--start 3,2",
            "node-kayles-parts": "--set G=grid(2,2)", "scatterstone": "--upto 5", "silver-dollar": "--start {1,4},0",
            "circular-nim": "--start 1,0,1,1,0", "transfinite": "--upto 2,2", "vectors": "--upto 4,4",
            "turning-corners": "--upto 2,2", "wythoff-pass": "--upto 2,2,1", "subtraction": "--upto 9"}
        texts = {name: (ROOT / "examples" / f"{name}.rules").read_text() for name in examples}
        pool = sorted({token for text in texts.values() for token in TOKEN.findall(re.sub("#.*", "", text))
                       if not token.isdigit() or int(token) < 4} - {"**", "<<"} | {"inf", "^", "sorted", "each"})
        for name, text in texts.items():
            flags = examples[name].split()
            certificate = self.certificate(text, *flags)
            flags = flags if "--set" in flags else []
            self.assertEqual(self.compare(text, certificate, *flags), UNDECIDED if name == "transfinite" else VERIFIED)
            for _ in range(12 * TIMES):
                self.compare(mutant(self.rng, text, pool), certificate, *flags)
        self.assertGreater(min(self.statuses[status] for status in (VERIFIED, REJECTED, MALFORMED)), 2)

    def test_statements(self):
        def compare(rules):
            return self.compare(rules, ONE_ROW)

        self.each_has(VERIFIED, [
            b"\xef\xbb\xbfnimcert 2 rules # \xc3\xa9\r\n\r\nposition n\r\nmove (n - k)\r\n # no\n for k in 1..0_2",
            "position n\nlet a = n ^ 2\nlet b = (1 ^\n(2)) ^ -n\nlet c = (n + 1) ^ n\nlet d = {1} ^ [{2}][0]",
            "position n\nclaim value = [inf, 1][n] if n > 0 else (inf)\nclaim P iff n == 0\ncounter n, 1",
            "position n\nreply (n - k) for k in 1.. if k > 0\nstart (1)", "position n\nstart (-1)",
            "position n\nstart sorted(0)\nterminal P if n == 0", "position n\nmove each [] if n > 0",
            "def mex(mex) = mex\ndef len() = 1\nlet sum = len()\nposition path where path >= sum - 1",
            "position n\nlet a = [n for n in 1..2, n in [n]]\ndef f(n, a) = n + a\nmove () if f(n, 1) > 1",
        ], compare)
        self.each_has(MALFORMED, [
            "", "nimcert 0 rules\nposition n", "nimcert 01 rules\nposition n", "\nnimcert 1 rules\nposition n",
            "nimcert 1 rules\nfor", "position n # \r x", b"position n # \xff", "position n # \0",
            "position n\nlet x = 1e3", "position n\nmove (0), k in []", "position n\nlet x = len(1, 2)",
            "position n\nlet x = 1__0", "position n\nlet x = 9223372036854775808", "position n\nlet x = (1]",
            "position n\nlet x = inf", "position n\nclaim value = inf + 1", "position n\nparam x = n",
            "position n\nlet a = n\ndef f() = a", "position n\nstart (n)", "position n\nstart (0)\nstart (0)",
            "position n\nboard {1}", "position n\ntake {1}", "position n, n", "def f(a, a) = 1\nposition n",
            "position n\nmove (0) for n in 1..2", "position n\nmove (0) for a, b in 1..2",
            "position n\nmove (0) for (a) in []", "position n\nlet x = [k for k in 1.. if k > 0]",
            "position n\nlet x = len", "position n\nlet x = n(1)", "position a, b: set\nmove sorted(a, 1)",
            "position p: list\nmove sorted(1, 2)", "board {0 < 1}", "board [[1]][0]", "board {1}\ntake {}",
            "board {1}\ntake {k} for k in 1..", "param board = 1\nboard {1}", "board {1}\nmove ({})",
            "param s = {1}\nposition n\nlet x = [k + [] for k in s]", "param x = [[1]][0]\nlet y = -x\nposition n",
            "param x = 1 // 0\nposition n\nmove (k) for k in 1..", "param x = 1\nparam y = [][0]\nboard {0..4096}",
        ], compare)
        self.each_has(UNDECIDED, [
            "nimcert 3 rules\n?", "position n\nmove (k) for k in 1..", "board {0..4096}\n?",
            "param x = [0] * 2 ** 40\n?", "board {[0] * 40000}",
        ], compare)

    def test_limits(self):
        def doubling(count):
            return "let a0 = 1\n" + "".join(f"let a{i + 1} = a{i} + a{i}\n" for i in range(count))

        def loops(count):
            return ", ".join(f"k{i} in []" for i in range(count))

        for most, lines in [
            (199, lambda k: "let x = " + "(" * k + "1" + ")" * k), (199, lambda k: "let x = 1" + " + 1" * k),
            (199, lambda k: "let x = 1" + " < 1" * k), (199, lambda k: "let x = " + "-" * k + "1"),
            (198, lambda k: "let x = " + "1 if 0 < 1 else " * k + "1"), (198, lambda k: f"let x = [1 for {loops(k)}]"),
            (16, lambda k: f"move (0) for {loops(k)}"), (200, lambda k: "move (0)" + " if 1 < 0" * k),
            (198, lambda k: "let x = [1 for " + "(a, " * k + "a" + ")" * k + ", b in []]"), (16, doubling),
            (2**20 - len(NO_MOVES), lambda k: "#" * k),
        ]:
            statuses = [self.compare(NO_MOVES + lines(count), ONE_ROW) for count in (most, most + 1)]
            self.assertEqual(statuses, [VERIFIED, UNDECIDED], lines(2))
        for count, status in (64, REJECTED), (65, UNDECIDED):
            self.assertEqual(self.compare("position " + ", ".join(f"c{i}" for i in range(count)), ONE_ROW), status)

    def test_settings(self):
        settings = ["3", "-9223372036854775808", "3,-1,3", "007,1e3", "[2, 1]", "{a, 1}", "a < 2, 1", "f(a)", "f([a])",
                    "n", "x", "2^3", "inf", "", "1 # 2", "1e19", "0e99", "1_0e1", "1,", "g.txt", "@g.dot", "@none.g6"]
        for own, setting in itertools.product(["1 // 0", "[]", "{}", "[][0]"], settings):
            if LONG or own == "{}" or setting in settings[:9]:
                rules = f"param a = 7\ndef f(y) = y\n{NO_MOVES}param x = {own}\nparam z = [x]"
                self.solved(rules, "--set", f"x={setting}")
        for flags in ["x"], ["y=1"], ["x=1", "x=1"], ["board={1}"]:
            flags = [word for flag in flags for word in ("--set", flag)]
            self.assertEqual(self.compare("param x = 1\nboard {1}", ONE_ROW, *flags), MALFORMED)
        self.assertGreater(min(self.statuses[VERIFIED], self.statuses[MALFORMED]), 20)

    def test_graphs_from_files(self):
        graphs = {
            "g6": ["DQc\n", ">>graph6<<IheA@GUAo", "?", "@\r\n# end", "DQ", "DQd", "DQc\nDQc", "~??@", "~~?????@", "",
                   ">>sparse6<<DQc", "~?@?" + "?" * 335 + "_"],
            "s6": [":Fa@x^", ">>sparse6<<:Fa@x^\n", ":@^", ":?", ":A_", ":CcJ", ":An~~", ">>graph6<<:Fa@x^", ":~O?@"],
            "edges": ["", "10 2\n2 7\n5\n7 7\n2 10", "b a\n\"a c\" b\n01", "3 2\n0 1\n1 2", "3\n0 1\n1 2", "u v\n0 1",
                      "title\na b", "a#1\na b#2\n", "x\n\"To\" From_", "a b\nfrom to", "a,b", "a b c", "1 1\n1",
                      "9223372036854775807 1\n1 0", "9223372036854775808 1\n1 0"]}
        rules = f"param G = []\n{NO_MOVES}"
        for ending, texts in graphs.items():
            for text in texts:
                at = self.rng.randint(0, len(text))
                for variant in text, text[:at] + self.rng.choice("?~^ \n0a") + text[at + 1:]:
                    self.solved(rules, "--set", "G=@" + self.file(f"graph.{ending}", variant))
        self.assertGreater(min(self.statuses[VERIFIED], self.statuses[MALFORMED]), 15)
        self.assertGreater(self.statuses[UNDECIDED], 1)

    def test_flags(self):
        pair = "param top = 2\nposition a, b where a != 1\nlet c = a\nlet d = 2\nmove (a, k) for k in 0..b - 1\n"
        positions = ["2,1", "(top, d - 1)", "[0, 2]", "1+1,0", "1,0", "2,1e1", "2", "2,1,0", "-1,0", "{0, 2}", "a,0",
                     "c,0", "0,[1]", "0,0<1", "2^0,0", "xor(2,0),0", "0,1//0", "2,1,", "", "0,0\n", "inf,0",
                     "0,mex({0})"]
        families = [("a in 0..2, b in 0..a",), ("b in 0..2, a in 0..2",), ("x, y in [(0, 1), (2, 2)]",), ("a in 0..2",),
                    ("c in 0..2 if c != 1", "(c, d)"), ("d in 0..2", "(0, d)"), ("k in 0..3", "[0, k]"),
                    ("k in []", "k"), ("k in 0..", "(0, k)"), ("k in 0..1, k in 0..1",),
                    ("k in 0..2", "k"), ("k in 0..2", "0, k"), ("for k in 0..2", "(0, k)"),
                    ("k in 0.. if k > 0", "(0, k)"), ("k in {0, 2}", "(0, 2 // k)"), ("k in 0..1", "(1, k)")]
        certificate = self.certificate(pair, "--upto", "2,2")
        for text in positions:
            self.compare(pair, certificate, self.rng.choice(["--start", "--upto", "--tokens"]), text)
        for texts in families:
            self.compare(pair, certificate, *itertools.chain(*zip(["--for", "--at"], texts)))
            scope = "\n".join(f'{keyword} "{text}"' for keyword, text in zip(["for", "at"], texts))
            self.compare(pair, certificate.replace("upto 2,2", scope).replace("nimcert 1", "nimcert 2"))
        for rules, start, texts in [
            ("position n\nmove (k) + (k) for k in 0..n - 1", "3", ["1+2", "(1+2)"]),
            ("board {1, 2}\ntake {k} for k in board", "{1,2}", ["board - {1}", "{3}", "[1]", "{[0] * 40000}"]),
            ("position p: list", "[1,2]", ["1,2", "[1, 2]", "1", "[[0 < 1]]"]),
        ]:
            certificate = self.certificate(rules, "--start", start)
            for text in texts:
                self.compare(rules, certificate, "--start", text)
        self.assertGreater(min(self.statuses[status] for status in (VERIFIED, REJECTED, MALFORMED)), 5)

    def test_the_start_of_the_file(self):
        for start in "(0, 1)", "(1, 0)", "sorted(1, 0)", "sorted([1, 0])", "(k for k in 0..1)", "(2, 2)", "(0, 1 / 0)":
            rules = f"position a, b where a < 2\nstart {start}"
            self.assertEqual(self.compare(rules, "nimcert 1 gamma 1\nstart 0,1\n0,1 0 0\nend\n"), VERIFIED)

    def test_the_order_of_the_lines_about_a_file(self):
        rules = self.file("the.rules", "def path(n) = n ^ 2\nparam H = []\nparam G = []\ndef sum() = 1 ^ 1\n"
                                       "position n\nclaim P iff n == 0\nclaim value = 0\nstart (1)")
        flags = ["--set", "G=@" + self.file("g.txt", "u v#\n0 1"), "--set", "H=@" + self.file("h.txt", "2\n0 1")]
        lines = "param H [{1},{0},{}]\nparam G [{1},{0},{3},{2}]\n"
        certificate = self.file("the.cert", ONE_ROW.replace("start", lines + "start"))
        reports = [self.ask(program, rules, certificate, *flags)[1] for program in (PLAIN, PROVED)]
        plain, proved = (re.findall(rb"c (?:warning|SHA-256|.* own ).*", report) for report in reports)
        self.assertEqual(proved, plain)
        self.assertEqual(len(plain), 16)

    def test_native_names(self):
        def compare(words):
            return self.agree(*words.split()[:1], self.file("the.cert", ONE_ROW), *words.split()[1:])

        self.each_has(VERIFIED, [
            "grundy", "octal:.7", "octal:4.0", "octal:0." + "3" * 64, "subtraction:4,1,4,16777216",
            "subtraction:1 --start 0+0", "octal:0.33 --start mex({1})+0"], compare)
        self.each_has(MALFORMED, [
            "octal:", "octal:0.", "octal:1.1", "octal:0.8", "octal:04.1", "octal:0." + "3" * 65, "subtraction:",
            "subtraction:0", "subtraction:01", "subtraction:1,", "subtraction:16777217", "subtraction:-1",
            "grundy --set n=1", "grundy --start 0+0", "octal:0.4 --start 0+0"], compare)


if __name__ == "__main__":
    unittest.main()
