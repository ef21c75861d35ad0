// The gallery: games of the folder examples/, and some built-in ones, each with a question that shows it well.
import examples from "examples";
import { blankWork, type Work } from "../work/work";

export interface Entry {
  group: string;
  title: string;
  about: string;
  work: Work;
}

type Asking = Partial<Work>;
type Item = [title: string, about: string, name: string, asking: Asking];

const box = (...upto: number[]): Asking => ({ upto: upto.map(String) });
const family = (clauses: string, at = ""): Asking => ({ rows: "family", for: clauses, at });
const search: Asking = { kind: "search", rows: "start" };
const period: Asking = { kind: "period" };
const quotient: Asking = { kind: "quotient", play: "misere" };

const groups: Record<string, Item[]> = {
  "Heaps and vectors": [
    ["Wythoff's game", "A map of values", "wythoff.rules", { ...box(20, 13), tokens: "12, 17" }],
    ["Nim", "Bouton's three heaps", "bouton.rules", { rows: "start", start: "1, 2, 3", tokens: "3, 4, 5" }],
    ["Subtraction", "Any set of numbers", "subtraction.rules", { ...box(40), tokens: "20" }],
    ["Half the heap", "A sequence within itself", "half-heap.rules", { ...box(300), tokens: "20" }],
    ["Sum from product", "Moves from divisors", "sum-from-product.rules", { ...box(300), tokens: "60" }],
    ["Grundy's game", "No period is known", "grundy", { ...box(5000), tokens: "16" }],
    ["Euclid", "Subtract a multiple", "euclid.rules", { ...box(60, 40), tokens: "25, 7" }],
    ["Vectors", "Subtraction in the plane", "vectors.rules", { ...box(75, 50), tokens: "15, 14" }],
    [
      "Fibonacci Nim",
      "A game with a memory",
      "fibonacci-nim.rules",
      { ...family("n in 1..100", "(n, n - 1)"), tokens: "20, 19" },
    ],
    [
      "Wythoff with a pass",
      "One pass, for either player",
      "wythoff-pass.rules",
      { ...family("a in 0..20, b in 0..13", "(a, b, 1)"), tokens: "9, 12, 1" },
    ],
    [
      "Subtraction with a pass",
      "Three numbers and a pass",
      "subtraction-pass.rules",
      { ...family("x in 0..120", "(x, 1)"), tokens: "30, 1" },
    ],
  ],
  "Periods and misère quotients": [
    ["Kayles", "A proved period", "kayles", { ...period, tokens: "7; 4" }],
    ["Octal game 0.16", "A period of 149,459", "octal:0.16", { ...period, tokens: "14" }],
    ["Sink subtraction", "A period, from rules", "overshoot.rules", { ...period, tokens: "25" }],
    [
      "Node-Kayles on a band",
      "A period along a family",
      "pn3.rules",
      { ...period, ...family("n in 4..", "(0, n + 3)"), tokens: "0, 15" },
    ],
    ["Misère Kayles", "A quotient for all heaps", "kayles", { ...quotient, upto: [""], tokens: "3; 5; 9" }],
    ["Notakto", "Crosses only, in misère play", "notakto.rules", { ...quotient, rows: "start", tokens: "{}; {}" }],
  ],
  "Boards and graphs": [
    ["Cram", "Dominoes on a grid", "dominoes.rules", search],
    ["Chomp", "The poisoned chocolate bar", "chomp.rules", search],
    ["Node-Kayles", "On any graph", "node-kayles.rules", search],
    ["Node-Kayles in parts", "Options that are sums", "node-kayles-parts.rules", search],
    ["Graph Chomp", "Remove an edge or a vertex", "graph-chomp.rules", search],
    ["Remove-a-Square", "One cell, or four", "remove-a-square.rules", search],
    ["Subset Takeaway", "Chomp on subsets", "subset-takeaway.rules", search],
  ],
  "Games with draws": [
    ["Detour", "A graph with a cycle", "detour.game", { rows: "start" }],
    ["Epstein's game", "Endless, and partly unknown", "epstein.rules", { ...box(120), limit: "10000", tokens: "11" }],
    ["Add one or divide", "Play may go on for ever", "primes.rules", { ...box(60), limit: "1000", tokens: "12" }],
  ],
  "Partitions, groups, words and coins": [
    ["LCTR", "On Young diagrams", "lctr.rules", { rows: "start" }],
    ["Scatterstone Nim", "Split into several heaps", "scatterstone.rules", { ...box(30), tokens: "9" }],
    ["Do Not Generate", "On a dihedral group", "do-not-generate.rules", search],
    ["Clobber", "On a row of stones", "clobber.rules", { ...family("n in 1..16", "[0, 1] * n"), tokens: "[0, 1] * 4" }],
    [
      "Removing digits",
      "On decimal numbers",
      "removing-digits.rules",
      { ...family("n in 1..200", "reversed(digits(n, 10))"), tokens: "[1, 0, 5, 0, 7]" },
    ],
    [
      "Sylver coinage",
      "On numerical semigroups",
      "sylver.rules",
      { ...search, outcomeOnly: true, settings: [["named", "{6, 7, 16}"]] },
    ],
    [
      "Mock Turtles",
      "Turn up to three coins",
      "mock-turtles.rules",
      { ...family("n in 1..10", "{n}"), tokens: "{2, 5, 7}" },
    ],
    ["Turning Corners", "The nim-product", "turning-corners.rules", { ...box(15, 15), tokens: "3, 4" }],
    [
      "Silver Dollar",
      "De Bruijn's coins",
      "silver-dollar.rules",
      { rows: "start", start: "{2, 5}, 1", tokens: "{2, 5, 9}, 1" },
    ],
  ],
};

export const gallery: Entry[] = Object.entries(groups).flatMap(([group, items]) =>
  items.map(([title, about, name, asking]) => {
    const game = name in examples ? { text: examples[name] } : { isBuiltIn: true };
    return { group, title, about, work: { ...blankWork, name, ...game, ...asking } };
  }),
);
