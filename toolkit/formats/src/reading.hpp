// The readers and writers of other programs' graph files, and what they share.
#pragma once

#include <istream>

#include "nimcert/formats/formats.hpp"
#include "nimcert/games/interner.hpp"
#include "nimcert/games/scanner.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// One file being read. Its text is UTF-8.
class Reading {
 public:
  Reading(std::istream& text, std::string name, const LoadOptions& given, const Budget& allowed)
      : in(text), source(std::move(name)), options(given), budget(allowed) {}

  /// Line 0 is no particular line.
  [[noreturn]] void fail(std::uint64_t line, const std::string& cause, Hint hint = {}) const;
  /// Tells the user of a choice that the file left open.
  void note(const std::string& text, const Hint& hint = {}) const;
  /// Tells the user of what may be a mistake in the file. Line 0 is no particular line.
  void warn(std::uint64_t line, const std::string& text, const Hint& hint = {}) const;
  /// For an edge without a direction. Throws unless the options say how to read one.
  [[nodiscard]] bool both_ways(std::uint64_t line = 0) const;
  /// Which graph of the file to read, from 1.
  [[nodiscard]] std::uint64_t wanted_graph() const { return options.graph.value_or(1); }
  /// Throws if that was not for the reader to choose, or is not there.
  void require_graph(std::uint64_t graphs) const;
  /// The next bytes; none at the end.
  [[nodiscard]] std::string chunk() const;
  [[nodiscard]] std::string rest() const;

  std::istream& in;
  const std::string source;
  const LoadOptions& options;
  const Budget& budget;
};

/// Collects positions and arcs by name. Positions are numbered as they first appear.
class Builder {
 public:
  explicit Builder(const Reading& reading);

  void position(std::string_view name, std::uint64_t line = 0);
  void arc(std::string_view from, std::string_view to, std::uint64_t line = 0);
  /// An arc, or two, for an edge that may have no direction.
  void edge(std::string_view from, std::string_view to, bool directed, std::uint64_t line = 0);
  /// The text of an attribute "mark". All but "N" and "P" mean something else, and are ignored.
  void mark(std::string_view name, std::string_view text);

  const Names& names();
  const std::vector<std::pair<Position, Position>>& arcs();
  Game finish();

 private:
  enum class Role : std::uint8_t { alone, tail, head, n_terminal, p_terminal };

  void queue(std::string_view name, Role role, std::uint64_t line);
  void flush();

  const Reading& reading_;
  Interner interner_;
  Interner::Batch batch_ = interner_.batch(0);
  Game game_;
  std::vector<std::pair<Position, Position>> arcs_;
  std::string padded_;
  Names queued_;
  std::vector<Role> roles_;
};

/// Throws InputError if the start of the text shows it to be in some other format.
void require_list(const Reading& reading, std::string head);
/// Throws InputError for the extension of a format that nimcert does not read.
void refuse_foreign_extension(const std::string& path, const std::string& extension);

Game read_edge_list(const Reading& reading);
Game read_adjacency_list(const Reading& reading);
Game read_json(const Reading& reading);
Game read_dot(const Reading& reading);
Game read_graphml(const Reading& reading);
Game read_digraph6(const Reading& reading);

/// Each throws InputError for a game that its format cannot hold.
void write_edge_list(std::ostream& out, const Game& game, char separator);
void write_json(std::ostream& out, const Game& game);
void write_dot(std::ostream& out, const Game& game);
void write_graphml(std::ostream& out, const Game& game);
void write_digraph6(std::ostream& out, const Game& game);

/// For a first line that may be data or not.
Hint first_line_hint();
/// For a file that may hold lists of options.
Hint adjacency_hint();

/// 'N', 'P' or 0 for each position.
PerPosition<char> marks_of(const Game& game);
/// With &, <, > and quotes as entities.
std::string xml_text(std::string_view text);
/// Between double quotes, as Graphviz reads a name.
std::string dot_name(std::string_view name);

}  // namespace nimcert::detail
