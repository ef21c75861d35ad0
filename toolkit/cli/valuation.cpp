#include "commands.hpp"
#include "nimcert/render/notions.hpp"

namespace nimcert::cli {
namespace {

Exit run_valuation(const Arguments& arguments) {
  Outputs outputs(arguments);
  const api::Valued found =
      api::valuation(unmarked_game_of(subject_of(arguments)), *arguments.text("EXPR"), budget());
  outputs.finish(render::valuation_report(found));
  return Exit::done;
}

}  // namespace

Command valuation_command() {
  return {"valuation", "Give each position a value by your own rule",
          game_parameters() +
              Parameters{{"EXPR", "An expression in 'options', the set of the options' values"}} +
              output_parameters() + row_parameters(),
          "  nimcert valuation examples/take-two.game 'mex(options)'\n"
          "  nimcert valuation wythoff --upto 3,3 'max(options | {-1}) + 1'",
          run_valuation};
}

}  // namespace nimcert::cli
