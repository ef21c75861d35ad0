#include <nimcert/games/errors.hpp>
#include <nimcert/games/explore.hpp>
#include <nimcert/games/game.hpp>
#include <nimcert/games/heaps.hpp>
#include <nimcert/games/load.hpp>
#include <nimcert/games/rules.hpp>
#include <nimcert/games/solution.hpp>
#include <nimcert/games/space.hpp>
#include <sstream>

#include "client.hpp"

namespace {

using namespace nimcert;
using Words = std::vector<std::string>;

template <class... Arguments>
std::string certificate(const Arguments&... arguments) {
  std::ostringstream out;
  write_certificate(out, arguments...);
  return out.str();
}

void errors() {
  EXPECT(InputError("mine").what() == std::string("mine"));
  EXPECT(LimitError(std::string("mine")).what() == std::string("mine"));
  EXPECT_THROWS(InputError, load("missing.game"));
  EXPECT_THROWS(std::runtime_error, load("missing.game"));
  const Rules endless("position n\nmove (n + 1)\n");
  EXPECT_THROWS(LimitError, explicit_game(endless, {.start = Tuple{0}, .limit = 10}));
  EXPECT_THROWS(std::runtime_error, explicit_game(endless, {.start = Tuple{0}, .limit = 10}));
}

void games() {
  Names names;
  names.reserve(3, 3);
  names.push_back("a");
  Names more;
  more.push_back("b");
  more.push_back("c");
  names.append(more);
  EXPECT(names.size() == 3 && names.bytes() == 3 && names[Position{1}] == "b");
  EXPECT(names.find("c") == Position{2} && !names.find("d") && names.naming()(Position{0}) == "a");

  const Graph fork{{1, 2}, {}, {}};
  const Game plain{fork, names};
  const Game by_position{fork, names, {Position{1}}, {Position{2}}};
  const Game by_name{
      .graph = fork, .names = names, .n_terminals = {Position{1}}, .p_terminals = {Position{2}}};
  EXPECT(plain.default_play() == Play::normal && by_name.default_play() == Play::mixed);
  std::stringstream file;
  write_game(file, by_position);
  const auto back = read_game(file, "file");
  EXPECT(back.graph == fork && back.names.size() == 3);
  EXPECT(back.n_terminals == by_name.n_terminals && back.p_terminals == by_name.p_terminals);
  Game (*const merge)(const Game&, const Quotient&) = &quotient_game;
  EXPECT(merge(plain, minimum_quotient(fork)).names[Position{1}] == "b");
}

struct Positions {
  std::size_t operator()(const Game& game) const { return game.graph.size(); }
  std::size_t operator()(const Rules& /*rules*/) const { return 0; }
};

void loading() {
  static_assert(std::same_as<decltype(Loaded::game), std::variant<Game, Rules>>);
  Loaded (*const loader)(const std::string&, const LoadOptions&) = &load;
  EXPECT(std::visit(Positions{}, loader("detour.game", {}).game) == 8);
  const auto kayles = load("kayles");
  EXPECT(std::visit(Positions{}, kayles.game) == 0 && kayles.heap_game->name() == "octal:0.77");
  EXPECT(Loaded{kayles.game, kayles.heap_game}.default_play() == Play::normal);
  EXPECT(Loaded{.game = load_game("marked.game"), .heap_game = {}}.default_play() == Play::mixed);
  EXPECT(is_built_in("kayles") && !is_built_in("detour.game"));
  const std::vector<BuiltIn> all = built_in_games();
  const auto& first = all.at(0);
  EXPECT(all.size() >= 18 && is_built_in(first.example));
  EXPECT(BuiltIn{first.example, first.rules}.rules ==
         BuiltIn{.example = first.example, .rules = first.rules}.rules);

  using enum GameFormat;
  EXPECT(format_of("x.rules") == rules && format_of("x.adj") == adjacency);
  EXPECT(format_of("x.game", {.format = dot}) == dot);
  EXPECT(format_named("graphml") == graphml && !format_named("no such format"));
  const Game detour = load_game("detour.game");
  for (const GameFormat format : {game, edges, csv, tsv, json, dot, graphml, digraph6}) {
    std::stringstream file;
    write_game(file, detour, format);
    EXPECT(read_game(file, "file", format).graph.arc_count() == 12);
  }

  const auto ignore = [](const std::string& /*note*/) {};
  const LoadOptions by_position{dot, FirstLine::ask, {}, Undirected::both, 1, ignore};
  EXPECT(load_game("path.dot", by_position).graph.arc_count() == 4);
  EXPECT(load_game("path.dot", {.undirected = Undirected::forward}).graph.arc_count() == 2);
  for (const FirstLine first_line : {FirstLine::arc, FirstLine::header}) {
    const LoadOptions by_name{.format = edges,
                              .first_line = first_line,
                              .settings = {},
                              .undirected = Undirected::ask,
                              .graph = {},
                              .note = ignore};
    std::istringstream file("3 2\n1 2\n2 3\n");
    const std::size_t arcs = read_game(file, "file", edges, by_name).graph.arc_count();
    EXPECT(arcs == (first_line == FirstLine::arc ? 3 : 2));
  }
}

/// A user's own solution, of the game whose only position is terminal.
class Mine : public Solution {
 public:
  [[nodiscard]] Play play() const override { return Play::normal; }
  [[nodiscard]] std::size_t rows() const override { return 1; }
  [[nodiscard]] std::string position(std::size_t /*row*/) const override { return "end"; }
  Shape shape() override { return {1, 0, false, 0}; }
  Known<Outcome> outcome(std::size_t /*row*/) override {
    return Known<Outcome>::exactly(Outcome::P);
  }
  Known<Value> value(std::size_t /*row*/) override { return Known<Value>::exactly(Value(0)); }
  Known<Words> move(std::size_t /*row*/) override { return Known<Words>::not_applicable(); }
  Number counter(std::size_t /*row*/) override { return Number::exactly(0); }
  Number remoteness(std::size_t /*row*/) override { return Number::at_most(7); }
  Number rank(std::size_t /*row*/) override { return Number::unknown(); }
  Number birthday(std::size_t /*row*/) override { return Number::exactly(0); }
  Number congruence_class(std::size_t /*row*/) override { return Number::not_applicable(); }
  SumAdvice advise(std::span<const std::size_t> /*tokens*/) override {
    return {value(0), outcome(0), Known<SumAdvice::Move>::not_applicable()};
  }
  std::string write_certificate(std::ostream& /*out*/, CertificateKind /*kind*/) override {
    return "gamma";
  }
};

void solutions() {
  const std::unique_ptr<Solution> mine = std::make_unique<Mine>();
  EXPECT(mine->row_of("end") == 0 && mine->counter(0).certainty() == Certainty::exact);
  const Solution::Number bound = mine->remoteness(0);
  EXPECT(bound.certainty() == Certainty::upper_bound && bound.bound() == 7U && !bound.exact());
  EXPECT(mine->rank(0).certainty() == Certainty::unknown && !mine->rank(0).settled());
  EXPECT(mine->move(0).certainty() == Certainty::not_applicable && mine->move(0).settled());
  EXPECT_THROWS(InputError, mine->row_of("start"));

  const std::unique_ptr<Solution> solution = solve(load_game("take-two.game"));
  const std::size_t two = solution->row_of("2");
  const std::size_t three = solution->row_of("3");
  EXPECT(solution->play() == Play::normal && solution->rows() == 4);
  EXPECT(solution->position(two) == "2" && solution->value(two).exact() == Value(2));
  EXPECT(solution->outcome(three).exact() == Outcome::P);
  EXPECT(solution->move(two).exact() == Words{"0"} && solution->counter(two).exact());
  EXPECT(solution->remoteness(three).exact() == 2U && solution->birthday(three).exact() == 3U);
  EXPECT(solution->rank(solution->row_of("0")).exact() == 0U);
  EXPECT(solution->congruence_class(two).exact() != solution->congruence_class(three).exact());
  const auto shape = solution->shape();
  EXPECT(shape.positions == 4 && shape.arcs == 5 && !shape.cyclic && shape.unexplored == 0);
  EXPECT(Shape{.positions = 4, .arcs = 5, .cyclic = false, .unexplored = 0}.arcs == shape.arcs);
  const auto advice = solution->advise(std::vector{two});
  const auto step = *advice.move.exact();
  EXPECT(advice.value.exact() == Value(2) && step.from == "2" && step.to == Words{"0"});
  EXPECT(SumAdvice{.value = advice.value, .outcome = advice.outcome, .move = advice.move}
             .outcome.exact() == Outcome::N);
  EXPECT(SumAdvice::Move{step.from, step.to}.to ==
         SumAdvice::Move{.from = step.from, .to = step.to}.to);
  std::ostringstream out;
  EXPECT(solution->write_certificate(out, CertificateKind::gamma) == "gamma");
  const auto misere = solve(load_game("take-two.game"), Play::misere);
  EXPECT(misere->write_certificate(out, CertificateKind::outcome) == "outcome-misere");
  EXPECT_THROWS(InputError, misere->value(0));
}

void rule_games() {
  const std::string text = "param S = {1}\nposition n\nstart (9)\nmove (n - k) for k in S\n";
  const Rules game(text, "mine", {"S=1,2"});
  EXPECT(game.text() == text && game.coordinates() == 1 && game.has_start());
  EXPECT(Rules(text, "mine").default_play() == Play::normal);
  EXPECT_THROWS(InputError, Rules("position\n"));
  Tuple (*const parse)(const std::string&) = &parse_tuple;
  EXPECT(parse("3,5") == std::vector<std::int64_t>{3, 5});

  EXPECT(solve(game, {})->value(8).exact() == Value(2));
  const Scope by_position{std::nullopt, Tuple{5}, {}, 100, 1000};
  EXPECT(solve(game, by_position, Play::misere)->outcome(4).exact() == Outcome::P);
  std::ostringstream out;
  EXPECT(solve(game, by_position)->write_certificate(out, CertificateKind::sequence) == "sequence");
  const Scope by_name{
      .start = {}, .upto = {}, .tokens = {{4}, {7}}, .limit = 100, .max_stored_arcs = 1000};
  EXPECT(solve(game, by_name)->rows() == 2);
  const Game written = explicit_game(game, by_position);
  EXPECT(certificate(game, by_position, written, minimum_quotient(written.graph))
             .starts_with("nimcert 1 quotient 6\n"));
}

void heaps() {
  static_assert(max_heap >= 1'000'000'000);
  const HeapGame kayles("octal:0.77");
  const auto digit = kayles.digits().at(1);
  EXPECT(kayles.family() == HeapGame::Family::octal && digit.take == 2 && digit.bits == 7);
  EXPECT(HeapGame::Digit{2, 7}.bits == HeapGame::Digit{.take = 2, .bits = 7}.bits);
  EXPECT(HeapGame("grundy").family() == HeapGame::Family::grundy);
  EXPECT(HeapGame("subtraction:1,2").family() == HeapGame::Family::subtraction);
  EXPECT(Rules(kayles.rules()).coordinates() == 1);

  HeapSequence (*const values_of)(const HeapGame&, std::uint64_t) = &heap_sequence;
  const auto run = values_of(kayles, 11);
  EXPECT(run.values == std::vector<std::uint16_t>{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6});
  EXPECT(certificate(HeapSequence{run.values, run.mask}).starts_with("nimcert 1 sequence 12\n"));
  EXPECT(advise(kayles, {1, 2, 3}).outcome.exact() == Outcome::P);

  // Guy and Smith: Kayles has period 12 from heap 71 on.
  const auto search = find_period(kayles);
  const auto& least = *search.proved;
  EXPECT(least.preperiod == 71 && least.period == 12);
  EXPECT(certificate(PeriodSearch{search.sequence, Period{71, 12}, search.observed})
             .starts_with("nimcert 1 period "));
  EXPECT(!find_period(HeapGame("octal:0.6"), 200).proved);
  const PeriodSearch unproved{.sequence = {.values = run.values, .mask = 0},
                              .proved = {},
                              .observed = Period{.preperiod = 1, .period = 2}};
  EXPECT_THROWS(std::invalid_argument, certificate(unproved));
}

void exploring() {
  const auto take = [](int n) {
    return n < 2 ? std::vector<int>(n == 1 ? 1 : 0, 0) : std::vector{n - 1, n - 2};
  };
  Exploration<int> game({20}, take);
  EXPECT(game.value(20).exact() == Value(2) && game.outcome(18).exact() == Outcome::P);
  EXPECT(game.position(*game.row(7)) == 7 && !game.row(21) && !game.value(21).settled());
  EXPECT(game.solution().rows() == 21 && game.game().graph.size() == 21);

  const auto same = [](const int& n) { return n; };
  const auto name = [](const int& n) { return "heap" + std::to_string(n); };
  Exploration<int, std::hash<int>, std::equal_to<int>> misere(
      {4}, take, ExploreOptions<int>{same, name, 100, Play::misere});
  EXPECT(misere.outcome(4).exact() == Outcome::P && misere.game().names.find("heap3"));
  Exploration<int> endless({0}, [](int n) { return std::vector{n + 1}; },
                           {.canonical = same, .name = name, .limit = 10, .play = Play::normal});
  EXPECT(!endless.outcome(0).settled());
  EXPECT_THROWS(LimitError, endless.game());

  Exploration<int> grundy({8}, [](int n) {
    std::vector<SumOf<int>> options;
    for (int k = 1; 2 * k < n; ++k) options.push_back({.parts = {k, n - k}});
    return options;
  });
  EXPECT(grundy.value(8).exact() == Value(2));
}

[[maybe_unused]] const bool added = client::add_part([] {
  errors();
  games();
  loading();
  solutions();
  rule_games();
  heaps();
  exploring();
});

}  // namespace
