#include "nimcert/api/search.hpp"

#include "graph_rules.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::api {
namespace {

Tuple words_of(const Subject& subject, const std::string& position) {
  return rules::position_in(std::get<Rules>(subject.game), for_the_rules(subject, position),
                            "the position");
}

std::vector<std::string> names_of_vertices(const Subject& subject, const std::string& cells) {
  const std::vector<std::string>& all = subject.vertex_names;
  if (all.size() != subject.rules()->syntax().board.value().cells.size()) return {};
  std::vector<std::string> names;
  bool differ = false;
  const std::vector<Item> set = read_items(cells);
  for (const Item& cell : set[0].items) {
    const auto vertex = static_cast<std::uint64_t>(cell.number);
    if (cell.sort != Item::Sort::number || vertex >= all.size()) return {};
    names.push_back(all[vertex]);
    differ = differ || names.back() != std::to_string(vertex);
  }
  return differ ? names : std::vector<std::string>();
}

}  // namespace

bool is_position(const Subject& subject, const std::string& position) try {
  const Tuple words = words_of(subject, position);
  return rules::ruleset_of(std::get<Rules>(subject.game))->is_position(words);
} catch (const rules::NoPosition&) {
  return false;
}

void Search::pose(Subject subject, const std::optional<std::string>& position, Play play) {
  const Rules* rules = subject.rules();
  if (!position && (rules == nullptr || !rules->has_start()))
    throw InputError(subject.title + " has no start, so name a position");
  if (rules != nullptr && rules->syntax().sums && position &&
      position->find('+') < position->find_first_of("([{")) {
    throw InputError(
        "a search takes one position, and " + text::shown(*position) + " is like a sum",
        {"search each part, or use {}", {Hint::question("move")}});
  }
  if (rules != nullptr) {
    const Tuple start = position ? words_of(subject, *position) : rules::start_of(*rules);
    if (const auto ruleset = rules::ruleset_of(*rules); !ruleset->is_position(start))
      throw InputError(ruleset->name(start) + " is not a position of " + subject.title);
    search_.pose(*rules, start, play);
  } else {
    Game& graph = std::get<Game>(subject.game);
    const std::optional<Position> start = graph.names.find(*position);
    if (!start) throw InputError(subject.title + " has no position " + text::shown(*position));
    const auto ruleset = std::make_shared<GraphRules>(std::make_shared<Game>(std::move(graph)));
    search_.pose(ruleset, {GraphRules::words_of(*start)[0]}, play, ruleset->identity());
  }
  subject_ = std::move(subject);
  play_ = play;
}

void Search::pose(std::shared_ptr<detail::Ruleset> function, Play play) {
  search_.pose(std::move(function), {0}, play, std::nullopt);
  subject_.reset();
  play_ = play;
}

bool Search::settle(search::Goal goal) try {
  goal_ = play_ == Play::normal ? goal : search::Goal::outcome;
  search_.settle(goal_);
  return true;
} catch (const Stopped&) {
  return false;
}

PositionValue Search::position_of(const std::string& name) const {
  if (!subject_) return read(Notation::handles, name);
  return read(subject_->notation, for_the_user(*subject_, name));
}

Found Search::found() {
  const search::Finding finding = search_.finding();
  std::optional<Option> move;
  if (finding.move) {
    move.emplace();
    for (const std::string& part : *finding.move) move->push_back(position_of(part));
  }
  std::vector<std::string> names;
  if (finding.taken) names = names_of_vertices(subject_.value(), *finding.taken);
  return {finding.play,  goal_, finding,         position_of(finding.start), move,
          finding.taken, names, finding.picture, finding.lacks_move};
}

void Search::require_certifiable() const {
  if (subject_ && subject_->rules() != nullptr) return;
  throw InputError("the certificate of a search needs a game that is given by rules",
                   {"{} certifies any other", {Hint::question("solve")}});
}

bool Search::write_certificate(std::ostream& out, std::iostream& spool) try {
  require_certifiable();
  search_.write_certificate(out, spool);
  return true;
} catch (const Stopped&) {
  return false;
}

}  // namespace nimcert::api
