// A finite game as an immutable digraph, and tables indexed by its positions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "nimcert/kernel/poll.hpp"

namespace nimcert {

/// The positions of a graph are numbered from 0.
enum class Position : std::uint32_t {};

[[nodiscard]] constexpr std::uint32_t index_of(Position u) { return static_cast<std::uint32_t>(u); }
[[nodiscard]] constexpr Position position_at(std::size_t i) { return static_cast<Position>(i); }

inline constexpr std::size_t max_positions = 0x7fff'ffff;
inline constexpr std::size_t max_arcs = 0xffff'ffff;

/// One T for each position.
template <class T>
class PerPosition {
 public:
  PerPosition() = default;
  explicit PerPosition(std::size_t size, const T& item = T{}) : items_(size, item) {}
  explicit PerPosition(std::vector<T> items) : items_(std::move(items)) {}

  decltype(auto) operator[](Position u) { return items_[index_of(u)]; }
  decltype(auto) operator[](Position u) const { return items_[index_of(u)]; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }
  bool operator==(const PerPosition&) const = default;

 private:
  std::vector<T> items_;
};

/// Cycles and loops are allowed. Copies share their storage, so a copy costs nothing.
/// Construction throws std::out_of_range if an option is no position, and std::length_error past
/// max_positions or max_arcs. A repeated option counts once.
class Graph {
 public:
  Graph() : Graph(std::vector<std::uint32_t>{0}, {}) {}
  /// Graph{{1, 2}, {2}, {}}: the options of position 0, of position 1, ...
  Graph(std::initializer_list<std::vector<std::uint32_t>> options);
  explicit Graph(const std::vector<std::vector<std::uint32_t>>& options);
  /// The options of position i are heads[first[i]] up to, but without, heads[first[i + 1]].
  Graph(std::vector<std::uint32_t> first, std::vector<Position> heads, const Poll& poll = {});
  static Graph from_arcs(std::size_t size, std::span<const std::pair<Position, Position>> arcs);

  // Without move operations, a graph that was moved from stays valid.
  Graph(const Graph&) = default;
  Graph& operator=(const Graph&) = default;
  ~Graph() = default;

  [[nodiscard]] std::size_t size() const { return first_.size() - 1; }
  [[nodiscard]] std::size_t arc_count() const { return first_.back(); }
  [[nodiscard]] auto positions() const {
    return std::views::iota(std::size_t{0}, size()) |
           std::views::transform([](std::size_t i) { return position_at(i); });
  }
  /// In ascending order.
  [[nodiscard]] std::span<const Position> options(Position u) const {
    return {heads_ + first_[index_of(u)], heads_ + first_[index_of(u) + 1]};
  }
  [[nodiscard]] bool is_terminal(Position u) const { return options(u).empty(); }
  /// Arcs are numbered from 0, in the order of positions and then of options.
  [[nodiscard]] std::size_t first_arc(Position u) const { return first_[index_of(u)]; }

  bool operator==(const Graph& other) const;

 private:
  struct Storage;
  std::shared_ptr<const Storage> storage_;
  std::span<const std::uint32_t> first_;
  const Position* heads_ = nullptr;
};

namespace polled {

[[nodiscard]] Graph from_arcs(std::size_t size, std::span<const std::pair<Position, Position>> arcs,
                              const Poll& poll);

}  // namespace polled
}  // namespace nimcert
