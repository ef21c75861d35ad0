// Writes JSON in the node-link form of NetworkX.
#include <nlohmann/json.hpp>

#include "reading.hpp"

namespace nimcert::detail {

void write_json(std::ostream& out, const Game& game) {
  const PerPosition<char> marks = marks_of(game);
  Names quoted;
  std::string buffer = R"({"directed": true, "multigraph": false, "graph": {}, "nodes": [)";
  const char* before = "\n";
  for (const Position u : game.graph.positions()) {
    quoted.push_back(nlohmann::json(game.names[u]).dump());
    ((buffer += std::exchange(before, ",\n")) += R"(  {"id": )") += quoted[u];
    if (marks[u] != 0) ((buffer += R"(, "mark": ")") += marks[u]) += '"';
    text::drain(out, buffer += '}');
  }
  // NetworkX looks for the first key before version 3.6, and for the second since.
  for (const char* key : {"links", "edges"}) {
    ((buffer += "\n], \"") += key) += "\": [";
    before = "\n";
    for (const Position u : game.graph.positions()) {
      for (const Position v : game.graph.options(u)) {
        ((buffer += std::exchange(before, ",\n")) += R"(  {"source": )") += quoted[u];
        ((buffer += R"(, "target": )") += quoted[v]) += '}';
      }
      text::drain(out, buffer);
    }
  }
  text::drain(out, buffer += "\n]}\n", true);
}

}  // namespace nimcert::detail
