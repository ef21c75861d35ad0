// Generators and relations. Each element is spelled by its shortest word, the first such in the
// alphabet, and each word that is not such but whose proper divisors all are gives a relation.
#include <set>

#include "data.hpp"

namespace nimcert {
namespace {

using bouton::Candidate;
using bouton::Element;
using Letters = std::vector<std::size_t>;  ///< ascending

bool generates(const Candidate& table, const std::vector<Element>& generators, Element wanted,
               const Budget& budget) {
  std::vector<bool> found(table.order());
  std::vector<Element> queue{0};
  found[0] = true;
  for (std::size_t i = 0; i < queue.size() && !found[wanted]; ++i) {
    for (const Element g : generators) {
      const Element x = table.times(queue[i], g);
      if (!found[x]) queue.push_back(x);
      found[x] = true;
    }
    budget.spend(generators.size());
  }
  return found[wanted];
}

/// Elements of positions, of which none is a product of the others.
std::vector<Element> irredundant_generators(const Candidate& table, const Budget& budget) {
  std::vector<Element> generators;
  std::set<Element> tried;
  for (const Element x : table.phi) {
    if (tried.insert(x).second && !generates(table, generators, x, budget)) generators.push_back(x);
  }
  for (const Element x : std::vector(generators)) {
    std::vector<Element> others = generators;
    std::erase(others, x);
    if (generates(table, others, x, budget)) generators = others;
  }
  return generators;
}

std::string spelled(const Letters& word, const std::vector<Presentation::Generator>& generators) {
  std::string text;
  for (auto letter = word.begin(); letter != word.end();) {
    const auto power = std::count(letter, word.end(), *letter);
    if (!text.empty() && generators[*letter].letter.size() > 1) text += '*';
    text += generators[*letter].letter + (power > 1 ? '^' + std::to_string(power) : "");
    letter += power;
  }
  return text.empty() ? "1" : text;
}

bool divisors_are_among(const std::set<Letters>& words, const Letters& word) {
  for (std::size_t i = 0; i < word.size(); ++i) {
    Letters divisor = word;
    divisor.erase(divisor.begin() + static_cast<std::ptrdiff_t>(i));
    if (!words.contains(divisor)) return false;
  }
  return true;
}

}  // namespace

Presentation Monoid::presentation() const {
  constexpr std::size_t alphabet = 26;
  const Candidate& table = data_->table;
  const Budget budget = data_->budget;  // a copy, as threads may share the monoid
  const std::vector<Element> generators = irredundant_generators(table, budget);
  Presentation result;
  for (std::size_t i = 0; i < generators.size(); ++i) {
    const auto first = std::ranges::find(table.phi, generators[i]) - table.phi.begin();
    result.generators.push_back({generators.size() <= alphabet
                                     ? std::string(1, static_cast<char>('a' + i))
                                     : 'g' + std::to_string(i + 1),
                                 data_->name(static_cast<std::uint64_t>(first))});
  }
  result.words.resize(table.order());
  result.words[0] = "1";
  std::vector<std::pair<Letters, Element>> queue{{{}, 0}};
  std::set<Letters> shortest{{}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [stem, x] = queue[i];
    for (std::size_t letter = stem.empty() ? 0 : stem.back(); letter < generators.size();
         ++letter) {
      budget.spend(32);
      Letters word = stem;
      word.push_back(letter);
      const Element y = table.times(x, generators[letter]);
      if (result.words[y].empty()) {
        result.words[y] = spelled(word, result.generators);
        shortest.insert(word);
        queue.emplace_back(word, y);
      } else if (divisors_are_among(shortest, word)) {
        result.relations.push_back({spelled(word, result.generators), result.words[y]});
      }
    }
  }
  result.words.erase(result.words.begin(), result.words.begin() + data_->hidden());
  return result;
}

}  // namespace nimcert
