#include "vocabularies.hpp"

namespace nimcert::props {

const Vocabulary& collection_vocabulary() {
  static const Vocabulary vocabulary{
      .definitions =
          "def gap(x, y) = x - y if x > y else 6 / (y - x)\n"
          "def total(p) = 0 if len(p) == 0 else p[0] + 2 * total(p[1:])\n"
          "def has(p, x) = any(v == x for v in p)\n",
      .numbers = {"gap(#, #)",
                  "total([#, #, #])",
                  "sum([#, ?, #])",
                  "sum({#, #, 2})",
                  "len({#, #, a})",
                  "len({#, a} - {#, 1})",
                  "sum({#, 1} ^ {#, a})",
                  "max({#, a} & {#, a, 2})",
                  "min({#} | {#, #})",
                  "min([v for v in (#, #, #) if v > a])",
                  "sum(v - w for (v, w) in [(#, #), (a, #)] if v != w)",
                  "sum(6 / v for v in (#, #) if ?)",
                  "len([v for v in 0..3 if v < #])",
                  "len({v % 2 for v in (#, #, a)})",
                  "sorted([#, #, #])[(#) % 3]",
                  "reversed([#, #] + [#])[#]",
                  "([#] * 2 + [#, #])[1:3][(#) % 2]",
                  "[[#, #], [#, 2]][(#) % 2][(#) % 3]",
                  "max((#, #), (a, #))[1]",
                  "min([(#, #), (a, 1)])[1]",
                  "((#, #) if ? else (#, a))[(#) % 2]",
                  "len([{#, a}, {#}][(#) % 2])",
                  "sum({#, 1} if ? else {#})",
                  "([1, 2, 3, 0] + [5])[#]",
                  "((#) & 5)",
                  "((#) | 6)",
                  "xor(#, 3)",
                  "((#) >> 1)",
                  "((#) << 2)",
                  "a ** 2"},
      .conditions = {"# in (#, #)",
                     "# not in {#, 2}",
                     "# in {#..#}",
                     "(#, #) in {(a, 1), (#, #)}",
                     "(#, #) < (#, #)",
                     "[#, #] >= [#]",
                     "(#, #) != (a, #)",
                     "{#, #} == {a, #}",
                     "{#} < {#, a}",
                     "{#, 1} <= {#, #}",
                     "(?) == (?)",
                     "# < # <= #",
                     "has([#, #], #)",
                     "any(6 / v > # for v in (#, #))",
                     "all(v != # for v in 0..3 if ?)",
                     "any(6 / (v - 2) == # for v in 0..a)",
                     "all(v < w for v in {#, #}, w in a..a + 2)",
                     "any([?, ?])",
                     "all([v > # for v in (#, #) if v != a])",
                     "[?, ?][(#) % 2]"},
      .ranges = {"S", "{#, #}", "0..min(#, 20)", "-3..9", "max(#, -9)..12", "(#, #)",
                 "{#, a} - {#}", "[v for v in (#, #) if v > 1]"}};
  return vocabulary;
}

const Vocabulary& binary_vocabulary() {
  static const Vocabulary vocabulary{
      .definitions =
          "def apart(x, y) = x <= 0 or (x % 2 + y % 2 < 2 and apart(x / 2, y / 2))\n"
          "def ends(x) = x % 4 == 3 or (x > 0 and [0, 1][x % 4] < 2 and ends(x >> 1))\n",
      .numbers = {"((#) & (#))", "((#) | (# - a))", "((#) ^ (a - #))", "xor(#, #, -3)",
                  "((#) & -a)", "(popcount(#) % 3)", "min(popcount(#), 2)",
                  "((popcount(#) - len(digits(a, 2))) % 2)", "(sum(digits(#, 2)) % 2)",
                  "(sum(2 * v + 1 for v in digits(#, 2)) % 3)", "digits(#, 2)[1]",
                  "(digits(#, 2) + [0, 0])[2]", "2 ** len(digits(#, 2))"},
      .conditions = {"popcount(#) == 1",
                     "popcount(#) + 2 * popcount(a) < 4",
                     "len(digits(#, 2)) > 2",
                     "len(digits(#, 2)) <= len(digits(a, 2)) - 1",
                     "0 in digits(#, 2)",
                     "all(v == 1 for v in digits(#, 2))",
                     "any((a - #) >> v & 1 == 1 for v in 1..4)",
                     "all(((#) >> v) + (a >> v + 1) != 2 for v in 0..4)",
                     "any((a - #) / 2 ** v % 3 == v % 2 for v in 0..3)",
                     "any((#) % 2 ** (v - 1) == 1 for v in 1..4)",
                     "any((a >> v << v) - (3 << v) == # for v in 0..3)",
                     "any(a & (1 << v) != 0 and v > 1 for v in 0..#)",
                     "any(sum(digits(#, 2)[v:v + 2]) == 2 for v in 0..3)",
                     "all(digits(a, 2)[v] == 1 for v in 0..len(digits(#, 2)) - 1)",
                     "any((digits(#, 2) + [0] * 12)[v] == 1 for v in 2..11)",
                     "any([(#) >> v & 1 == 1 for v in 0..3])",
                     "all([(a >> v) % 2 == [0, 1][0 if v < 3 else a] for v in 0..3])",
                     "any(not v > 0 and v ^ a < # - 9 for v in -a..a)",
                     "all(v >= 0 or (v | a) < -1 for v in -a..#)",
                     "apart(#, a)",
                     "ends(a - #)"},
      .ranges = {"{#, 2}", "0..min(#, 20)", "max(#, -9)..a"},
      .is_small = true};
  return vocabulary;
}

const Vocabulary& fibonacci_vocabulary() {
  static const Vocabulary vocabulary{
      .definitions = "",
      .numbers = {"times_phi(#)", "times_phi(a - #)", "times_phi(# - a)"},
      .conditions = {"times_phi(a - #) < #", "any(not v > 0 and times_phi(v) < -# for v in -a..a)",
                     "any(times_phi(v) == # for v in -a..a)"},
      .ranges = {"{#, 2}", "0..min(#, 20)", "max(#, -9)..a"},
      .is_small = true};
  return vocabulary;
}

}  // namespace nimcert::props
