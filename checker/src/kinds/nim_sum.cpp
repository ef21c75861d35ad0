// Two numbers add by exclusive or; a and inf(K) give inf({k xor a}); two infinite values give
// inf().
#include "nim_sum.hpp"

#include "../containers/sorted.hpp"

namespace nimcert::checker {

std::string spell_infinite(std::span<const Number> set) {
  std::string members;
  for (const Number k : set) {
    if (!members.empty()) members += ',';
    members += std::to_string(k);
  }
  return "inf(" + members + ")";
}

Sum finite_sum(Number value) { return {std::to_string(value), value == 0 ? 'P' : 'N'}; }

Sum nim_sum(const Gamma& gamma, std::span<const Position> tokens) {
  Number total = 0;
  std::vector<Position> infinite;
  for (const Position u : tokens) {
    if (gamma.finite(u))
      total ^= gamma.value[u].number();
    else
      infinite.push_back(u);
  }
  if (infinite.empty()) return finite_sum(total);
  std::vector<Number> set;
  if (infinite.size() == 1)
    for (const Number k : gamma.K[infinite[0]]) set.push_back(k ^ total);
  make_set(set);
  const bool has_zero = !set.empty() && set[0] == 0;
  return {spell_infinite(set), has_zero ? 'N' : 'D'};
}

}  // namespace nimcert::checker
