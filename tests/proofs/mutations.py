"""Alters a certificate of any kind, mostly so that it stays well formed."""
import re

from both import NUMBERS, damaged

# A word may give way to another of its group.
GROUPS = [["P", "N", "D"], ["PD", "ND", "D", "N"], ["start", "upto"], ["normal", "misere", "mixed"],
          ["disjunctive", "selective", "conjunctive"], ["value", "outcome"]]
KINDS = [partial + kind for partial in ("", "partial-")
         for kind in ("gamma", "outcome-normal", "outcome-misere", "outcome-mixed")] + [
    "quotient", "monoid", "map", "sequence", "period", "search"]
CLAIMS = {"gamma": ["?", "? PD", "? ND", "? D", "? N", "inf()", "inf(0)", "inf(1)", "inf(0,1)"],
          "outcome": ["?", "? PD", "? ND", "D", "P <=2", "N <=1", "N <=9", "P 0", "N 0"],
          "period": ["-", "0"]}


class Certificate:
    def __init__(self, text, by_rules):
        header, *lines, _ = text.splitlines()
        _, self.version, self.kind, count = header.split()
        first = 0
        while by_rules and first < len(lines) and lines[first][0].isalpha() and not lines[first].startswith("map"):
            first += 1
        last = first + int(count)
        self.before, self.rows, self.after = lines[:first], lines[first:last], lines[last:]

    def text(self):
        header = f"nimcert {self.version} {self.kind} {len(self.rows)}"
        return "\n".join([header, *self.before, *self.rows, *self.after, "end", ""]).encode()

    def some_line(self, rng):
        lines = rng.choice([part for part in (self.before, self.rows, self.rows, self.after, self.after) if part])
        return lines, rng.randrange(len(lines))

    def replace(self, rng, pattern, by):
        lines, i = self.some_line(rng)
        found = list(re.finditer(pattern, lines[i]))
        if found:
            old = rng.choice(rng.choice([found, found[-2:]]))
            lines[i] = lines[i][:old.start()] + str(by(old[0])) + lines[i][old.end():]

    def change_a_number(self, rng):
        self.replace(rng, r"\d+", lambda old: rng.choice(
            [int(old) + 1, abs(int(old) - 1), rng.randrange(4), rng.randrange(12), rng.choice(NUMBERS)]))

    def change_a_word(self, rng):
        group = rng.choice(GROUPS + 2 * GROUPS[:1])
        self.replace(rng, r"\b(" + "|".join(group) + r")\b", lambda _: rng.choice(group))

    def drop_a_piece(self, rng):
        self.replace(rng, r" \S+|[/>,+]\d+|,\[[\d,]*\]", lambda _: "")

    def change_a_claim(self, rng):
        claims = [row.split(" ", 1)[1] for row in self.rows if " " in row]
        others = next((CLAIMS[kind] for kind in CLAIMS if kind in self.kind), claims)
        if claims:
            i = rng.randrange(len(self.rows))
            self.rows[i] = self.rows[i].split()[0] + " " + rng.choice(rng.choice([claims, others]))

    def move_a_line(self, rng):
        lines, i = self.some_line(rng)
        j = rng.choice([len(lines) - 1, rng.randrange(len(lines))])
        how = rng.randrange(4)
        if how < 2:
            del lines[rng.choice([i, j])]
        elif how == 2:
            lines.insert(j, lines[i])
        else:
            lines[i], lines[j] = lines[j], lines[i]

    def change_the_header(self, rng):
        if rng.random() < 0.25:
            self.version = rng.choice("12")
        else:
            alike = [kind for kind in KINDS if kind.split("partial-")[-1][:5] == self.kind.split("partial-")[-1][:5]]
            self.kind = rng.choice(rng.choice([alike, alike, KINDS]))


def mutated(text, by_rules, rng):
    """Never the text itself."""
    while True:
        certificate = Certificate(text, by_rules)
        changes = 4 * [certificate.change_a_number] + 2 * [certificate.change_a_claim, certificate.move_a_line] + [
            certificate.change_a_word, certificate.drop_a_piece, certificate.change_the_header]
        for change in rng.choices(changes, k=rng.choice([1, 1, 1, 2])):
            if certificate.before or certificate.rows or certificate.after:
                change(rng)
        result = damaged(certificate.text(), rng) if rng.random() < 0.08 else certificate.text()
        if result != text.encode():
            return result
