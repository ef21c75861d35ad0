// Both readers of certificates, on one game. What the checker accepts must be the kernel's answer.
#include <array>
#include <sstream>

#include "nimcert/checker/check.hpp"
#include "nimcert/props/crosscheck.hpp"
#include "nimcert/props/oracle.hpp"
#include "nimcert/props/theorem.hpp"
#include "nimcert/solvers/rule_games.hpp"

namespace {

// The same text as a certificate of a game with a parameter, lists, sets and sums.
bool is_verified_for_rules(const std::string& text, const nimcert::checker::Demands& demands) {
  std::istringstream rules(
      "param S = {1}\nposition p: list, s: set\n"
      "move each [(p[k:], s), ([], s - S)] for k in S if len(p) > 0\n");
  std::istringstream input(text);
  return nimcert::checker::check({rules, "game.rules"}, {input, "input"}, demands).verified();
}

// The same text as that of a search on a board, where the result line must be enumeration's.
void require_true_search(const std::string& text) {
  using namespace nimcert;
  const std::string board =
      "board {0..7}\ntake {c, c + k} for c in board, k in [1, 4] if k == 4 or c != 3\n";
  std::istringstream rules(board);
  std::istringstream input(text);
  const auto verdict = checker::check({rules, "game.rules"}, {input, "input"}, {.start = "board"});
  if (verdict.kind() != "search") return;
  const auto says = [&](const std::string& words) {
    return verdict.report().find('\n' + words) != std::string::npos;
  };
  const auto solution =
      solve(Rules(board), {}, says("c misere play") ? Play::misere : Play::normal);
  const std::size_t start = solution->row_of("{0,1,2,3,4,5,6,7}");
  const std::string outcome = solution->outcome(start).exact() == Outcome::P ? "P" : "N";
  props::require(says("c outcome " + outcome) ||
                     says("c value " + to_string(solution->value(start).exact().value()) + ','),
                 "a wrong result of a search");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimcert;
  using namespace props;
  const std::string game_text = "a: b\nb: b c\nc: d e\nd = N\ne:\nf: a f\n";
  std::array<std::istringstream, 2> games{std::istringstream(game_text),
                                          std::istringstream(game_text)};
  const std::string text(reinterpret_cast<const char*>(data), size);
  std::array<std::istringstream, 2> inputs{std::istringstream(text), std::istringstream(text)};
  const bool verified = checker::check({games[0], "game"}, {inputs[0], "input"}).verified();
  if (!is_verified_for_rules(text, {}))
    require(!is_verified_for_rules(text, {.start = "[], {}"}), "a demand makes the checker accept");
  require_true_search(text);
  const Game game = read_game(games[1], "game");
  Claim claim;
  try {
    claim = read_claim(inputs[1], "input", game);
  } catch (const InputError&) {
    require(!verified, "a verified certificate cannot be read");
  } catch (const LimitError&) {
    require(!verified, "a verified certificate is of an unknown kind");
  }
  if (!verified) return 0;
  if (const auto* values = std::get_if<ValueClaim>(&claim)) {
    require(values->values == std::get<ValueClaim>(claim_of(Gamma(game.graph))).values,
            "wrong values");
  } else if (const auto* outcomes = std::get_if<OutcomeClaim>(&claim)) {
    const Claim truth = claim_of(Outcomes(game.graph, outcomes->play, game.n_terminals));
    require(outcomes->rows == std::get<OutcomeClaim>(truth).rows, "wrong outcomes");
  } else {
    const Claim truth = claim_of(minimum_quotient(game.graph, game.n_terminals));
    require(oracle::canonical(std::get<ClassClaim>(claim).classes) ==
                oracle::canonical(std::get<ClassClaim>(truth).classes),
            "wrong classes");
  }
  return 0;
}
