#include "random_rules.hpp"

namespace nimcert::props {

std::string RandomRules::fill(std::string_view pattern, int depth) {
  std::string text;
  for (const char c : pattern)
    text += c == '#' ? number(depth) : c == '?' ? condition(depth) : std::string(1, c);
  return text;
}

// Operators are joined without brackets, so that precedence is tested too.
std::string RandomRules::number(int depth) {
  if (depth == 0 || dice_.one_in(4)) {
    if (!arithmetic_only_ && dice_.one_in(60))
      return dice_.pick(std::array{"62", "63", "4294967297", "9223372036854775807"});
    return names_.empty() || dice_.one_in(3) ? std::to_string(dice_.below(7)) : dice_.pick(names_);
  }
  if (is_time_for_a_word()) return fill(dice_.pick(vocabulary_->numbers), depth - 1);
  constexpr std::array linear{"# + #",    "# - #",     "(-2 * (#))",     "((#) * 3)",
                              "-#",       "(#) / 2",   "(#) / -3",       "(#) % 3",
                              "(#) % -2", "(#) % 4",   "min(#, #)",      "max(#, #)",
                              "abs(#)",   "[#, #][#]", "(# if ? else #)"};
  if (vocabulary_ != nullptr) return fill(dice_.pick(linear), depth - 1);
  constexpr std::array arithmetic{"# + #",
                                  "# - #",
                                  "# - #",
                                  "(#)",
                                  "# * #",
                                  "-#",
                                  "# / 2",
                                  "(#) / -3",
                                  "# % 3",
                                  "(#) % -4",
                                  "# / (#)",
                                  "# % (#)",
                                  "min(#, #)",
                                  "max(#, #, #)",
                                  "abs(#)",
                                  "(# if ? else #)",
                                  "[#, #, #][(#) % 3]",
                                  "[#, #][#]"};
  constexpr std::array others{"# & #",  "# | #",     "# ^ #",    "# << #",
                              "# >> #", "gcd(#, #)", "isqrt(#)", "popcount(#)"};
  return fill(arithmetic_only_ || !dice_.one_in(4) ? dice_.pick(arithmetic) : dice_.pick(others),
              depth - 1);
}

std::string RandomRules::condition(int depth) {
  constexpr std::array relations{"# < #",  "# <= #", "# > #", "# >= #",
                                 "# == #", "# != #", "# != #"};
  if (depth > 0 && is_time_for_a_word())
    return fill(dice_.pick(vocabulary_->conditions), depth - 1);
  constexpr std::array logic{"? and ?", "? or ?", "? or ?", "not ?", "(?)"};
  return depth > 0 && dice_.one_in(3) ? fill(dice_.pick(logic), depth - 1)
                                      : fill(dice_.pick(relations), depth);
}

std::string RandomRules::tuple() {
  std::string text = dice_.one_in(6) ? "sorted(" : "(";
  for (std::size_t i = 0; i < width_; ++i) {
    text += fill(dice_.pick(std::array{"#", "#", "#", "# - #", "# if ? else #"}),
                 static_cast<int>(dice_.below(is_small() ? 2 : 3)));
    text += i + 1 < width_ ? ", " : ")";
  }
  return text;
}

std::string RandomRules::move() {
  const std::size_t visible = names_.size();
  std::string loops;
  for (std::uint32_t i = 0, count = dice_.below(is_small() ? 2 : 3); i < count; ++i) {
    const std::string variable = i == 0 ? "i" : "j";
    loops += (i == 0 ? " for " : ", ") + variable + " in ";
    constexpr std::array ranges{"S", "{#, #}", "0..min(#, 20)", "-3..9", "max(#, -9)..12"};
    loops += fill(vocabulary_ == nullptr ? dice_.pick(ranges) : dice_.pick(vocabulary_->ranges), 1);
    names_.insert(names_.end(), 2, variable);
  }
  std::string option = tuple();
  if (!arithmetic_only_ && dice_.one_in(12))
    option = dice_.one_in(4) ? "()" : option + " + " + tuple();
  const std::string test = dice_.one_in(3) ? fill(" if ?", 1) : "";
  names_.resize(visible);
  return "move " + option + loops + test + '\n';
}

std::string RandomRules::claims() {
  constexpr std::array values{"#", "#", "(inf if ? else #)",
                              "[#, inf, (# if ? else inf)][(#) % 3]"};
  const std::string value = fill(dice_.pick(values), is_small() ? 1 : 2);
  return "claim value = " + value + fill("\nclaim P iff ?\n", 2);
}

std::string RandomRules::file() {
  names_.clear();
  width_ = 1 + dice_.below(is_small() ? 2 : 3);
  std::string text = dice_.pick(std::array{"", "nimcert 1 rules\n", "# é\r\n\n"});
  if (vocabulary_ != nullptr) text += vocabulary_->definitions;
  text += fill("param p = #\nparam S = {#, 2, #}\nposition ", 0);
  names_ = {"p"};
  for (std::size_t i = 0; i < width_; ++i) {
    names_.insert(names_.end(), 2, std::string(1, static_cast<char>('a' + i)));
    text += (i == 0 ? "" : ", ") + names_.back();
  }
  if (dice_.one_in(3)) text += fill(" where ?", 1);
  text += fill("\nlet x = #\n", is_small() ? 1 : 2);
  names_.emplace_back("x");
  for (std::uint32_t count = 1 + dice_.below(is_small() ? 1 : 3); count > 0; --count)
    text += move();
  if (vocabulary_ != nullptr) return text + claims();
  if (!arithmetic_only_ && dice_.one_in(8))
    text += fill("terminal N if ? and a == 0\nterminal P if a == 1 and ?\n", 0);
  if (dice_.one_in(8))
    text += fill("claim value = (inf if ? else #)\nclaim D iff ?\ncounter #, #\n", 1);
  return text;
}

}  // namespace nimcert::props
