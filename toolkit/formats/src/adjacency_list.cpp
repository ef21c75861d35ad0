// A position and its options on each line, as people type them: "a: b, c", "a -> b c", "a: [b, c]"
// or "a b c". A terminal needs no line.
#include <algorithm>

#include "lines.hpp"

namespace nimcert::detail {
namespace {

struct Parts {
  std::string_view subject;  ///< empty if the line has no ':' or "->"
  std::string_view options;
};

Parts parts_of(std::string_view line) {
  const std::size_t at = find_outside(line, ":>");
  if (at == npos) return {{}, line};
  return {trimmed(line.substr(0, at)), trimmed(line.substr(at + (line[at] == ':' ? 1 : 2)))};
}

bool is_list(std::string_view text) {
  return (text.starts_with('[') && text.ends_with(']')) ||
         (text.starts_with('{') && text.ends_with('}'));
}

}  // namespace

Game read_adjacency_list(const Reading& reading, Lines& lines) {
  // What the positions before the colons hold cannot separate options.
  const auto some_subject_has = [&](std::string_view characters) {
    return std::ranges::any_of(lines.ahead(), [&](const Line& line) {
      return find_outside(parts_of(line.text).subject, characters) != npos;
    });
  };
  const bool has_colons = std::ranges::any_of(
      lines.ahead(), [](const Line& line) { return !parts_of(line.text).subject.empty(); });
  const bool bracketed = std::ranges::any_of(
      lines.ahead(), [](const Line& line) { return is_list(parts_of(line.text).subject); });
  std::string separators = ";\t";
  for (const char* c : {" ", ","}) separators += some_subject_has(c) ? "" : c;

  Builder builder(reading);
  std::vector<std::string_view> fields;
  Line line;
  if (reading.options.first_line == FirstLine::header) lines.next(line);
  while (lines.next(line)) {
    auto [subject, options] = parts_of(line.text);
    options = options.substr(0, options.find_last_not_of(" \t,;") + 1);
    if (find_outside(options, ":=") != npos)
      reading.fail(line.number, "a name with ':' or '=' needs quotes",
                   {"for a game file, pass {}", {{"format", "game"}}});
    if (find_outside(subject, separators) != npos)
      reading.fail(line.number, "the name " + text::shown(subject) + " needs quotes");
    if (!subject.empty() && !bracketed && is_list(options))
      options = options.substr(1, options.size() - 2);
    split_outside(options, separators, fields);
    for (std::string_view& field : fields) field = field.substr(0, field.find_last_not_of(',') + 1);
    std::erase(fields, "");
    if (subject.empty()) {
      if (fields.empty() ||
          (has_colons && (fields.size() > 1 || find_outside(fields[0], " ") != npos)))
        reading.fail(line.number, "this line has no ':' or '->', and others do",
                     {"to skip a title, pass {}", {{"first_line", "header"}}});
      subject = fields[0];
      fields.erase(fields.begin());
    }
    const std::string from = name_in(subject, reading, line.number);
    builder.position(from, line.number);
    if (fields.size() == 1 && (fields[0] == "-" || text::lower_case(fields[0]) == "none"))
      reading.fail(line.number,
                   text::shown(fields[0]) +
                       " may be a name or stand for no option; quote it, or leave it out");
    for (const std::string_view field : fields)
      builder.arc(from, name_in(field, reading, line.number), line.number);
  }
  note_lookalikes(builder.names(), reading);
  return builder.finish();
}

Game read_adjacency_list(const Reading& reading) {
  Lines lines(reading);
  return read_adjacency_list(reading, lines);
}

}  // namespace nimcert::detail
