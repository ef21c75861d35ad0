#include "nimcert/rules/rewriting.hpp"

#include <algorithm>
#include <array>

#include "nimcert/support/words.hpp"
#include "reading/tokens.hpp"

namespace nimcert::rules {
namespace {

/// A space at which a line may end. The lower its rank, the better.
struct Break {
  std::size_t at;
  int rank;
  bool is_in_brackets;
};

/// After a comma in brackets, and before a word with which a statement goes on.
std::vector<Break> breaks_in(std::string_view statement) {
  constexpr std::array<std::string_view, 4> words{" else ", " or ", " if ", " and "};
  constexpr int ranks = words.size() + 1;
  std::vector<Break> breaks;
  int depth = 0;
  for (std::size_t at = 1; at < statement.size(); ++at) {
    depth += std::string_view("([{").find(statement[at]) != std::string_view::npos ? 1 : 0;
    depth -= std::string_view(")]}").find(statement[at]) != std::string_view::npos ? 1 : 0;
    const auto word = std::ranges::find_if(
        words, [&](std::string_view one) { return statement.substr(at).starts_with(one); });
    const bool follows_a_comma = depth > 0 && statement.substr(at - 1).starts_with(", ");
    if (word != words.end() || follows_a_comma)
      breaks.push_back({at, depth * ranks + static_cast<int>(word - words.begin()), depth > 0});
  }
  return breaks;
}

/// The language has no words for true and false.
std::string expression_for(const Datum& value) {
  if (value.is_condition()) return value.number != 0 ? "0 == 0" : "0 == 1";
  if (value.is_number())
    return value.number == INT64_MIN ? "-9223372036854775807 - 1" : spell(value);
  std::vector<std::string> items;
  value.for_each([&](const Datum& item) { items.push_back(expression_for(item)); });
  const std::string inside = text::joined(items, ", ");
  return value.is_list() ? '[' + inside + ']' : '{' + inside + '}';
}

/// None unless a setting replaced that parameter.
std::optional<Datum> value_set_for(const Syntax& syntax, std::string_view name) {
  const auto names_it = [&](std::string_view setting) {
    setting.remove_prefix(std::min(setting.find_first_not_of(" \t"), setting.size()));
    return setting.substr(0, setting.find_first_of(" \t=")) == name;
  };
  if (std::ranges::none_of(syntax.settings, names_it)) return std::nullopt;
  return std::ranges::find(syntax.parameters, name, &std::pair<std::string, Datum>::first)->second;
}

std::string without_claims(const Syntax& syntax) {
  const std::string& old = syntax.texts[Syntax::file]->content;
  std::string text;
  std::size_t copied = 0;
  for (Tokens tokens(syntax, Syntax::file); tokens.next_statement();) {
    const std::span<const Token> statement = tokens.statement();
    const std::string_view word = statement[0].text;
    const std::size_t begin = statement[0].place.offset;
    const Token& last = statement[statement.size() - 2];
    const std::size_t end = last.place.offset + last.text.size();
    if (word == "claim" || word == "counter" || word == "reply") {
      text += old.substr(copied, old.rfind('\n', begin) + 1 - copied);
      copied = std::min(old.find('\n', end), old.size() - 1) + 1;
    } else if (word == "param") {
      const std::optional<Datum> value = value_set_for(syntax, statement[1].text);
      if (!value) continue;
      text += old.substr(copied, begin - copied);
      text += wrapped("param " + std::string(statement[1].text) + " = " + expression_for(*value));
      copied = end;
    }
  }
  text += old.substr(copied);
  return text.ends_with('\n') ? text : text + '\n';
}

bool needs_version_2(const std::string& statement) {
  constexpr std::array signs{"xor(", "times_phi(", " in ", "]][", "len(", "sorted(["};
  return std::ranges::any_of(
      signs, [&](const char* sign) { return statement.find(sign) != std::string::npos; });
}

}  // namespace

std::string wrapped(const std::string& statement) {
  constexpr std::size_t width = 92;
  constexpr std::size_t least_fill = 30;
  const std::vector<Break> breaks = breaks_in(statement);
  std::string text;
  std::size_t begin = 0;
  while (statement.size() - begin > width) {
    std::optional<Break> best;
    for (const Break& next : breaks) {
      if (next.at <= begin) continue;
      if (best && next.at > begin + width) break;
      const bool is_early_comma =
          best && statement[best->at - 1] == ',' && best->at < begin + least_fill;
      if (!best || next.rank <= best->rank || is_early_comma) best = next;
    }
    if (!best) break;
    text += statement.substr(begin, best->at - begin) + '\n' +
            std::string(best->is_in_brackets ? 8 : 4, ' ');
    begin = best->at + 1;
  }
  return text + statement.substr(begin);
}

std::string with_claims(const Rules& rules, const std::vector<std::string>& statements,
                        const std::vector<std::string>& remarks) {
  const std::string old_header = "nimcert 1 rules";
  const std::string mark = "# nimcert guess: ";
  std::string text = without_claims(rules.syntax());
  for (std::size_t at = text.find('\n' + mark); at != std::string::npos;
       at = text.find('\n' + mark, at))
    text.erase(at, text.find('\n', at + 1) - at);
  if (std::ranges::any_of(statements, needs_version_2) && text.starts_with(old_header))
    text.replace(0, old_header.size(), "nimcert 2 rules");
  for (const std::string& remark : remarks) text += mark + remark + '\n';
  for (const std::string& statement : statements) text += wrapped(statement) + '\n';
  return text;
}

}  // namespace nimcert::rules
