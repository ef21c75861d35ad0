#include "commands.hpp"
#include "nimcert/api/lattices.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/render/lattices.hpp"

namespace nimcert::cli {
namespace {

Exit run_congruences(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t most =
      arguments.natural("--max", 1, 1'000'000'000).value_or(default_congruences);
  api::Subject subject = subject_of(arguments);
  if (subject.default_play() == Play::mixed) note("marks on terminals play no part here");
  const api::Congruences found = api::congruences(std::move(subject), most, budget());
  const api::LatticeLaws laws = api::lattice_laws(found.lattice, budget());
  outputs.finish(render::lattice_laws_report(found.whole.game, found.lattice, laws));
  return Exit::done;
}

}  // namespace

Command congruences_command() {
  return {"congruences", "List the lattice of congruences, and say which lattice laws it obeys",
          game_parameters() + Parameters{{"--max", "The most congruences (default: 5000)", "N"}} +
              output_parameters() + row_parameters(),
          "  nimcert congruences examples/meet.game", run_congruences};
}

}  // namespace nimcert::cli
