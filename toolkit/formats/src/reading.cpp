#include <algorithm>

#include "nimcert/formats/input.hpp"
#include "reading.hpp"

namespace nimcert::detail {

void tell(const LoadOptions& options, const std::string& text, const Hint& hint) {
  if (!options.note) return;
  const bool is_worded_otherwise = options.word && !hint.text.empty();
  options.note(is_worded_otherwise ? text + "; " + hint.worded(options.word)
                                   : Error(text, hint).what());
}

void Reading::fail(std::uint64_t line, const std::string& cause, Hint hint) const {
  throw InputError(source + (line == 0 ? "" : ':' + std::to_string(line)) + ": " + cause,
                   std::move(hint));
}

void Reading::note(const std::string& text, const Hint& hint) const {
  tell(options, source + ": " + text, hint);
}

void Reading::warn(std::uint64_t line, const std::string& text, const Hint& hint) const {
  tell(options, source + (line == 0 ? "" : ':' + std::to_string(line)) + ": warning: " + text,
       hint);
}

bool Reading::both_ways(std::uint64_t line) const {
  if (options.undirected == Undirected::ask) {
    fail(line, "the graph is undirected",
         {"pass {} for a move each way along an edge, or {} for one from its first end",
          {{"undirected", "both"}, {"undirected", "forward"}}});
  }
  return options.undirected == Undirected::both;
}

void Reading::require_graph(std::uint64_t graphs) const {
  if (graphs == 0) fail(0, "the file holds no graph");
  if (options.graph ? wanted_graph() - 1 >= graphs : graphs > 1) {
    fail(0, "the file holds " + std::to_string(graphs) + (graphs == 1 ? " graph" : " graphs"),
         {"pass {} with a number from 1 to " + std::to_string(graphs), {{"graph"}}});
  }
}

std::string Reading::chunk() const {
  std::string text(std::size_t{1} << 16, '\0');
  in.read(text.data(), std::ssize(text));
  if (in.bad()) fail(0, "the file cannot be read");
  text.resize(static_cast<std::size_t>(in.gcount()));
  if (text.find('\0') != std::string::npos) fail(0, "a NUL byte: this is not a text file");
  return text;
}

std::string Reading::rest() const {
  std::string text;
  for (std::string more; !(more = chunk()).empty();) text += more;
  return text;
}

Builder::Builder(const Reading& reading)
    : reading_(reading),
      interner_(static_cast<std::uint64_t>(
          std::max<std::streamsize>(reading.in.rdbuf()->in_avail(), 0))) {}

void Builder::queue(std::string_view name, Role role, std::uint64_t line) {
  if (name.size() > certs::max_name_bytes)
    throw LimitError(reading_.source + ": a name is longer than the limit of 65,535 bytes");
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t size = text::character_size(rest);
    if (size == 0)
      reading_.fail(line,
                    "the name " + text::shown(name) + " is not UTF-8; save the file as UTF-8");
    if (rest[0] == '\n' || rest[0] == '\r' || rest[0] == '\0')
      reading_.fail(line, "the name " + text::shown(name) + " holds a line break or NUL");
    rest.remove_prefix(size);
  }
  reading_.budget.spend(8);
  padded_.assign(name).append(8, '\0');
  batch_.add({padded_.data(), name.size()});
  queued_.push_back(name);
  roles_.push_back(role);
  if (role != Role::tail && batch_.size() >= 4096) flush();
}

void Builder::position(std::string_view name, std::uint64_t line) {
  queue(name, Role::alone, line);
}

void Builder::arc(std::string_view from, std::string_view to, std::uint64_t line) {
  queue(from, Role::tail, line);
  queue(to, Role::head, line);
}

void Builder::edge(std::string_view from, std::string_view to, bool directed, std::uint64_t line) {
  arc(from, to, line);
  if (!directed && reading_.both_ways(line)) arc(to, from, line);  // NOLINT(*-call-argument)
}

void Builder::mark(std::string_view name, std::string_view text) {
  if (text == "N" || text == "P") queue(name, text == "N" ? Role::n_terminal : Role::p_terminal, 0);
}

void Builder::flush() {
  const std::vector<std::uint32_t>& numbers =
      interner_.resolve(std::exchange(batch_, interner_.batch(0)));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Position u{numbers[i]};
    if (numbers[i] == game_.names.size()) game_.names.push_back(queued_[position_at(i)]);
    if (roles_[i] == Role::head) arcs_.emplace_back(Position{numbers[i - 1]}, u);
    if (roles_[i] == Role::n_terminal) game_.n_terminals.push_back(u);
    if (roles_[i] == Role::p_terminal) game_.p_terminals.push_back(u);
  }
  queued_ = {};
  roles_.clear();
  if (arcs_.size() > max_arcs)
    throw LimitError(reading_.source + ": the game has more than 4,294,967,295 arcs");
}

const Names& Builder::names() {
  flush();
  return game_.names;
}

const std::vector<std::pair<Position, Position>>& Builder::arcs() {
  flush();
  return arcs_;
}

Game Builder::finish() {
  if (names().size() == 0) reading_.fail(0, "the file has no positions");
  game_.graph = polled::from_arcs(game_.names.size(), arcs_, reading_.budget.poll());
  PerPosition<bool> marked(game_.graph.size());
  for (std::vector<Position>* terminals : {&game_.n_terminals, &game_.p_terminals}) {
    std::ranges::sort(*terminals);
    for (const Position u : *terminals) {
      if (marked[u] || !game_.graph.is_terminal(u))
        reading_.fail(0, text::shown(game_.names[u]) + " has a mark, and a move or a second mark");
      marked[u] = true;
    }
  }
  return std::move(game_);
}

Hint first_line_hint() {
  return {"pass {} or {}", {{"first_line", "arc"}, {"first_line", "header"}}};
}

Hint adjacency_hint() { return {"for lists of options, pass {}", {{"format", "adjacency"}}}; }

PerPosition<char> marks_of(const Game& game) {
  PerPosition<char> marks(game.graph.size());
  for (const Position u : game.n_terminals) marks[u] = 'N';
  for (const Position u : game.p_terminals) marks[u] = 'P';
  return marks;
}

}  // namespace nimcert::detail
