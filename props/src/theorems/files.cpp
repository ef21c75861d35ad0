// What nimcert promises of its files: names and order do not matter, the checker accepts what is
// true and nothing else, and both readers read the same game.
#include <array>
#include <sstream>

#include "nimcert/certs/writer.hpp"
#include "nimcert/checker/check.hpp"
#include "nimcert/props/crosscheck.hpp"
#include "nimcert/props/readers.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

constexpr std::array plays{Play::normal, Play::misere, Play::mixed};

bool outcomes_are_play(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  Dice dice(graph);
  const Marking marks(graph, dice);
  for (const Play play : plays) {
    const Outcomes outcomes(graph, play, marks.list);
    const auto played = oracle::play(game, marks.wins(play));
    for (const Position u : graph.positions()) {
      const oracle::Result& expected = played[index_of(u)];
      require(static_cast<char>(outcomes[u]) == expected.outcome, "an outcome is wrong");
      require(outcomes.remoteness(u).value_or(0) == expected.remoteness, "a remoteness is wrong");
    }
  }
  return true;
}

/// Names that a careless reader would confuse.
std::string odd_name(Id number) {
  static const std::array<std::string, 14> names{
      "end", "1", "01", "a b", "\"",       "é",           "nimcert",
      "#",   "",  "\\", "N",   "12345678", "a-long-name", "a-long-nama"};
  return names[number % names.size()] + std::string(number / names.size(), '_');
}

/// The game under other names, with its lines in another order and loosely typed.
struct Retyped {
  Retyped(const Graph& graph, Dice& dice) : order(dice.permutation(graph.size())) {
    const Id shift = dice.below(14);
    const auto name = [&](Id u) {
      const std::string spelled = certs::spell(odd_name(u + shift));
      return spelled[0] != '"' && dice.one_in(6) && spelled[0] != '\\' ? '"' + spelled + '"'
                                                                       : spelled;
    };
    text = dice.pick(std::array{"", "\xef\xbb\xbf", "nimcert 1 game\n", "# ü\n\n"});
    for (const Id u : order) {
      const auto options = graph.options(Position{u});
      text += name(u);
      text += options.empty() ? dice.pick(std::array{":", "=N", " = P"})
                              : dice.pick(std::array{":", " :\t"});
      for (const Id i : dice.permutation(options.size())) {
        for (Id times = dice.one_in(8) ? 2 : 1; times > 0; --times)
          (text += ' ') += name(index_of(options[i]));
      }
      text += dice.pick(std::array{"\n", "\r\n", " # x: y\n", "\n\n"});
    }
  }
  std::vector<Id> order;
  std::string text;
};

bool names_and_order_are_irrelevant(const Graph& graph) {
  Dice dice(graph);
  const Retyped retyped(graph, dice);
  std::istringstream in(retyped.text);
  const Graph other = read_game(in, "retyped").graph;
  const auto solved = [](const Graph& game) {
    return std::tuple(Gamma(game), Outcomes(game), minimum_quotient(game));
  };
  const auto [gamma, outcomes, quotient] = solved(graph);
  const auto [gamma2, outcomes2, quotient2] = solved(other);
  std::vector<Id> classes(graph.size());
  for (const Position v : other.positions()) {
    const Position u{retyped.order[index_of(v)]};
    require(gamma[u] == gamma2[v], "a value depends on names or order");
    require(outcomes.remoteness(u) == outcomes2.remoteness(v),
            "a remoteness depends on names or order");
    classes[index_of(u)] = index_of(quotient2.class_of[v]);
  }
  require(oracle::canonical(classes) == classes_of(quotient),
          "the classes depend on names or order");
  return graph.size() > 1;
}

bool readers_agree(const Graph& graph) {
  Dice dice(graph);
  std::string text = Retyped(graph, dice).text;
  require(game_readers_agree(text), "both readers refuse a well-formed file");
  constexpr std::array damage{"",   "\"", ":",    "=",        "#",    "\\",           " ",
                              "\r", "\n", "\x80", "\xc2\x85", "\x7f", "\xef\xbb\xbf", "0"};
  const Id at = dice.below(text.size());
  const Id length = dice.below(2);
  game_readers_agree(text.replace(at, length, dice.pick(damage)));
  return true;
}

/// A game with random marks, and our certificate of a random kind for it.
struct Certified {
  Certified(const Graph& graph, Dice& dice) : marks(graph, dice) {
    std::ostringstream out;
    certs::write_game(out, graph, certs::numbered, {marks.list});
    game = out.str();
    out.str("");
    const Id kind = dice.below(7);
    if (kind < 3) {
      certs::write_certificate(out, Outcomes(graph, plays.at(kind), marks.list));
    } else if (kind < 5) {
      certs::write_certificate(out, Gamma(graph));
    } else {
      certs::write_certificate(out, minimum_quotient(graph, marks.list));
    }
    certificate = out.str();
  }

  [[nodiscard]] checker::Verdict check() const {
    std::istringstream game_text(game);
    std::istringstream certificate_text(certificate);
    return checker::check({game_text, "game"}, {certificate_text, "certificate"});
  }

  Marking marks;
  std::string game;
  std::string certificate;
};

bool certificates_are_accepted(const Graph& graph) {
  Dice dice(graph);
  const auto verdict = Certified(graph, dice).check();
  if (!verdict.verified()) throw Failure("our own certificate gets\n" + verdict.report());
  return true;
}

bool is_true(const Claim& claim, const Digraph& game, const Marking& marks) {
  if (const auto* values = std::get_if<ValueClaim>(&claim)) {
    return std::ranges::equal(values->values, oracle::values(game), {},
                              [](const Value& value) { return to_string(value); });
  }
  if (const auto* classes = std::get_if<ClassClaim>(&claim)) {
    return oracle::canonical(classes->classes) == oracle::greatest_congruence(game, marks.flags);
  }
  const auto& outcomes = std::get<OutcomeClaim>(claim);
  return std::ranges::equal(outcomes.rows, oracle::play(game, marks.wins(outcomes.play)),
                            [](const auto& row, const auto& played) {
                              return static_cast<char>(row.first) == played.outcome &&
                                     row.second == played.remoteness;
                            });
}

/// Replaces the last word of a line, or all that follows its first.
void mutate(std::string& certificate, Dice& dice) {
  constexpr std::array tails{"0",
                             "1",
                             "2",
                             "3",
                             "0 9",
                             "1 9",
                             "2 99",
                             "0 0",
                             "1 0",
                             "inf()",
                             "inf(0)",
                             "inf(1)",
                             "inf(0,1)",
                             "D",
                             "P 0",
                             "N 0",
                             "N 1",
                             "P 2",
                             "N 3",
                             "outcome-normal",
                             "outcome-misere"};
  const std::size_t end = certificate.find('\n', dice.below(certificate.size() - 4));
  const std::size_t begin = certificate.rfind('\n', end - 1) + 1;
  if (begin == 0) {
    const std::size_t kind_end = certificate.rfind(' ', end);
    certificate.replace(10, kind_end - 10, tails.at(tails.size() - 1 - dice.below(2)));
  } else if (dice.one_in(2)) {
    const std::size_t from = certificate.rfind(' ', end) + 1;
    certificate.replace(from, end - from, tails.at(dice.below(4)));
  } else {
    const std::size_t from = certificate.find(' ', begin) + 1;
    certificate.replace(from, end - from, dice.pick(tails));
  }
}

bool mutants_are_accepted_only_if_true(const Graph& graph) {
  Dice dice(graph);
  Certified certified(graph, dice);
  const std::string original = certified.certificate;
  for (Id i = 1 + dice.below(2); i > 0; --i) mutate(certified.certificate, dice);
  const auto verdict = certified.check();
  if (verdict.verified()) {
    std::istringstream game(certified.game);
    std::istringstream in(certified.certificate);
    if (!is_true(read_claim(in, "mutant", read_game(game, "game")), oracle::digraph(graph),
                 certified.marks)) {
      throw Failure("the checker accepts this false claim:\n" + certified.certificate);
    }
  }
  return certified.certificate != original && verdict.status() != checker::Status::malformed;
}

}  // namespace

std::vector<Theorem> file_theorems() {
  const std::string source = "certs/SPECIFICATION.md";
  return {{"outcomes-play", "outcomes and remoteness are those of play, in all three plays", source,
           outcomes_are_play},
          {"file-names-and-order", "results do not depend on names or on the order of lines",
           source, names_and_order_are_irrelevant},
          {"file-readers-agree", "the two readers of game files read the same game, or both refuse",
           source, readers_agree},
          {"file-certificates", "every certificate that nimcert writes is accepted", source,
           certificates_are_accepted},
          {"file-mutants", "a mutated certificate is accepted only if its claim is still true",
           source, mutants_are_accepted_only_if_true, false, 100}};
}

}  // namespace nimcert::props
