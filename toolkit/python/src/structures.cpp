// Two games side by side, and the lattice and the reductions of one.
#include "bindings.hpp"
#include "nimcert/api/congruence.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/api/two_games.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/category.hpp"
#include "nimcert/render/lattices.hpp"

namespace nimcert::python {
namespace {

using api::WholeGame;
using Place = std::optional<std::uint32_t>;

api::Subject as_subject(const WholeGame& whole) {
  return {whole.game(), api::Notation::names, "the game"};
}

/// Each position is named by its place, so that the names in an answer lead back to them.
api::Subject numbered_subject(const WholeGame& whole) {
  api::Subject subject = as_subject(whole);
  Names& names = std::get<Game>(subject.game).names;
  names = {};
  for (const Position u : whole.graph().positions()) names.push_back(std::to_string(index_of(u)));
  return subject;
}

std::optional<api::PositionValue> name_at(const WholeGame& whole, Place place) {
  if (!place) return std::nullopt;
  return std::string(whole.game().names[positions_at(whole, {*place})[0]]);
}

std::optional<Places> images_of(const std::optional<Map>& map) {
  return map ? std::optional(places_of(*map)) : std::nullopt;
}

/// The summary; and for each sameness whether it holds, why, and its witness.
py::tuple compare_games(const WholeGame& a, const WholeGame& b, Place start_a, Place start_b,
                        std::uint64_t steps) {
  const api::CompareOptions options{name_at(a, start_a), name_at(b, start_b), steps};
  const Comparison found = natively(
      [&] { return api::compare(as_subject(a), as_subject(b), options, budget()).comparison; });
  py::list answers;
  for (const Sameness* answer :
       {&found.isomorphic, &found.emulationally_equivalent, &found.equal_in_sums}) {
    const py::object holds = answer->holds.settled() ? py::cast(answer->holds.exact()) : unknown();
    answers.append(py::make_tuple(holds, answer->why, images_of(answer->witness)));
  }
  return py::make_tuple(render::comparison_report(a.game(), b.game(), found).summary, answers);
}

api::Mapped map_games(const WholeGame& a, const WholeGame& b, const std::optional<Places>& images,
                      std::uint64_t steps) {
  api::MapOptions options{.max_steps = steps};
  if (images) options.images = Map(positions_at(b, *images));
  return api::map(as_subject(a), as_subject(b), options, budget());
}

Texts map_summary(const api::Mapped& found) {
  if (!found.map) return render::unmatched_report(found.from.game, found.unmatched).summary;
  return render::map_report(found.from.game, found.to.game, *found.map, found.properties).summary;
}

/// Whether it is injective, surjective and source preserving; and its defect.
py::tuple map_properties(const api::Mapped& found) {
  const auto& [defect, injective, surjective, source_preserving] = found.properties;
  py::dict witness;
  if (defect) {
    witness["position"] = index_of(defect->position);
    witness[defect->missing ? "missing" : "extra"] = index_of(defect->option);
  }
  return py::make_tuple(injective, surjective, source_preserving, witness);
}

std::string map_certificate(const api::Mapped& found) {
  return text_of([&](std::ostream& out) { found.write_certificate(out); });
}

/// Its names are like "(3,4)", "(3,4)~12" and "2.4", where 3 and 4 are places.
WholeGame combine_games(const std::string& how, const WholeGame& a, const WholeGame& b,
                        std::uint64_t limit) {
  const auto way = choice<Combination>("how", how,
                                       {{"sum", Combination::sum},
                                        {"selective", Combination::selective},
                                        {"conjunctive", Combination::conjunctive},
                                        {"product", Combination::product},
                                        {"union", Combination::disjoint_union}});
  Game game = api::combine(way, numbered_subject(a), numbered_subject(b), limit, budget());
  return WholeGame(api::WrittenOut{std::move(game), api::Notation::names});
}

/// What is left, with places for names; and the report on the game before.
std::pair<WholeGame, PlainReport> reduce_game(const WholeGame& whole, std::uint64_t times) {
  const api::Reduced reduced = api::reduce(numbered_subject(whole), times, budget());
  return {WholeGame(reduced.rest), plain(render::reduction_summary(reduced, times))};
}

struct Lattice {
  Lattice(WholeGame game, std::uint64_t most)
      : whole(std::move(game)),
        lattice(api::congruences(as_subject(whole), most, budget()).lattice) {}

  [[nodiscard]] api::Congruence congruence(std::size_t number) const {
    return {whole, lattice.congruences.at(number)};
  }

  /// Without its rows.
  [[nodiscard]] PlainReport laws() const {
    const api::LatticeLaws found = api::lattice_laws(lattice, budget());
    render::Report report = render::lattice_laws_report(whole.game(), lattice, found);
    report.columns.clear();
    return plain(report);
  }

  WholeGame whole;
  CongruenceLattice lattice;
};

}  // namespace

void define_structures(py::module_& module) {
  module.def("subject_of", as_subject, Native());
  module.def("compare", compare_games);
  module.def("combine", combine_games, Native());
  module.def("reduce", reduce_game, Native());

  py::class_<api::Mapped> maps(module, "Mapped");
  maps.def("images", [](const api::Mapped& found) { return images_of(found.map); });
  maps.def("summary", map_summary, Native());
  maps.def("properties", map_properties);
  maps.def("certificate", map_certificate, Native());
  module.def("map", map_games, Native());

  py::class_<Lattice> lattices(module, "Lattice");
  lattices.def("covered", [](const Lattice& found) { return found.lattice.covered; });
  lattices.def("congruence", &Lattice::congruence);
  lattices.def("laws", &Lattice::laws, Native());
  module.def(
      "congruences",
      [](const WholeGame& whole, std::uint64_t most) { return Lattice(whole, most); }, Native());
}

}  // namespace nimcert::python
