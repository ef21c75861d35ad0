// Writes DOT, which takes no library.
#include "reading.hpp"

namespace nimcert::detail {

std::string dot_name(std::string_view name) {
  std::string text = "\"";
  bool escaping = false;
  const auto refuse = [&] { throw InputError("DOT cannot hold the name " + text::shown(name)); };
  if (name.starts_with('%')) refuse();
  for (const char c : name) {
    if (c == '"' && escaping) refuse();
    text += c == '"' ? "\\\"" : std::string(1, c);
    escaping = c == '\\' && !escaping;
  }
  if (escaping) refuse();
  return text + '"';
}

void write_dot(std::ostream& out, const Game& game) {
  const PerPosition<char> marks = marks_of(game);
  std::string buffer = "digraph {\n";
  for (const Position u : game.graph.positions()) {
    (buffer += "  ") += dot_name(game.names[u]);
    if (marks[u] != 0) buffer += std::string(" [mark=") + marks[u] + ']';
    text::drain(out, buffer += ";\n");
  }
  for (const Position u : game.graph.positions()) {
    const std::string tail = "  " + dot_name(game.names[u]) + " -> ";
    for (const Position v : game.graph.options(u))
      ((buffer += tail) += dot_name(game.names[v])) += ";\n";
    text::drain(out, buffer);
  }
  text::drain(out, buffer += "}\n", true);
}

}  // namespace nimcert::detail
