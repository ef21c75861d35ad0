// A value has one spelling in each version, so spellings are compared. Linear time in the lines.
#include "rule_parameters.hpp"

#include "text/spelling.hpp"
#include "text/value_spelling.hpp"

namespace nimcert::checker {
namespace {

constexpr std::size_t longest_word = 1 << 25;
constexpr std::size_t longest_value = 1 << 28;

std::string read_value_of_version_1(Text& text) {
  std::string word(text.word("its numbers", longest_word));
  Tuple numbers;
  if (!read_numbers(word, numbers, Signs::allowed))
    text.fail("expected numbers with commas between; any other value needs version 2");
  return word;
}

// It may be cut into several words.
std::string read_value_of_version_2(Text& text, Store& store) try {
  std::string joined;
  do {
    joined += text.word("its value", longest_value);
    if (joined.size() > longest_value) exhaust("the value passes the limit of 2^28 bytes");
  } while (!text.at_line_end());
  std::vector<Datum> values;
  if (!read_values(joined, values, store) || values.size() != 1)
    text.fail("expected the spelling of one value, such as {1,3,4}, found " + cite(joined));
  return joined;
} catch (const Exhausted& limit) {
  text.fail(limit.message, Status::undecided);
}

// In version 1, a set is spelled without its braces. If it is empty, or has a member that is no
// number, then no line of that version can match.
std::string spelling_in(Number version, const Datum& value, std::size_t longest) {
  std::string word = spell_value(value, longest + 2);
  if (version > 1 || !value.is_set() || value.size() == 0) return word;
  return word.substr(1, word.size() - 2);
}

std::string flag_for(const std::string& name, const std::string& value) {
  constexpr std::size_t most_shown = 100;
  if (value.size() > most_shown) return "the --set " + name + "=... that the solver was given";
  return "--set " + cite(name + '=' + value);
}

}  // namespace

void ParameterLines::read(Certificate& certificate, Store& store) {
  Text& text = certificate.text();
  version_ = certificate.version();
  while (text.next_line() && text.next_is('p')) {
    if (text.word("\"param\"") != "param") text.fail("expected \"param\"");
    Line line{std::string(text.word("the name of a parameter")), "", text.line()};
    line.value =
        version_ == 1 ? read_value_of_version_1(text) : read_value_of_version_2(text, store);
    lines_.push_back(std::move(line));
    text.end_line();
  }
  next_line_ = text.line();
}

void ParameterLines::condition_parameters(const Rules& rules) const {
  constexpr std::size_t enough_to_cite = 1000;
  const std::vector<Parameter>& own = rules.parameters;
  for (std::size_t i = 0; i < own.size(); ++i) {
    const bool has_line = i < lines_.size();
    // A spelling that is cut short is still longer than the line's.
    const std::size_t longest = enough_to_cite + (has_line ? lines_[i].value.size() : 0);
    const std::string value = spelling_in(version_, own[i].value, longest);
    const bool has_name = has_line && lines_[i].name == own[i].name;
    if (has_name && lines_[i].value == value) continue;
    std::string detail = "the game has " + cite(own[i].name + '=' + value);
    if (has_name)
      detail += "; for the certificate's value, pass " + flag_for(lines_[i].name, lines_[i].value);
    throw Violation{"parameters", no_position, detail, has_line ? lines_[i].number : next_line_};
  }
  if (lines_.size() > own.size())
    throw Violation{"parameters", no_position, "the game has no further parameter",
                    lines_[own.size()].number};
}

std::string ParameterLines::in_words() const {
  constexpr std::size_t most_shown = 1000;
  std::string words;
  for (const Line& line : lines_) {
    words += (words.empty() ? "" : " ") + line.name + '=';
    if (version_ == 1 || line.value.size() <= most_shown)
      words += line.value;
    else
      words += line.value.substr(0, most_shown) + "... (in full in line " +
               std::to_string(line.number) + " of the certificate)";
  }
  return lines_.empty() ? "no parameters" : words;
}

}  // namespace nimcert::checker
