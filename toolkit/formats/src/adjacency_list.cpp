// A position and its options on each line, as people type them: "a: b, c", "a -> b c", "a: [b, c]"
// or "a b c"; or a dict, as Python prints it. A terminal needs no line.
#include "adjacency_list.hpp"

#include <algorithm>

#include "table.hpp"

namespace nimcert::detail {
namespace {

constexpr Quotes python = Quotes::python;

struct Parts {
  std::string_view subject;  ///< empty if the line has no ':' or "->"
  std::string_view options;
};

Parts parts_of(std::string_view line) {
  const std::size_t at = find_outside(line, ":>", python);
  if (at == npos) return {{}, line};
  return {trimmed(line.substr(0, at)), trimmed(line.substr(at + (line[at] == ':' ? 1 : 2)))};
}

bool is_list(std::string_view text) {
  return (text.starts_with('[') && text.ends_with(']')) ||
         (text.starts_with('{') && text.ends_with('}'));
}

std::string_view inside(std::string_view brackets) {
  return trimmed(brackets.substr(1, brackets.size() - 2));
}

/// The name of the type in "set()" or "frozenset({1, 2})", or nothing.
std::string_view type_of(std::string_view text) {
  const std::string_view type = text.substr(0, text.find('('));
  const bool is_known = type == "set" || type == "frozenset" || type == "deque" ||
                        type == "dict_keys" || type == "list" || type == "array";
  const bool is_call = is_known && closing_bracket(text, type.size(), python) == text.size() - 1;
  return is_call ? type : std::string_view();
}

/// One pair of braces holds the whole file.
bool is_dict(const std::vector<std::string>& sample) {
  if (sample.empty() || !sample[0].starts_with('{')) return false;
  const std::string_view first = sample[0];
  const std::size_t close = closing_bracket(first, 0, python);
  if (close != npos && (close + 1 != first.size() || sample.size() > 1)) return false;
  return first == "{" || find_outside(first.substr(1), ":", python) != npos;
}

/// Its entries, each with the number of the line where it starts.
std::vector<Line> entries_of_dict(Lines& lines, const Reading& reading) {
  std::string text;
  std::vector<std::pair<std::size_t, std::uint64_t>> ends;
  for (Line line; lines.next(line);) {
    (text += line.text) += ' ';
    ends.emplace_back(text.size(), line.number);
  }
  const std::string_view dict = trimmed(text);
  if (closing_bracket(dict, 0, python) != dict.size() - 1)
    reading.fail(0, "the file must end with the '}' that closes its first '{'");
  std::vector<std::string_view> parts;
  split_outside(inside(dict), ",", parts, python);
  std::vector<Line> entries;
  auto end = ends.begin();
  for (const std::string_view part : parts) {
    if (part.empty()) continue;
    while (end->first <= static_cast<std::size_t>(part.data() - text.data())) ++end;
    entries.push_back({std::string(part), end->second});
  }
  return entries;
}

class AdjacencyReader {
 public:
  AdjacencyReader(const Reading& reading, const Lines& lines)
      : reading_(reading),
        builder_(reading),
        doubts_(reading),
        directed_(!says_undirected(lines)) {}

  Game read(Lines& lines) {
    lines.quotes = python;
    lines.on_comment = [this](const Line& line) { read_comment(line); };
    for (const std::string& text : lines.sample()) learn_from(text);
    Line line;
    if (reading_.options.first_line == FirstLine::header) lines.next(line);
    while (lines.next(line)) read_line(line);
    return finish();
  }

  Game read_dict(Lines& lines) {
    lines.quotes = python;
    const std::vector<Line> entries = entries_of_dict(lines, reading_);
    for (const Line& entry : entries) learn_from(entry.text);
    for (const Line& entry : entries) read_line(entry);
    return finish();
  }

 private:
  /// What the positions before the colons hold cannot separate options, or enclose them.
  void learn_from(std::string_view line) {
    const std::string_view subject = parts_of(line).subject;
    has_colons_ = has_colons_ || !subject.empty();
    names_are_lists_ = names_are_lists_ || is_list(subject);
    names_are_tuples_ = names_are_tuples_ || subject.starts_with('(');
    names_are_sets_ = names_are_sets_ || !type_of(subject).empty();
    for (const char c : {' ', ','}) {
      if (find_outside(subject, {&c, 1}, python) != npos) std::erase(separators_, c);
    }
  }

  Game finish() {
    if (builder_.names().size() == 0) doubts_.ask_about_comments();
    doubts_.finish(builder_.names());
    return builder_.finish();
  }

  void read_comment(const Line& line) {
    const std::string_view text = trimmed(line.text);
    if (text.size() < 2 || is_blank(text[1]) || text.starts_with("// ")) return;
    const std::size_t end = find_outside(text, has_colons_ ? ":>" : " \t,;");
    if (end == npos) return;
    const std::string_view first = trimmed(text.substr(0, end));
    if (find_outside(first, separators_) == npos) doubts_.comment_like_data(line, first);
  }

  /// Without the brackets of a list, a set or a tuple around them all.
  [[nodiscard]] std::string_view unwrapped(std::string_view options) const {
    if (options == "set()") return {};
    if (const std::string_view type = type_of(options); !type.empty() && !names_are_sets_)
      options = inside(options.substr(type.size()));
    if (is_list(options) && !names_are_lists_) return inside(options);
    // "(1, 2)" is more likely one position, but no position is written "()", "(1,)" or "('b',
    // 'c')".
    const bool is_tuple = options.starts_with('(') && !names_are_tuples_ &&
                          closing_bracket(options, 0, python) == options.size() - 1 &&
                          (options == "()" || options.ends_with(",)") || options[1] == '\'');
    return is_tuple ? inside(options) : options;
  }

  void read_line(const Line& line) {
    if (line.comment.size() > 1 && !is_blank(line.comment[1])) doubts_.comment_like_name(line);
    auto [subject, options] = parts_of(line.text);
    options = options.substr(0, options.find_last_not_of(" \t,;") + 1);
    if (find_outside(options, ":=", python) != npos)
      reading_.fail(line.number, "a name with ':' or '=' needs quotes",
                    {"for a game file, pass {}", {{"format", "game"}}});
    if (find_outside(subject, separators_, python) != npos)
      reading_.fail(line.number, "the name " + text::shown(subject) + " needs quotes");
    split_options(subject.empty() ? options : unwrapped(options));
    if (subject.empty()) {
      if (fields_.empty() ||
          (has_colons_ && (fields_.size() > 1 || find_outside(fields_[0], " ", python) != npos)))
        reading_.fail(line.number, "this line has no ':' or '->', and others do",
                      {"to skip a title, pass {}", {{"first_line", "header"}}});
      subject = fields_[0];
      fields_.erase(fields_.begin());
    }
    const std::string from = name(subject, line.number);
    builder_.position(from, line.number);
    if (fields_.size() == 1 && (fields_[0] == "-" || text::lower_case(fields_[0]) == "none"))
      reading_.fail(line.number,
                    text::shown(fields_[0]) +
                        " may be a name or stand for no option; quote it, or leave it out");
    for (const std::string_view field : fields_)
      builder_.edge(from, name(field, line.number), directed_, line.number);
  }

  /// Of a dict, such as "'b': {'weight': 2}, 'c': {}", the options are the keys.
  void split_options(std::string_view options) {
    if (find_outside(options, ":", python) != npos) {
      split_outside(options, ",", fields_, python);
      for (std::string_view& field : fields_)
        field = trimmed(field.substr(0, find_outside(field, ":", python)));
    } else {
      split_outside(options, separators_, fields_, python);
      for (std::string_view& field : fields_)
        field = field.substr(0, field.find_last_not_of(',') + 1);
    }
    std::erase(fields_, "");
  }

  /// Valid until the next call.
  const std::string& name(std::string_view field, std::uint64_t line) {
    if (closing_apostrophe(field, 0) == field.size() - 1) {
      cell_ = {.text = "", .is_quoted = true};
      for (std::size_t i = 1; i + 1 < field.size(); ++i) {
        if (field[i] == '\\' && (field[i + 1] == '\\' || field[i + 1] == '\'')) ++i;
        cell_.text += field[i];
      }
    } else {
      parser_.read_field(field, cell_);
    }
    doubts_.check_name(cell_, line);
    return cell_.text;
  }

  const Reading& reading_;
  Builder builder_;
  Doubts doubts_;
  bool directed_;
  std::string separators_ = ";\t ,";
  bool has_colons_ = false;
  bool names_are_lists_ = false;
  bool names_are_tuples_ = false;
  bool names_are_sets_ = false;
  std::vector<std::string_view> fields_;
  CellParser parser_;
  Cell cell_;
};

}  // namespace

bool looks_like_adjacency_list(const std::vector<std::string>& sample) {
  if (is_dict(sample) || looks_like_multiline_list(sample)) return true;
  const auto has_subject = [](std::string_view line) {
    const std::size_t colon = find_outside(line, ":");
    return colon != npos && (colon + 1 == line.size() || line[colon + 1] == ' ' ||
                             find_outside(line.substr(0, colon), " \t,;") == npos);
  };
  const auto has_one_colon = [](std::string_view line) {
    return std::ranges::count(line, ':') == 1;
  };
  const auto lists = static_cast<std::size_t>(std::ranges::count_if(sample, has_subject));
  return 2 * lists > sample.size() && std::ranges::any_of(sample, has_one_colon) &&
         (has_subject(sample[0]) || !names_columns(sample[0]));
}

Game read_adjacency_list(const Reading& reading, Lines& lines) {
  if (looks_like_multiline_list(lines.sample())) return read_multiline_list(reading, lines);
  AdjacencyReader reader(reading, lines);
  return is_dict(lines.sample()) ? reader.read_dict(lines) : reader.read(lines);
}

Game read_adjacency_list(const Reading& reading) {
  Lines lines(reading);
  return read_adjacency_list(reading, lines);
}

}  // namespace nimcert::detail
