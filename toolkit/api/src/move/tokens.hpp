// The games of a sum, each as a Ruleset whatever its form, and the tokens as their words.
#pragma once

#include "nimcert/api/move.hpp"

namespace nimcert::api::moves {

using detail::Packed;

/// What a visitor says of an option.
enum class Seen : std::uint8_t {
  useless,
  useful,  ///< but another may be better
  enough,
};
/// Takes the parts of an option, end to end.
using Visit = std::function<Seen(Packed option)>;

/// It refers to its summand, which must stay where it is.
class Component {
 public:
  /// Throws InputError if a token is on no position.
  Component(const Summand& summand, const Budget& budget);

  [[nodiscard]] const Subject& subject() const { return summand_->subject; }
  [[nodiscard]] const std::vector<Tuple>& tokens() const { return tokens_; }
  [[nodiscard]] detail::Ruleset& ruleset() const { return *ruleset_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

  [[nodiscard]] Tuple words_of(const PositionValue& position) const;
  [[nodiscard]] PositionValue position_of(Packed words) const;
  [[nodiscard]] std::vector<Packed> parts_of(Packed option) const;
  /// With positions as the user names them. `summand` is this game's place in the sum.
  [[nodiscard]] SumMove move_of(std::size_t summand, Packed from, Packed option) const;
  [[nodiscard]] SumMove for_the_user(std::size_t summand, const PositionValue& from,
                                     const Option& to) const;
  /// Of the tokens' coordinates, if they are all numbers; else 0.
  [[nodiscard]] std::int64_t greatest_number() const;

  detail::Mark for_each_option(Packed position, const Visit& visit) const;
  /// Those whose variables are near the ends of their ranges, or near the centres. Returns the best
  /// that the visitor has said.
  Seen for_options_near(Packed position, const Tuple& centres, std::int64_t radius,
                        const Visit& visit) const;
  /// As for_each_option(); but where numbers are large, it tries a greater and greater radius, and
  /// stops once that has brought something useful.
  void for_likely_options(Packed position, const Tuple& centres, const Visit& visit) const;

 private:
  [[nodiscard]] bool has_only_numbers() const;

  const Summand* summand_;
  Budget budget_;
  std::shared_ptr<detail::Ruleset> ruleset_;
  std::vector<Tuple> tokens_;
};

using Components = std::vector<Component>;

struct Token {
  std::size_t component;
  Tuple words;
  auto operator<=>(const Token&) const = default;
};

std::vector<Token> tokens_of(const Components& components);

}  // namespace nimcert::api::moves
