// sylver A B C...: who wins Sylver coinage once these numbers are named? The plain memoised search
// that a researcher would write, which tries the least number first. No gap may be above 255.
#include <bitset>
#include <iostream>
#include <span>
#include <string>
#include <unordered_map>

namespace {

using Gaps = std::bitset<256>;

Gaps after_naming(std::size_t number, const Gaps& gaps) {
  Gaps sums = ~gaps;
  for (std::size_t multiple = number; multiple < sums.size(); multiple *= 2)
    sums |= sums << multiple;
  return ~sums;
}

bool wins(const Gaps& gaps, std::unordered_map<Gaps, bool>& known) {
  if (const auto found = known.find(gaps); found != known.end()) return found->second;
  bool result = false;
  for (std::size_t number = 2; number < gaps.size() && !result; ++number)
    result = gaps[number] && !wins(after_naming(number, gaps), known);
  return known[gaps] = result;
}

}  // namespace

int main(int argc, char** argv) {
  Gaps gaps = ~Gaps(1);
  for (const char* number : std::span(argv + 1, argv + argc))
    gaps = after_naming(std::stoul(number), gaps);
  std::unordered_map<Gaps, bool> known;
  const char outcome = wins(gaps, known) ? 'N' : 'P';
  std::cout << outcome << ", " << known.size() << " positions\n";
}
