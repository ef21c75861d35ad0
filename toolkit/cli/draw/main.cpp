// nimcert-draw, which nimcert runs for `draw`, so that no other command loads Cairo and Graphviz.
#include <filesystem>

#include "nimcert/render/draw.hpp"
#include "toolkit/cli/commands.hpp"

namespace nimcert::cli {
namespace {

std::string usual_kind(const Loaded& loaded, const Arguments& arguments) {
  const auto* rules = std::get_if<Rules>(&loaded.game);
  if (rules == nullptr || !arguments.has("--upto") || arguments.has("--near") ||
      arguments.has("--classes"))
    return "graph";
  const bool has_values = arguments.text("--play").value_or(
                              rules->default_play() == Play::normal ? "normal" : "") == "normal";
  if (rules->coordinates() == 2) return has_values ? "values" : "outcomes";
  return rules->coordinates() == 1 && has_values ? "sequence" : "graph";
}

std::string picture(const Arguments& arguments, render::PictureFormat format) {
  const std::string title = std::filesystem::path(*arguments.text("GAME")).filename();
  if (arguments.text("--as") == "phases")
    return render::draw_phases(LawFamily(*arguments.text("GAME")), play_of(arguments, Play::normal),
                               title, format);
  Loaded loaded = load(arguments);
  const std::string kind = arguments.text("--as").value_or(usual_kind(loaded, arguments));
  for (const std::string flag : {"--classes", "--near", "--radius"}) {
    if (arguments.has(flag) && kind != "graph") throw InputError(flag + " goes with --as graph");
  }
  if (kind == "graph") {
    const render::GraphView view{play_of(arguments, loaded.default_play()),
                                 arguments.has("--classes"), arguments.text("--near"),
                                 arguments.natural("--radius").value_or(2)};
    return render::draw_graph(explicit_game(std::move(loaded), arguments), view, format);
  }
  if (kind == "lattice") {
    const Game game = explicit_game(std::move(loaded), arguments, 2000 * default_congruences);
    return render::draw_lattice(game, congruence_lattice(game.graph), format);
  }
  if (kind == "sequence" && loaded.heap_game && arguments.has("--upto") &&
      play_of(arguments, Play::normal) == Play::normal)
    return render::draw_sequence(heap_sequence(*loaded.heap_game, *arguments.natural("--upto")),
                                 title, format);
  const auto solution = solve(std::move(loaded), scope_of(arguments), arguments);
  if (kind == "sequence") return render::draw_sequence(*solution, title, format);
  return (kind == "values" ? render::draw_values : render::draw_outcomes)(*solution, title, format);
}

Exit run_draw(const Arguments& arguments) {
  const render::PictureFormat format =
      render::picture_format(arguments.text("--output").value_or(""));
  Outputs outputs(arguments);
  outputs.results() << picture(arguments, format);
  outputs.commit();
  return Exit::done;
}

Command draw_command() {
  return {"draw", draw_purpose,
          game_parameters() + play_parameter() +
              Parameters{{"--output,-o", "The picture: .svg, .png, .pdf or .dot", "FILE"},
                         {"--as",
                          "Default: with --upto, values or a sequence; else the graph. For phases, "
                          "GAME is a family of trees",
                          "graph|lattice|values|outcomes|sequence|phases"},
                         {"--classes", "Graph: frame the congruent positions", "", Takes::nothing},
                         {"--near", "Graph: only what a few moves reach from here", "POSITION"},
                         {"--radius", "How many moves (default: 2)", "N"}},
          "  nimcert draw examples/detour.game --classes -o detour.svg\n"
          "  nimcert draw wythoff --upto 100,100 --as outcomes -o wythoff.png\n"
          "  nimcert draw grundy --upto 2000 -o grundy.pdf\n"
          "  nimcert draw examples/meet.game --as lattice -o lattice.svg\n"
          "  nimcert draw poisson --as phases -o poisson.svg",
          run_draw};
}

}  // namespace
}  // namespace nimcert::cli

int main(int argc, char** argv) {
  using namespace nimcert::cli;
  return run("The command of nimcert that draws. nimcert runs this program for it.",
             "  nimcert draw --help", {draw_command()}, argc, argv);
}
