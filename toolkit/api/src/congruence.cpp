#include "nimcert/api/congruence.hpp"

#include "nimcert/formats/input.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {
namespace {

/// Those that hold one of the positions, ascending.
std::vector<Position> classes_holding(const Partition& partition,
                                      const std::vector<Position>& positions) {
  std::vector<Position> classes;
  classes.reserve(positions.size());
  for (const Position u : positions) classes.push_back(partition.classes()[u]);
  std::ranges::sort(classes);
  classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
  return classes;
}

}  // namespace

std::vector<Position> Congruence::first_members() const {
  std::vector<Position> first;
  for (const Position u : whole.graph().positions()) {
    if (index_of(partition.classes()[u]) == first.size()) first.push_back(u);
  }
  return first;
}

bool Congruence::respects_marks() const {
  PerPosition<bool> is_marked(whole.graph().size());
  for (const Position u : whole.game().n_terminals) is_marked[u] = true;
  const std::vector<Position> first = first_members();
  return std::ranges::all_of(whole.graph().positions(), [&](Position u) {
    return is_marked[u] == is_marked[first[index_of(partition.classes()[u])]];
  });
}

Game Congruence::quotient(const Budget& budget) const {
  const Game& game = whole.game();
  Game result{detail::quotient_by(game.graph, partition, budget), {}};
  for (const Position u : first_members()) result.names.push_back(game.names[u]);
  if (!respects_marks()) return result;
  result.n_terminals = classes_holding(partition, game.n_terminals);
  result.p_terminals = classes_holding(partition, game.p_terminals);
  return result;
}

void Congruence::write_certificate(std::ostream& out, const Game& quotient) const {
  nimcert::write_certificate(out, whole.game(), quotient, partition.classes());
}

Congruence congruence(const WholeGame& whole, Partition partition, const Budget& budget) {
  budget.report("testing the partition");
  require_congruences(whole.game(), {&partition, 1}, budget);
  return {whole, std::move(partition)};
}

Congruence meet(const WholeGame& whole, const std::vector<Partition>& congruences,
                const Budget& budget) {
  budget.report("finding the meet");
  require_congruences(whole.game(), congruences, budget);
  Partition result = congruences.at(0);
  for (const Partition& next : std::span(congruences).subspan(1))
    result = detail::meet(whole.graph(), result, next, budget);
  return {whole, std::move(result)};
}

Congruence join(const WholeGame& whole, const std::vector<Partition>& congruences,
                const Budget& budget) {
  budget.report("finding the join");
  require_congruences(whole.game(), congruences, budget);
  Partition result = congruences.at(0);
  for (const Partition& next : std::span(congruences).subspan(1)) {
    result = nimcert::join(result, next);
    budget.spend(whole.graph().size());
  }
  return {whole, std::move(result)};
}

Congruence kernel(const WholeGame& from, const WholeGame& to, const Map& map,
                  const Budget& budget) {
  budget.report("finding the kernel");
  require_option_preserving(from.game(), to.game(), {&map, 1}, budget);
  return {from, Partition(map)};
}

Congruence coequaliser(const WholeGame& from, const WholeGame& to, const Map& f, const Map& g,
                       const Budget& budget) {
  budget.report("finding the coequaliser");
  require_option_preserving(from.game(), to.game(), std::vector{f, g}, budget);
  return {to, nimcert::coequaliser(to.graph(), f, g)};
}

Map map_in_file(const std::string& path, const WholeGame& from, const WholeGame& to,
                const Budget& budget) {
  detail::Input input(path, {}, budget);
  return detail::read_map(input.stream(), input.name(), from.game(), to.game(), budget);
}

}  // namespace nimcert::api
