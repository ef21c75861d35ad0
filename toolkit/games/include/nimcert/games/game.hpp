// A graph with named positions and marked terminals, and the files that hold one.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nimcert/certs/results.hpp"
#include "nimcert/kernel/solve.hpp"
#include "nimcert/support/errors.hpp"

namespace nimcert {

/// The names of positions 0, 1, ..., stored end to end.
class Names {
 public:
  void push_back(std::string_view name) { ends_.push_back((text_ += name).size()); }
  void append(const Names& more);
  void reserve(std::size_t names, std::size_t bytes) {
    ends_.reserve(names + 1);
    text_.reserve(bytes);
  }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }
  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::string_view operator[](Position u) const {
    return {text_.data() + ends_[index_of(u)], text_.data() + ends_[index_of(u) + 1]};
  }
  /// Takes linear time.
  [[nodiscard]] std::optional<Position> find(std::string_view name) const;
  /// For the writers of nimcert::certs; it refers to this object.
  [[nodiscard]] certs::Naming naming() const;

 private:
  std::string text_;
  std::vector<std::size_t> ends_{0};
};

struct Game {
  Graph graph;
  Names names;
  std::vector<Position> n_terminals{};
  std::vector<Position> p_terminals{};

  /// Mixed if the game marks a terminal, else normal.
  [[nodiscard]] Play default_play() const {
    return n_terminals.empty() && p_terminals.empty() ? Play::normal : Play::mixed;
  }
};

/// Reads a `.game` file; `source` is what messages call it. Throws InputError and LimitError.
[[nodiscard]] Game read_game(std::istream& in, const std::string& source);

void write_game(std::ostream& out, const Game& game);

/// The quotient as a game. Each class takes the name, and the place, of its first member.
[[nodiscard]] Game quotient_game(const Game& game, const Quotient& quotient);

}  // namespace nimcert
