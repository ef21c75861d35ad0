// The games of a sum as one game with sums, whose positions are numbered as they turn up.
#pragma once

#include <map>

#include "tokens.hpp"

namespace nimcert::api::moves {

class Union final : public detail::Ruleset {
 public:
  /// The first positions belong to no game: each has one option, which is one of these sums.
  Union(const Components& components, std::vector<std::vector<Token>> sums)
      : components_(components), sums_(std::move(sums)) {}

  std::int64_t number_of(const Token& token);
  [[nodiscard]] const Token& token_of(std::size_t number) const {
    return *tokens_.at(number - sums_.size());
  }

  [[nodiscard]] std::size_t width() const override { return 1; }
  [[nodiscard]] bool has_sums() const override { return true; }
  [[nodiscard]] std::string name(Packed position) const override { return detail::spell(position); }
  [[nodiscard]] std::uint64_t work() const override { return work_; }
  [[nodiscard]] std::size_t bytes() const override { return bytes_; }
  detail::Mark options(Packed position, detail::OptionSink& sink) override;

 private:
  const Components& components_;
  std::vector<std::vector<Token>> sums_;
  std::map<Token, std::int64_t> numbers_;
  std::vector<const Token*> tokens_;
  std::uint64_t work_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace nimcert::api::moves
