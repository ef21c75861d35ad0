// A new claim of each kind, before its rows are read.
#pragma once

#include "kinds.hpp"
#include "rule_claim.hpp"

namespace nimcert::checker {

std::unique_ptr<Claim> gamma_claim();
std::unique_ptr<RuleClaim> partial_gamma_claim();
std::unique_ptr<Claim> outcome_claim(Play play);
std::unique_ptr<RuleClaim> partial_outcome_claim(Play play);
std::unique_ptr<RuleClaim> quotient_claim();
std::unique_ptr<Claim> map_claim();
std::unique_ptr<RuleClaim> monoid_claim();
std::unique_ptr<RuleClaim> sequence_claim();
std::unique_ptr<RuleClaim> period_claim();

}  // namespace nimcert::checker
