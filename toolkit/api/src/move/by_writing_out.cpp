// The judge that solves the sums themselves, as the positions of one game, which may have cycles.
//
// The sum of the tokens, and that after each move, is the one option of a position of its own. So
// it is N where that position is P, and the other way round.
#include <numeric>

#include "judge.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "union.hpp"

namespace nimcert::api::moves {
namespace {

class ByWritingOut final : public Judge {
 public:
  ByWritingOut(const Components& components, Play play, std::optional<std::uint64_t> limit)
      : tokens_(tokens_of(components)), options_(tokens_.size()) {
    std::vector<std::vector<Token>> sums{tokens_};
    for (std::size_t token = 0; token < tokens_.size(); ++token) {
      const Component& component = components[tokens_[token].component];
      component.for_each_option(tokens_[token].words, [&](Packed option) {
        const Tuple words(option.begin(), option.end());
        if (!rows_.try_emplace({token, words}, sums.size()).second) return Seen::useless;
        options_[token].push_back(words);
        std::vector<Token>& sum = sums.emplace_back(tokens_);
        sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(token));
        for (const Packed part : component.parts_of(option))
          sum.push_back({tokens_[token].component, {part.begin(), part.end()}});
        return Seen::useless;
      });
    }
    const std::size_t roots = sums.size();
    detail::Request request = detail::numbered_request(
        std::make_shared<Union>(components, std::move(sums)), roots, components[0].budget());
    request.rows = request.roots;
    request.limit = limit;
    solution_ = detail::enumerate(std::move(request), play).solution;
  }

  [[nodiscard]] Method method(std::size_t /*component*/) const override { return Method::table; }
  Known<Outcome> outcome() override { return outcome_below(0); }
  Known<Outcome> after(std::size_t token, Packed option) override {
    return outcome_below(row_of(token, option));
  }

  bool for_candidates(std::size_t token, bool /*all*/, const Visit& visit) override {
    for (const Tuple& option : options_[token]) {
      if (visit(option) == Seen::enough) break;
    }
    return true;
  }

  std::optional<Weight> weight(std::size_t token, Packed option) override {
    const std::uint64_t moves_left = solution_->remoteness(row_of(token, option)).bound().value();
    return Weight{static_cast<std::int64_t>(moves_left)};
  }

 private:
  [[nodiscard]] std::size_t row_of(std::size_t token, Packed option) const {
    return rows_.at({token, {option.begin(), option.end()}});
  }

  Known<Outcome> outcome_below(std::size_t row) {
    const std::optional<Outcome> above = solution_->outcome(row).exact();
    if (!above) return Known<Outcome>::unknown();
    if (above == Outcome::D) return Known<Outcome>::exactly(Outcome::D);
    return Known<Outcome>::exactly(above == Outcome::P ? Outcome::N : Outcome::P);
  }

  std::vector<Token> tokens_;
  std::vector<std::vector<Tuple>> options_;                    // of each token
  std::map<std::pair<std::size_t, Tuple>, std::size_t> rows_;  // of each token's options
  std::unique_ptr<Solution> solution_;
};

}  // namespace

std::unique_ptr<Judge> by_writing_out(const Components& components, Play play,
                                      std::optional<std::uint64_t> limit) {
  return std::make_unique<ByWritingOut>(components, play, limit);
}

}  // namespace nimcert::api::moves
