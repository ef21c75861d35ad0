// The simple forms: a term, plus the entry of a table whose keys are residues or small numbers.
#pragma once

#include "tables.hpp"

namespace nimcert::patterns {

/// A simple form whose table is yet to be filled in.
struct Shape {
  struct Key {
    std::size_t term;
    std::int64_t size;
    bool is_capped = false;  ///< min(term, size - 1), and not term % size
  };

  std::vector<Key> keys{};
  std::optional<std::size_t> base{};  ///< the term that is added
  bool has_saltus = false;            ///< the entries grow in each period of the one key
  std::size_t cells = 1;
  int length = 0;  ///< about that of its formula
};

/// The shapes that suit a sample, which must outlive this.
class Shapes {
 public:
  Shapes(const Sample& sample, Labels labels);

  /// The shortest come first.
  [[nodiscard]] const std::vector<Shape>& all() const { return shapes_; }

  /// How many of the rows, from the first, one table of this shape fits.
  std::size_t reach(const Shape& shape, std::span<const std::uint32_t> rows);
  /// For rows that it fits.
  Formula formula(const Shape& shape, std::span<const std::uint32_t> rows);

 private:
  struct Cell {
    std::uint64_t filled_in = 0;  // the call of reach()
    std::int64_t entry = 0;
    std::int64_t periods = 0;  // the key's term divided by its size, at the row that filled it
  };

  std::size_t index_of(const Formula& term);
  [[nodiscard]] std::int64_t span_of(std::size_t term) const;
  void add(Shape shape);
  void add_with_bases(const std::vector<Shape::Key>& keys);
  void add_terms();
  void add_single_keys();
  void add_slanting_keys();
  void add_pairs_of_keys();
  void add_keys_of_all_variables();
  [[nodiscard]] std::optional<std::size_t> cell_of(const Shape& shape, std::uint32_t row) const;
  bool agrees_with_saltus(const Cell& cell, std::int64_t entry, std::int64_t periods);

  const Sample& sample_;
  Labels labels_;
  std::size_t width_;
  std::vector<Formula> terms_;
  std::vector<Column> columns_;  // of the terms
  std::vector<std::size_t> plain_;
  std::vector<Shape> shapes_;
  std::vector<Cell> cells_;
  std::uint64_t calls_ = 0;
  std::optional<std::int64_t> saltus_;
};

}  // namespace nimcert::patterns
