#include "algebra.hpp"

#include <iterator>

namespace nimcert::bouton {

Values::Values(const MonoidOptions& options)
    : valuation_(options.valuation), are_outcomes_(!options.valuation), sets_(2), values_(2) {
  if (!are_outcomes_) return;
  sets_ = {{}, {}, {0}, {1}, {0, 1}};
  values_ = {options.play == Play::misere ? n : p, aloof, n, p, n};
}

Values::Set Values::intern(const std::vector<std::uint32_t>& set) {
  const auto [entry, is_new] = numbers_.try_emplace(set, static_cast<Set>(sets_.size()));
  if (is_new) {
    sets_.push_back(set);
    values_.push_back(empty);
  }
  return entry->second;
}

Values::Set Values::join_sets(Set a, Set b) {
  if (a == empty || b == empty) return a + b;
  Set& joined = joins_[std::minmax(a, b)];
  if (joined == empty) {
    std::vector<std::uint32_t> set;
    std::ranges::set_union(sets_[a], sets_[b], std::back_inserter(set));
    joined = intern(set);
  }
  return joined;
}

Values::Set Values::evaluate(Set options) {
  const Set value = intern({valuation_(sets_[options])});
  return values_[options] = value;
}

}  // namespace nimcert::bouton
