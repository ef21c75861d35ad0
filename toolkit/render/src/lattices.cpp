#include "nimcert/render/lattices.hpp"

#include <algorithm>

#include "nimcert/render/category.hpp"
#include "nimcert/support/words.hpp"
#include "nimcert/theory/counting.hpp"

namespace nimcert::render {
namespace {

using api::Sublattice;

std::string sublattice_words(const Sublattice& five) {
  const auto& [a, b, c] = five.middle;
  const std::string bottom = std::to_string(five.bottom) + " < ";
  const std::string top = " < " + std::to_string(five.top);
  if (five.shape == Sublattice::Shape::diamond) {
    return bottom + std::to_string(a) + ", " + std::to_string(b) + ", " + std::to_string(c) + top +
           " is a diamond";
  }
  return bottom + std::to_string(a) + " < " + std::to_string(b) + top + " and " + bottom +
         std::to_string(c) + top + " form a pentagon";
}

std::string upper_defect_words(const Sublattice& five) {
  const std::string low = std::to_string(five.middle[0]);
  return low + " and " + std::to_string(five.middle[2]) + " cover their meet " +
         std::to_string(five.bottom) + ", but their join " + std::to_string(five.top) +
         " does not cover " + low;
}

std::string lower_defect_words(const Sublattice& five) {
  const std::string high = std::to_string(five.middle[1]);
  return high + " and " + std::to_string(five.middle[2]) + " are covered by their join " +
         std::to_string(five.top) + ", but " + high + " does not cover their meet " +
         std::to_string(five.bottom);
}

Json sublattice_json(const Sublattice& five) {
  return Json::object({{"shape", five.shape == Sublattice::Shape::diamond ? "diamond" : "pentagon"},
                       {"bottom", five.bottom},
                       {"middle", Json::array({five.middle[0], five.middle[1], five.middle[2]})},
                       {"top", five.top}});
}

struct NamedLaw {
  const char* key;
  const char* words;
  std::optional<Sublattice> api::LatticeLaws::*witness;
  std::string (*why_not)(const Sublattice&);
};

constexpr std::array<NamedLaw, 4> named_laws{{
    {"distributive", "distributive", &api::LatticeLaws::not_distributive, sublattice_words},
    {"modular", "modular", &api::LatticeLaws::not_modular, sublattice_words},
    {"upper_semimodular", "upper semimodular", &api::LatticeLaws::not_upper_semimodular,
     upper_defect_words},
    {"lower_semimodular", "lower semimodular", &api::LatticeLaws::not_lower_semimodular,
     lower_defect_words},
}};

struct LatticeTotals {
  std::uint64_t lattices = 0;
  std::uint64_t rulegraphs = 0;
  std::uint64_t gamegraphs = 0;

  void add(const api::ObservedLattice& lattice) {
    ++lattices;
    rulegraphs += lattice.rulegraphs;
    gamegraphs += lattice.gamegraphs;
  }
  [[nodiscard]] Json::Members members() const {
    return {{"lattices", lattices}, {"rulegraphs", rulegraphs}, {"gamegraphs", gamegraphs}};
  }
};

/// The covers in a longest chain.
std::size_t lattice_height(const api::ObservedLattice& lattice) {
  std::vector<std::size_t> heights(lattice.below.size());
  for (std::size_t x = 0; x < heights.size(); ++x) {
    for (const std::size_t y : lattice.below[x]) heights[x] = std::max(heights[x], heights[y] + 1);
  }
  return heights.back();
}

std::vector<Cell> census_row(const api::ObservedLattice& lattice) {
  const auto number = [](std::uint64_t n) { return Cell{Cell::Type::number, std::to_string(n)}; };
  std::vector<Cell> row{number(lattice.below.size()), number(lattice_height(lattice))};
  for (const NamedLaw& law : named_laws)
    row.push_back({Cell::Type::text, lattice.laws.*law.witness ? "no" : "yes"});
  row.push_back(number(lattice.rulegraphs));
  row.push_back(number(lattice.gamegraphs));
  row.push_back({Cell::Type::text, digraph6(lattice.example)});
  return row;
}

}  // namespace

Report lattice_laws_report(const Game& game, const CongruenceLattice& lattice,
                           const api::LatticeLaws& laws) {
  Report report = lattice_report(game, lattice);
  Json::Members witnesses;
  for (const NamedLaw& law : named_laws) {
    const std::optional<Sublattice>& witness = laws.*law.witness;
    const std::string verdict =
        witness ? "not " + std::string(law.words) + ": " + law.why_not(*witness) : law.words;
    report.summary.push_back("the lattice is " + verdict);
    report.fields.emplace_back(law.key, !witness);
    if (witness) witnesses.emplace_back(law.key, sublattice_json(*witness));
  }
  report.fields.emplace_back("witnesses", Json::object(witnesses));
  return report;
}

Report lattice_census_report(const api::LatticeCensus& census) {
  LatticeTotals all;
  std::vector<std::vector<Cell>> rows;
  for (const api::ObservedLattice& lattice : census.lattices) {
    all.add(lattice);
    rows.push_back(census_row(lattice));
  }
  Report report{.summary = {text::counted(all.lattices, "lattice") + " observed in the " +
                            text::counted(all.rulegraphs, "rulegraph") + " with " +
                            text::counted(census.positions, "position") + ", simple or not"},
                .fields = all.members()};
  report.fields.emplace_back("positions", census.positions);
  std::vector<std::string> titles{"size", "height"};
  for (const NamedLaw& law : named_laws) {
    LatticeTotals obeying;
    for (const api::ObservedLattice& lattice : census.lattices) {
      if (!(lattice.laws.*law.witness)) obeying.add(lattice);
    }
    report.summary.push_back(std::string(law.words) + ": " +
                             text::counted(obeying.lattices, "lattice") + ", of " +
                             text::counted(obeying.rulegraphs, "rulegraph"));
    report.fields.emplace_back(law.key, Json::object(obeying.members()));
    titles.emplace_back(law.key);
  }
  titles.insert(titles.end(), {"rulegraphs", "gamegraphs", "example"});
  set_table(report, titles, std::move(rows));
  return report;
}

}  // namespace nimcert::render
