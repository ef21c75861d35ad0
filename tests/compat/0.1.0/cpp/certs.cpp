#include <nimcert/certs/results.hpp>
#include <nimcert/certs/writer.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert;
using namespace nimcert::certs;
using client::has;

template <class... Arguments>
std::string certificate(const Arguments&... arguments) {
  std::ostringstream out;
  write_certificate(out, arguments...);
  return out.str();
}

void results() {
  const Graph graph{{1, 2}, {}, {}};
  const Naming name = [](Position u) { return "p" + numbered(u); };
  std::string (*const kind)(Play) = &outcome_kind;
  EXPECT(kind(Play::misere) == "outcome-misere");
  std::ostringstream plain;
  write_game(plain, graph);
  EXPECT(plain.str() == "nimcert 1 game\n0: 1 2\n1:\n2:\n");
  const std::vector won{Position{1}};
  const std::vector lost{Position{2}};
  for (const Marks& marks : {Marks{won, lost}, Marks{.n = won, .p = lost}}) {
    std::ostringstream marked;
    write_game(marked, graph, name, marks);
    EXPECT(has(marked.str(), "p1 = N\n") && has(marked.str(), "p2 = P\n"));
  }
  EXPECT(certificate(Gamma(graph)).starts_with("nimcert 1 gamma 3\n"));
  EXPECT(has(certificate(Gamma(graph), name), "\np0 1 "));
  EXPECT(certificate(Outcomes(graph)).starts_with("nimcert 1 outcome-normal 3\n"));
  EXPECT(has(certificate(Outcomes(graph, Play::misere), name), "\np0 P 1\n"));
  const Quotient quotient = minimum_quotient(graph);
  EXPECT(certificate(quotient).starts_with("nimcert 1 quotient 3\n"));
  EXPECT(has(certificate(quotient, name, std::vector<std::string>{"start 0"}), "\nstart 0\n"));
  plain.setstate(std::ios::badbit);
  EXPECT_THROWS(std::ios_base::failure, write_game(plain, graph));
}

void writing() {
  static_assert(max_name_bytes >= 65'535);
  std::string (*const spelling)(std::string_view) = &spell;
  EXPECT(spelling("a") == "a" && spelling("a b") == "\"a b\"");
  EXPECT_THROWS(std::invalid_argument, spell("a\nb"));

  Lines lines;
  lines.write(GammaRow{"a", Value(1), Counter{2}});
  lines.write(OutcomeRow{"b", Outcome::N, 3, true});
  lines.write(NumberRow{"c", 4});
  lines.write(OpenRow{"d", OpenRow::Says::n});
  lines.write(MapRow{"e", "f"});
  lines.write_line("split 3 1");
  std::ostringstream out;
  Writer writer(out, "gamma", 15);
  writer.write(lines);
  writer.write(GammaRow{.name = "g", .value = Value::infinite({0}), .counter = {}});
  writer.write(OutcomeRow{.name = "h", .outcome = Outcome::P, .remoteness = 2, .is_bound = false});
  writer.write(OutcomeRow{"i", Outcome::D});
  writer.write(NumberRow{.name = "j", .number = 5});
  writer.write(MapRow{.name = "k", .image = "l"});
  writer.write(OpenRow{"m"});
  using Says = OpenRow::Says;
  for (const Says says : {Says::nothing, Says::not_n, Says::not_p, Says::d})
    writer.write(OpenRow{.name = "n", .says = says});
  writer.write_line("mask 1");
  writer.finish();
  EXPECT(out.str() ==
         "nimcert 1 gamma 15\na 1 2\nb N <=3\nc 4\nd ? N\ne f\nsplit 3 1\ng inf(0)\nh P 2\ni D\n"
         "j 5\nk l\nm ?\nn ?\nn ? PD\nn ? ND\nn ? D\nmask 1\nend\n");
  EXPECT_THROWS(std::logic_error, Writer(out, "gamma", 1).finish());
}

[[maybe_unused]] const bool added = client::add_part([] {
  results();
  writing();
});

}  // namespace
