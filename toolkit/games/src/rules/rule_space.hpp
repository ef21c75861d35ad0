// The positions of a rule game. The cells of the box come first, and are indexed directly; any
// other position is numbered by a TupleStore.
#pragma once

#include "generator.hpp"
#include "nimcert/games/space.hpp"
#include "tuple_store.hpp"

namespace nimcert::rules {

using detail::Id;

class RuleSpace : public detail::Space {
 public:
  RuleSpace(const Rules& rules, const std::optional<Tuple>& corner);

  /// The cells of the box that are positions, in dictionary order.
  [[nodiscard]] std::vector<Id> box_positions() const;
  /// Throws InputError if the tuple is no position.
  Id position(const Tuple& tuple);
  [[nodiscard]] Tuple tuple(Id u) const;

  [[nodiscard]] std::size_t size() const override { return cells_ + store_.size(); }
  [[nodiscard]] std::size_t bytes() const override { return store_.bytes(); }
  [[nodiscard]] std::uint64_t work() const override { return generator_.total_work(); }
  [[nodiscard]] bool has_sums() const override { return syntax_.sums; }
  [[nodiscard]] std::string name(Id u) const override { return spell(tuple(u)); }
  [[nodiscard]] bool less(Id u, Id v) const override;
  bool expand(Id u, bool asked, detail::Options& options) override;

 private:
  static constexpr Id none = TupleStore::absent;

  void get(Id u, std::int64_t* tuple) const;
  [[nodiscard]] Id cell_of(const std::int64_t* tuple) const;
  /// For a natural tuple: its number, new if need be, or none if it is no position.
  Id number(const std::int64_t* tuple);
  void add_packed(std::span<const std::uint64_t> keys, std::vector<Id>& parts);
  void add_run(const std::int64_t* first, std::int64_t count, std::vector<Id>& parts);
  void require_width(const Tuple& tuple) const;
  [[noreturn]] void fail(const Trouble& trouble, const std::int64_t* position) const;

  Rules rules_;
  const Syntax& syntax_;
  std::size_t width_;
  Generator generator_;
  Tuple sides_;
  std::size_t cells_ = 0;
  std::vector<bool> excluded_;  // by `where`; empty if no cell is
  TupleStore store_;
  Tuple here_;
  Tuple there_;
};

}  // namespace nimcert::rules
