// The Solution of a whole explicit game: the kernel's results, each computed on demand.
#pragma once

#include "nimcert/solvers/budgeted.hpp"

namespace nimcert::detail {

class GraphSolution : public Solution {
 public:
  GraphSolution(Game game, Play play, Budget budget)
      : game_(std::move(game)), play_(play), budget_(std::move(budget)) {}

  [[nodiscard]] Play play() const override { return play_; }
  [[nodiscard]] std::size_t rows() const override { return game_.graph.size(); }
  [[nodiscard]] std::string position(std::size_t row) const override { return name(at(row)); }

  Shape shape() override;
  Known<Outcome> outcome(std::size_t row) override;
  Known<Value> value(std::size_t row) override;
  Known<std::vector<std::string>> move(std::size_t row) override;
  Number counter(std::size_t row) override;
  Number remoteness(std::size_t row) override;
  Number rank(std::size_t row) override;
  Number birthday(std::size_t row) override;
  Number congruence_class(std::size_t row) override;
  SumAdvice advise(std::span<const std::size_t> tokens) override;
  std::string write_certificate(std::ostream& out, CertificateKind kind) override;

 protected:
  /// Throws std::out_of_range for a row that does not exist.
  [[nodiscard]] virtual Position at(std::size_t row) const;
  [[nodiscard]] std::string name(Position u) const { return std::string(game_.names[u]); }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  const Gamma& gamma();
  const Outcomes& outcomes();

 private:
  Game game_;
  Play play_;
  Budget budget_;
  std::optional<Gamma> gamma_;
  std::optional<Outcomes> outcomes_;
  PerPosition<Outcome> by_values_;
  std::optional<PerPosition<std::optional<std::uint32_t>>> ranks_;
  std::optional<PerPosition<std::uint32_t>> birthdays_;
  std::optional<PerPosition<Position>> classes_;
};

}  // namespace nimcert::detail
