#include <nimcert/checker/check.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert::checker;

static_assert(static_cast<int>(Status::verified) == 0 && static_cast<int>(Status::rejected) == 1 &&
              static_cast<int>(Status::malformed) == 2 && static_cast<int>(Status::undecided) == 3);

template <class... Rest>
Verdict verdict_on(const std::string& certificate, const Rest&... demands) {
  std::istringstream game("a: b\nb:\n");
  std::istringstream rows(certificate);
  return check(Source{game, "game"}, Source{.text = rows, .name = "certificate"}, demands...);
}

void streams() {
  const std::string right = "nimcert 1 gamma 2\na 1 1\nb 0 0\nend\n";
  const Verdict verdict = verdict_on(right);
  EXPECT(verdict.verified() && verdict.status() == Status::verified && verdict.kind() == "gamma");
  EXPECT(verdict.condition().empty() && !verdict.sum());
  EXPECT(verdict.report().ends_with("s VERIFIED gamma\n"));
  const auto sum = *verdict_on(right, Demands{"gamma", {"a", "a"}}).sum();
  EXPECT(sum.value == "0" && sum.outcome == 'P');
  EXPECT(Sum{"0", 'P'}.value == Sum{.value = sum.value, .outcome = sum.outcome}.value);
  const Verdict wrong = verdict_on("nimcert 1 gamma 2\na 0 1\nb 0 0\nend\n");
  EXPECT(wrong.status() == Status::rejected && wrong.condition() == "A" && wrong.kind().empty());
  EXPECT(verdict_on("nimcert 1 gamma 2\n").status() == Status::malformed);
  std::istringstream text("x: y\ny:\n");
  const Source target{text, "target"};
  EXPECT(verdict_on("nimcert 1 map 2\na x\nb y\nend\n", Demands{.target = &target}).verified());
}

void files() {
  Verdict (*const on_files)(const std::string&, const std::string&, const Demands&,
                            const std::optional<std::string>&) = &check_files;
  EXPECT(check_files("octal:0.77", "kayles.period.cert").kind() == "period");
  EXPECT(on_files("wythoff-1-2.game", "wythoff-1-2.map.cert", {}, "take-two.game").verified());
  const Demands by_position{"gamma", {"5"}, {"S=2,5,7"}, std::nullopt, "20", nullptr};
  EXPECT(check_files("subtraction.rules", "subtraction.set.cert", by_position).sum()->value == "2");
  const Demands by_name{
      .kind = "gamma", .tokens = {}, .settings = {}, .start = "3,5", .upto = {}, .target = nullptr};
  EXPECT(check_files("wythoff.rules", "wythoff.start.cert", by_name).verified());
  EXPECT(check_files("missing.game", "missing.cert").status() == Status::malformed);
}

[[maybe_unused]] const bool added = client::add_part([] {
  streams();
  files();
});

}  // namespace
