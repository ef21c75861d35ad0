#include "given.hpp"

#include "nimcert/render/notions.hpp"

namespace nimcert::cli {

Exit report_refutation(const Arguments& arguments, const api::Refuted& refuted, const Game& from,
                       const Game& to) {
  note(refuted.cause());
  if (arguments.text("--format") == "json") {
    Output out(std::nullopt);
    render::write(out.stream(), render::refutation_report(refuted, from, to), render::Format::json);
    out.commit();
  }
  return Exit::false_claim;
}

Exit finish_with_quotient(Outputs& outputs, const api::Congruence& found) {
  if (!found.respects_marks())
    note("a class has terminals that are marked differently, so the quotient has no marks");
  const Game quotient = found.quotient(budget());
  if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out, quotient);
  outputs.finish(quotient, render::congruence_summary(found));
  return Exit::done;
}

}  // namespace nimcert::cli
