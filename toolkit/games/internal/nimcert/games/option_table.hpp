// The options that a user's function gave, for a front end that must call it on its own terms.
#pragma once

#include <map>

#include "nimcert/games/game.hpp"
#include "nimcert/games/ruleset.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// The front end numbers the positions as they turn up, the starts first, and gives their options
/// in that order. A position is one word, its number. Once the table is full, threads may share it.
class OptionTable final : public Ruleset {
 public:
  explicit OptionTable(std::size_t starts) : starts_(starts), positions_(starts) {}

  /// These add to the position whose number is explored().
  void add_option(std::uint32_t position);
  void add_sum(std::span<const std::uint32_t> parts);
  void end_position(Mark mark = Mark::none);

  [[nodiscard]] std::size_t starts() const { return starts_; }
  [[nodiscard]] std::size_t explored() const { return first_part_.size() - 1; }
  [[nodiscard]] bool is_closed() const { return explored() == positions_; }
  /// Its names are the numbers. Throws InputError for sums, and LimitError unless it is closed.
  [[nodiscard]] Game game(const Budget& budget) const;

  [[nodiscard]] std::size_t width() const override { return 1; }
  [[nodiscard]] bool has_sums() const override { return has_sums_; }
  [[nodiscard]] std::string name(Packed position) const override;
  Mark options(Packed position, OptionSink& sink) override;

 private:
  void add_part(std::uint32_t position);

  std::size_t starts_;
  std::size_t positions_;
  bool has_sums_ = false;
  std::map<std::size_t, Mark> marks_;
  std::vector<std::uint32_t> parts_;
  std::vector<std::size_t> first_part_{0};  // of each position
  std::vector<bool> begins_option_;         // of each part; an empty sum has the one part `nothing`
};

}  // namespace nimcert::detail
