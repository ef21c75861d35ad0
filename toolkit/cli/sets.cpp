#include "commands.hpp"
#include "nimcert/render/notions.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

render::SetColumns set_columns_asked(const Arguments& arguments) {
  const auto only = arguments.text("--only");
  if (!only) return render::SetColumns::both;
  return only == "braces" ? render::SetColumns::braces : render::SetColumns::ackermann;
}

Exit run_sets(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t most =
      arguments.natural("--characters", 1, 1'000'000'000).value_or(default_characters);
  const std::vector<std::string> texts = arguments.list("POSITION");
  const api::WholeGame whole = unmarked_game_of(api::reaching(subject_of(arguments), texts));
  const api::Sets found =
      api::sets(whole, api::positions_named(whole, texts, budget()), most, budget());
  const render::Report report = render::sets_report(found, set_columns_asked(arguments));
  outputs.finish(report);
  if (report.status == "partial") {
    note("a '?' stands for a text that passes the limit of " + text::counted(most, "character") +
         "; --characters raises it, and --only leaves out a column");
  }
  return exit_for(report);
}

}  // namespace

Command sets_command() {
  return {"sets", "Print positions as sets in braces, and their Ackermann numbers",
          game_parameters() +
              Parameters{{"POSITION", "A name, or for rules an expression (default: all)", "",
                          Takes::any_number},
                         {"--only", "Print this column alone", "braces|ackermann"},
                         {"--characters", "The longest set or number (default: 1000000)", "N"}} +
              output_parameters() + row_parameters(),
          "  nimcert sets nim:4\n"
          "  nimcert sets wythoff 1,2 2,3 --only braces",
          run_sets};
}

}  // namespace nimcert::cli
