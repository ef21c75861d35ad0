// For the formats in which nodes and edges come in any order: the names that a file mentions, at
// four bytes a mention, and the game that is put together from them once the file has ended.
#pragma once

#include <deque>

#include "nodes.hpp"

namespace nimcert::detail {

/// Mentions are numbered from 0. Only size() and add() may be called before close().
class Mentions {
 public:
  explicit Mentions(const Reading& reading);

  /// In JSON a name may be written as a number.
  void add(std::string_view name, bool as_number = false);
  [[nodiscard]] std::size_t size() const { return as_number_.size(); }
  void close();

  [[nodiscard]] std::size_t distinct() const { return names_.size(); }
  /// The same for all mentions of a name, and less than distinct().
  [[nodiscard]] std::uint32_t code(std::size_t mention) const { return codes_[mention]; }
  [[nodiscard]] std::string_view name(std::size_t mention) const {
    return names_[Position{code(mention)}];
  }
  [[nodiscard]] bool is_number(std::size_t mention) const { return as_number_[mention]; }

 private:
  void flush();

  const Reading& reading_;
  std::optional<Interner> interner_;
  Interner::Batch batch_ = interner_->batch(0);
  std::string padded_;
  Names queued_;
  Names names_;
  std::deque<std::uint32_t> codes_;
  std::vector<bool> as_number_;
};

/// Positions are numbered as they are first asked for.
class Assembly {
 public:
  Assembly(const Reading& reading, Mentions mentions);

  [[nodiscard]] const Mentions& mentions() const { return *mentions_; }
  [[nodiscard]] std::size_t size() const { return names_.size(); }
  [[nodiscard]] std::string shown(Position u) const { return text::shown(names_[u]); }

  Position position(std::size_t mention);
  /// One whose name is no mention.
  Position new_position(std::string_view name);
  void arc(Position from, Position to);
  /// What mark_in() gave for the position's own attribute.
  void mark(Position u, char mark);
  /// The default is for the terminals that have no attribute of their own.
  Game finish(char default_mark = no_mark);

 private:
  static constexpr Position unplaced{~std::uint32_t{0}};

  void put_marks(Game& game, char default_mark) const;

  const Reading& reading_;
  std::optional<Mentions> mentions_;
  std::vector<Position> places_;  // by code
  Names names_;
  std::vector<std::pair<Position, Position>> arcs_;
  std::vector<std::pair<Position, char>> marks_;
};

}  // namespace nimcert::detail
