// The table of kinds. Each function in it is defined in the file of its kind.
#include "kinds.hpp"

#include "factories.hpp"

namespace nimcert::checker {
namespace {

constexpr std::string_view gamma_values = "the gamma values in normal play, each set K included";
constexpr std::string_view normal = "the outcomes and the exact remoteness in normal play";
constexpr std::string_view misere = "the outcomes and the exact remoteness in misere play";
constexpr std::string_view mixed = "the outcomes and the exact remoteness in mixed play";

template <Play play>
std::unique_ptr<Claim> outcomes() {
  return outcome_claim(play);
}

template <Play play>
std::unique_ptr<RuleClaim> partial_outcomes() {
  return partial_outcome_claim(play);
}

// For a kind whose one claim serves both sorts of game.
template <std::unique_ptr<RuleClaim> (*make)()>
std::unique_ptr<Claim> same() {
  return make();
}

using enum Layout;

constexpr std::array kinds{
    Kind{"gamma", gamma_values, whole, gamma_claim, partial_gamma_claim},
    Kind{"outcome-normal", normal, whole, outcomes<Play::normal>, partial_outcomes<Play::normal>},
    Kind{"outcome-misere", misere, whole, outcomes<Play::misere>, partial_outcomes<Play::misere>},
    Kind{"outcome-mixed", mixed, whole, outcomes<Play::mixed>, partial_outcomes<Play::mixed>},
    Kind{"partial-gamma", gamma_values, partial, nullptr, partial_gamma_claim},
    Kind{"partial-outcome-normal", normal, partial, nullptr, partial_outcomes<Play::normal>},
    Kind{"partial-outcome-misere", misere, partial, nullptr, partial_outcomes<Play::misere>},
    Kind{"partial-outcome-mixed", mixed, partial, nullptr, partial_outcomes<Play::mixed>},
    Kind{"quotient", "the greatest congruence that keeps terminals marked N apart", whole,
         same<quotient_claim>, quotient_claim},
    Kind{"map", "an option-preserving map into the target", whole, map_claim, nullptr},
    Kind{"monoid", "the smallest table that gives the outcome of every sum of the rows", whole,
         same<monoid_claim>, monoid_claim},
    Kind{"sequence", "the values in normal play", sequence, nullptr, sequence_claim},
    Kind{"period", "the values in normal play, their least period and their least preperiod",
         period, nullptr, period_claim},
    Kind{"search", "the value or the outcome of one position", search, nullptr, nullptr},
};

}  // namespace

const Kind* find_kind(std::string_view name) {
  for (const Kind& kind : kinds)
    if (kind.name == name) return &kind;
  return nullptr;
}

}  // namespace nimcert::checker
