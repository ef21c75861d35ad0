// A game graph and a lattice, written as DOT and laid out by Graphviz.
#include <graphviz/gvc.h>

#include <cerrno>
#include <map>

#include "child.hpp"
#include "graphs.hpp"
#include "nimcert/formats/graphviz.hpp"
#include "nimcert/render/draw.hpp"
#include "nimcert/support/memory.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

constexpr std::size_t max_nodes = 150;
constexpr std::size_t max_edges = 500;

const std::string preamble = R"(digraph {
  graph [fontname="DejaVu Sans", fontsize=11, labelloc=b, pad=0.15, nodesep=0.3, ranksep=0.4];
  node [fontname="DejaVu Sans", fontsize=12, style=filled, margin="0.08,0.04", width=0.5, height=0.4];
  edge [color="#888888", arrowsize=0.7];
)";

/// For between the quotes of a label, where Graphviz expands escapes and entities.
std::string label_text(std::string_view name, std::size_t most_characters) {
  const std::string shown = text::printable(name);
  std::string label;
  for (const char c : shown) {
    if ((c & 0xc0) != 0x80 && most_characters-- == 0) return label + "…";
    label += c == '&' ? "&amp;" : c == '\\' ? "\\\\" : c == '"' ? "\\\"" : std::string(1, c);
  }
  return label;
}

std::string legend(const std::string& title, std::vector<std::string> lines) {
  std::string heading;
  for (const char c : text::printable(title))
    heading += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  if (!title.empty())
    lines.insert(lines.begin(), R"(<font point-size="15">)" + heading + "</font>");
  return "  label=<<br/>" + text::joined(lines, R"(<br align="left"/>)") +
         R"(<br align="left"/>>;)" + '\n';
}

/// The type of a length differs between the versions of Graphviz.
template <class Length>
Length length_for(int (*render)(GVC_t*, graph_t*, const char*, char**, Length*));

/// For the plug-ins, the threads of Pango and the fonts, none of which can do with less.
constexpr double room_for_graphviz = 48 << 20;

std::string rendered(detail::Graphviz& graphviz, const std::string& dot, PictureFormat format) {
  errno = 0;
  // One context for good: closing it unloads plug-ins that cannot be loaded twice.
  static GVC_t* const context = gvContext();
  const std::vector<detail::Graphviz::Graph> graphs = graphviz.parse(dot, Budget());
  Agraph_t* graph = graphs.at(0).get();
  std::string key = "dpi";
  std::string dpi = format == PictureFormat::png ? "144" : "72";
  agsafeset(graph, key.data(), dpi.data(), dpi.data());
  // Through Cairo, a name is drawn and never written into the markup.
  const char* device = format == PictureFormat::svg   ? "svg:cairo"
                       : format == PictureFormat::png ? "png:cairo"
                                                      : "pdf:cairo";
  char* data = nullptr;
  decltype(length_for(gvRenderData)) size = 0;
  const bool done = gvLayout(context, graph, "dot") == 0 &&
                    gvRenderData(context, graph, device, &data, &size) == 0;
  const bool was_short =
      errno == ENOMEM;  // Graphviz may then report success, for part of a picture
  std::string bytes = done ? std::string(data, size) : "";
  gvFreeRenderData(data);
  gvFreeLayout(context, graph);
  if (was_short) throw std::bad_alloc();
  if (!done)
    throw std::runtime_error("Graphviz could not draw: " + text::printable(graphviz.complaints()));
  return bytes;
}

std::string rendered(const std::string& dot, PictureFormat format) {
  if (format == PictureFormat::dot) return dot;
  detail::require_memory(room_for_graphviz, "a picture by Graphviz");
  detail::Graphviz graphviz;
  return rendered(graphviz, dot, format);
}

std::map<Position, std::uint64_t> positions_shown(const Game& game, const GraphView& view) {
  std::map<Position, std::uint64_t> distances;
  std::vector<Position> queue;
  if (!view.near) {
    for (std::size_t u = 0; u < std::min(game.graph.size(), max_nodes + 1); ++u)
      distances[position_at(u)] = 0;
  } else if (const auto centre = game.names.find(*view.near)) {
    distances[queue.emplace_back(*centre)] = 0;
  } else {
    throw InputError("the game has no position " + text::printable(*view.near));
  }
  for (std::size_t i = 0;
       i < queue.size() && queue.size() <= max_nodes && distances[queue[i]] < view.radius; ++i) {
    for (const Position v : game.graph.options(queue[i])) {
      if (distances.try_emplace(v, distances[queue[i]] + 1).second) queue.push_back(v);
    }
  }
  std::size_t arcs = 0;
  for (const auto& [u, distance] : distances)
    for (const Position v : game.graph.options(u)) arcs += distances.count(v);
  require_readable(static_cast<double>(distances.size()), arcs, view);
  return distances;
}

std::string class_frames(const Game& game, const GraphView& view,
                         const std::map<Position, std::uint64_t>& shown, const Budget& budget) {
  const Quotient quotient = polled::minimum_quotient(
      game.graph, view.play == Play::mixed ? game.n_terminals : std::vector<Position>(),
      budget.poll());
  std::map<Position, std::vector<std::string>> classes;
  for (const auto& [u, distance] : shown)
    classes[quotient.class_of[u]].push_back(std::to_string(index_of(u)));
  std::string dot;
  for (const auto& [number, members] : classes) {
    if (members.size() < 2) continue;
    dot += "  subgraph cluster_" + members[0] + R"( { label=""; style="rounded,dashed"; )" +
           text::joined(members, "; ") + " }\n";
  }
  return dot;
}

}  // namespace

void require_readable(double positions, std::size_t arcs, const GraphView& view) {
  if (positions > max_nodes || arcs > max_edges) {
    const Hint::Term quotient = Hint::question("quotient");
    const Hint hint =
        view.near ? Hint{"draw what {} makes of the game, or lower {}", {quotient, {"radius"}}}
                  : Hint{"draw what {} makes of the game, or give a position to {}",
                         {quotient, {"near"}}};
    throw LimitError("a picture of more than " + std::to_string(max_nodes) + " positions or " +
                         std::to_string(max_edges) + " arcs cannot be read",
                     hint);
  }
}

std::string draw_graph(const Game& game, const GraphView& view, PictureFormat format) {
  return rendered(graph_dot(game, view, Budget()), format);
}

std::string draw_lattice(const Game& game, const CongruenceLattice& lattice, PictureFormat format) {
  return rendered(lattice_dot(game, lattice), format);
}

std::string laid_out(const std::string& dot, PictureFormat format, const Budget& budget) {
  if (format == PictureFormat::dot) return dot;
  detail::require_memory(room_for_graphviz, "a picture by Graphviz");
  detail::Graphviz graphviz;  // taken here, so that no other thread has it when the child is made
  return in_a_child([&] { return rendered(graphviz, dot, format); }, budget);
}

std::string graph_dot(const Game& game, const GraphView& view, const Budget& budget,
                      const std::string& title) {
  const std::map<Outcome, std::string> looks{
      {Outcome::P, R"(shape=box, fillcolor="#0072b2", fontcolor=white)"},
      {Outcome::N, R"(shape=ellipse, fillcolor="#fbd78f")"},
      {Outcome::D, R"(shape=hexagon, fillcolor="#eeeeee")"}};
  const auto shown = positions_shown(game, view);
  const Outcomes outcomes(game.graph, view.play, game.n_terminals, budget.poll());
  std::optional<Gamma> values;
  if (view.play == Play::normal) values.emplace(game.graph, budget.poll());
  std::string dot = preamble;
  bool cut = false;
  for (const auto& [u, distance] : shown) {
    std::string below =
        values ? to_string((*values)[u]) : std::string(1, static_cast<char>(outcomes[u]));
    if (below.starts_with("inf")) below.replace(0, 3, "∞");
    const std::string tail = "  " + std::to_string(index_of(u));
    std::string arcs;
    bool whole = true;
    for (const Position v : game.graph.options(u)) {
      whole = whole && shown.contains(v);
      if (!shown.contains(v)) continue;
      (arcs += tail) += " -> " + std::to_string(index_of(v)) +
                        (outcomes[v] == Outcome::P ? " [color=black, penwidth=2.5];\n" : ";\n");
    }
    cut = cut || !whole;
    (dot += tail) += " [label=\"" + label_text(game.names[u], 40) + "\\n" + label_text(below, 40) +
                     "\", " + looks.at(outcomes[u]) + (whole ? "];\n" : ", peripheries=2];\n");
    dot += arcs;
  }
  std::vector<std::string> lines{R"(<font color="#0072b2">■</font> P: the player to move loses)",
                                 R"(<font color="#e8ad3a">●</font> N: the player to move wins)",
                                 R"(<font color="#999999">⬢</font> D: a draw)",
                                 "<b>➞</b> bold: a winning move",
                                 values                      ? "below each name: its value"
                                 : view.play == Play::misere ? "misère play"
                                                             : "mixed play"};
  if (cut) lines.emplace_back("double outline: more moves, not shown");
  if (view.classes) lines.emplace_back("dashed frame: congruent positions");
  return dot + (view.classes ? class_frames(game, view, shown, budget) : "") +
         legend(title, lines) + "}\n";
}

std::string lattice_dot(const Game& game, const CongruenceLattice& lattice,
                        const std::string& title) {
  std::size_t covers = 0;
  for (const auto& below : lattice.covered) covers += below.size();
  if (lattice.congruences.size() > max_nodes || covers > max_edges) {
    throw LimitError("a picture of " + text::counted(lattice.congruences.size(), "congruence") +
                         " cannot be read",
                     {"{} lists them", {Hint::question("congruences")}});
  }
  std::string dot = preamble;
  for (std::size_t i = 0; i < lattice.congruences.size(); ++i) {
    const Partition& congruence = lattice.congruences[i];
    const std::string node = "  " + std::to_string(i);
    dot += node + R"( [shape=box, style="rounded,filled", fillcolor="#eeeeee", label=")" +
           (congruence.class_count() == game.graph.size()
                ? "equality"
                : label_text(to_string(congruence, game.names), 60)) +
           "\\n" + text::counted(congruence.class_count(), "class") + "\"];\n";
    for (const std::size_t below : lattice.covered[i])
      dot += node + " -> " + std::to_string(below) + " [arrowhead=none, color=black];\n";
  }
  return dot +
         legend(title, {"box: a congruence, by the positions that it merges",
                        "line: the upper one covers the lower"}) +
         "}\n";
}

}  // namespace nimcert::render
