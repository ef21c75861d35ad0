"""What --format latex writes compiles in a document that loads no package."""
import json
import string
import unittest

from harness import Case

AWKWARD = [*string.punctuation, *(f"a{sign}{sign}b" for sign in string.punctuation), "[1]", "*x", "\\end{tabular}",
           "\\input{x}", "^^41", "a  b", " a", "inf(0)", "<=3", "a\tb", "a\x1bb", "e\u0301", "a\u200bb", "Erdős",
           "Bašić", "γ₀", "∞", "позиция", "局面", "🂡", "\ufeffa", "\U0010ffff"]
COMMANDS = ["solve examples/detour.game --columns position,outcome,value,move,remoteness,counter,rank,class",
            "solve wythoff --upto 9,9 --grid value", "solve epstein --upto 40 --limit 100", "solve kayles --upto 9",
            "move nim:3,4 3,4", "sequence grundy --upto 20", "period kayles", "games", "count --positions 9",
            "monoid kayles --play misere --upto 8", "congruences nim:1,1", "compare nim:1,1 nim:2", "tree poisson:3",
            "tree poisson --thresholds", "search cram:2x3", "map nim:2,0 nim:3",
            "prove examples/chomp2.rules", "crosscheck examples/detour.game", "campaign --only quotient --cases 5",
            "sweep examples/dominoes.rules --for=cols\tin\t1..2"]


class Latex(Case):
    def compile(self, tables, engine="pdflatex", preamble=""):
        """The characters that were set, in order."""
        boxes = "".join(f"\\setbox0\\hbox{{{table}}}\\showbox0\n" for table in tables)
        self.write("paper.tex", f"\\documentclass{{article}}{preamble}\\showboxbreadth=999999 \\showboxdepth=99\n"
                   f"\\begin{{document}}\n{boxes}\\end{{document}}\n")
        self.call(engine, "-interaction=batchmode", "-draftmode", "-no-shell-escape", "paper.tex", status=(0, 1))
        lines = (self.dir / "paper.log").read_text(errors="replace").splitlines()
        faults = [line for line in lines if line.startswith(("!", "Missing character"))]
        self.assertEqual(faults, ["! OK."] * len(tables))  # \showbox stops with that
        return "".join(line.split(" ", 1)[1] for line in lines if line.lstrip(".").startswith(("\\OT1/", "\\T1/")))

    def table_of(self, names):
        self.write("game.json", json.dumps({name: names[:1] for name in names}))
        return self.nimcert("solve", "game.json", "--columns", "position,move", "--format", "latex").stdout

    def test_every_command(self):
        tables = [self.nimcert(*command.split(" "), "--format", "latex", status=(0, 3)).stdout for command in COMMANDS]
        self.assertEqual([table.count("\\begin{tabular}") for table in tables], [1] * len(COMMANDS))
        self.assertIn("forwhich2^misin", self.compile(tables))  # from the list of games

    def test_awkward_names(self):
        for preamble in ("", "\\usepackage[T1]{fontenc}"):
            text = self.compile([self.table_of(AWKWARD)], preamble=preamble)
            for expected in ("[1]", "*x", "a--b", "a,,b", "a''b", "[U+5C40][U+9762]", "[U+1F0A1]"):
                self.assertIn(expected, text)

    def test_every_character_that_latex_may_know(self):
        codes = [*range(0xa0, 0x500), *range(0x1e00, 0x2800), *range(0xfb00, 0xfb07)]
        names = ["x" + "".join(map(chr, codes[i:i + 16])) for i in range(0, len(codes), 16)]
        self.assertIn("[U+0436]", self.compile([self.table_of(names)]))


if __name__ == "__main__":
    unittest.main()
