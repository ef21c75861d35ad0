// Hands out runs of cases, theorem by theorem in turn, and merges their results in order. So a
// result always covers the cases 0 to n - 1, whatever the threads did and whenever time ran out.
#include "nimcert/props/campaign.hpp"

#include <rapidcheck/Random.h>
#include <rapidcheck/shrinkable/Operations.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <iomanip>
#include <map>
#include <mutex>
#include <sstream>
#include <system_error>
#include <utility>

#include "ask.hpp"
#include "dice.hpp"
#include "nimcert/kernel/solve.hpp"
#include "nimcert/props/oracle.hpp"
#include "nimcert/props/team_campaign.hpp"

namespace nimcert::props {
namespace {

constexpr std::uint64_t run_length = 20;

bool is_acyclic(const Graph& graph) {
  return std::ranges::count(oracle::on_a_cycle(graph), true) == 0;
}

std::vector<Graph> all_digraphs(std::size_t most, bool acyclic) {
  std::vector<Graph> all;
  for (std::uint32_t size = 1; size <= most; ++size) {
    for (std::uint32_t arcs = 0; arcs < 1U << size * size; ++arcs) {
      oracle::Digraph game(size);
      for (std::uint32_t bit = 0; bit < size * size; ++bit) {
        if ((arcs >> bit & 1) != 0) game[bit / size].push_back(bit % size);
      }
      if (const Graph graph(game); !acyclic || is_acyclic(graph)) all.push_back(graph);
    }
  }
  return all;
}

void add_to_spread(Spread& spread, const Graph& graph) {
  const Gamma gamma(graph);
  const std::vector<bool> on_cycle = oracle::on_a_cycle(graph);
  bool draw = false;
  bool with_options = false;
  bool finite_on_cycle = false;
  for (const Position u : graph.positions()) {
    const Value value = gamma[u];
    draw = draw || value.outcome() == Outcome::D;
    with_options = with_options || !value.finite_options().empty();
    finite_on_cycle = finite_on_cycle || (value.finite() && on_cycle[index_of(u)]);
    spread.greatest_value = std::max(spread.greatest_value, value.finite().value_or(0));
  }
  spread.draws += draw ? 1 : 0;
  spread.infinite_with_options += with_options ? 1 : 0;
  spread.finite_on_cycle += finite_on_cycle ? 1 : 0;
}

/// Runs one case, and counts it.
void try_case(const Theorem& theorem, const Graph& graph, TheoremResult& result) {
  ++result.cases;
  try {
    add_to_spread(result.spread, graph);
    result.met += theorem.check(graph) ? 1 : 0;
  } catch (const Failure& failure) {
    ++result.met;
    result.counterexample = {graph, failure.kind(), failure.what()};
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const smt::Halted&) {
    throw;
  } catch (const std::exception& error) {
    result.counterexample = {graph, "exception", error.what()};
  }
}

Counterexample shrunk(const Theorem& theorem, Counterexample found) {
  int hangs_left = 6;  // each costs a whole timeout
  rc::shrinkable::findLocalMin(shrinkable(found.game), [&](const Graph& graph) {
    if (hangs_left == 0) return false;
    TheoremResult result;
    try_case(theorem, graph, result);
    if (result.counterexample && result.counterexample->kind == "hang") --hangs_left;
    if (!result.counterexample || result.counterexample->kind != found.kind) return false;
    found = *result.counterexample;
    return true;
  });
  return found;
}

/// One theorem's cases, and what has come of them.
struct Lane {
  const Theorem* theorem;
  std::function<Graph(std::uint64_t)> game;
  std::uint64_t cases;
  std::uint64_t handed_out = 0;
  bool stopped = false;
  std::map<std::uint64_t, TheoremResult> early{};  // by first case: runs that wait for earlier ones
  TheoremResult result{};

  /// Returns the first of the next cases.
  std::uint64_t hand_out(std::uint64_t most) {
    return std::exchange(handed_out, handed_out + std::min(most, cases - handed_out));
  }

  [[nodiscard]] TheoremResult run(std::uint64_t first, std::uint64_t count) const {
    TheoremResult part;
    while (part.cases < count && !part.counterexample)
      try_case(*theorem, game(first + part.cases), part);
    return part;
  }

  void merge(std::uint64_t first, TheoremResult part) {
    stopped = stopped || part.counterexample;
    early.emplace(first, std::move(part));
    while (!result.counterexample && early.contains(result.cases)) {
      const TheoremResult next = std::move(early.extract(result.cases).mapped());
      result.cases += next.cases;
      result.met += next.met;
      result.spread.draws += next.spread.draws;
      result.spread.infinite_with_options += next.spread.infinite_with_options;
      result.spread.finite_on_cycle += next.spread.finite_on_cycle;
      result.spread.greatest_value =
          std::max(result.spread.greatest_value, next.spread.greatest_value);
      result.counterexample = next.counterexample;
    }
  }
};

class Campaign {
 public:
  Campaign(std::span<const Theorem> theorems, const CampaignOptions& options) : options_(options) {
    for (const Theorem& theorem : theorems) {
      lanes_.push_back(options.exhaustive || options.replay ? listed_lane(theorem)
                                                            : random_lane(theorem));
      std::uint64_t& cases = lanes_.back().cases;
      if (cases > 50) cases = 50 + (cases - 50) / std::max<std::uint64_t>(theorem.thinning, 1);
      if (theorem.can_run && !theorem.can_run()) cases = 0;
      lanes_.back().result = {theorem.name, theorem.statement, theorem.source};
    }
  }

  std::vector<TheoremResult> run() {
    std::vector<std::future<void>> helpers;
    try {
      for (unsigned i = 1; i < options_.jobs; ++i)
        helpers.push_back(std::async(std::launch::async, [this] { work(); }));
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // There is no room for another thread, and fewer give the same results.
    }
    work();
    for (auto& helper : helpers) helper.get();
    return results();
  }

  /// A job is "LANE FIRST COUNT". Messages cost more than a lock, so the runs are longer.
  std::optional<std::string> next_job() {
    Lane* lane = next_lane();
    if (lane == nullptr) return std::nullopt;
    const std::uint64_t first =
        lane->hand_out(lane->theorem->thinning > 1 ? run_length : 10 * run_length);
    return (std::ostringstream() << lane - lanes_.data() << ' ' << first << ' '
                                 << lane->handed_out - first)
        .str();
  }

  [[nodiscard]] std::string reply_to(const std::string& job) const {
    const auto [lane, first, count] = parts_of(job);
    const TheoremResult run = lanes_.at(lane).run(first, count);
    std::ostringstream reply;
    reply << run.cases << ' ' << run.met << ' ' << run.spread.draws << ' '
          << run.spread.infinite_with_options << ' ' << run.spread.finite_on_cycle << ' '
          << run.spread.greatest_value;
    if (const auto& found = run.counterexample)
      reply << ' ' << std::quoted(found->kind) << ' ' << std::quoted(found->message);
    return reply.str();
  }

  void merge(const std::string& job, const std::string& text) {
    const auto [lane, first, count] = parts_of(job);
    TheoremResult run;
    std::istringstream reply(text);
    reply >> run.cases >> run.met >> run.spread.draws >> run.spread.infinite_with_options >>
        run.spread.finite_on_cycle >> run.spread.greatest_value;
    if (Counterexample found; reply >> std::quoted(found.kind) >> std::quoted(found.message)) {
      found.game = lanes_.at(lane).game(first + run.cases - 1);
      run.counterexample = found;
    }
    lanes_.at(lane).merge(first, std::move(run));
  }

  std::vector<TheoremResult> results() {
    std::vector<TheoremResult> results;
    for (Lane& lane : lanes_) {
      TheoremResult& result = results.emplace_back(std::move(lane.result));
      if (result.counterexample && !options_.replay)
        result.counterexample = shrunk(*lane.theorem, *result.counterexample);
      const bool rare = options_.exhaustive ? result.met == 0 : result.met * 100 < result.cases;
      result.vacuous = !result.counterexample && result.cases >= 100 && rare;
    }
    return results;
  }

 private:
  static std::array<std::uint64_t, 3> parts_of(const std::string& job) {
    std::array<std::uint64_t, 3> parts{};
    std::istringstream(job) >> parts[0] >> parts[1] >> parts[2];
    return parts;
  }

  Lane listed_lane(const Theorem& theorem) {
    std::vector<Graph>& list = lists_[theorem.acyclic];
    if (list.empty() && !options_.replay)
      list = all_digraphs(std::min<std::size_t>(options_.size, 4), theorem.acyclic);
    if (options_.replay && (!theorem.acyclic || is_acyclic(*options_.replay)))
      list = {*options_.replay};
    const bool too_large = options_.replay && theorem.max_positions != 0 &&
                           options_.replay->size() > theorem.max_positions;
    return {&theorem, [&list](std::uint64_t i) { return list[i]; }, too_large ? 0 : list.size()};
  }

  [[nodiscard]] Lane random_lane(const Theorem& theorem) const {
    const std::size_t size =
        theorem.max_positions == 0 ? options_.size : std::min(options_.size, theorem.max_positions);
    std::vector<rc::Gen<Graph>> generators;
    for (std::size_t i = 0; i < family_names().size(); ++i) {
      const auto family = static_cast<Family>(i);
      if (options_.families.empty() || std::ranges::count(options_.families, family) > 0) {
        generators.push_back(games(family, size, theorem.acyclic));
      }
    }
    Dice name_hash(0);
    for (const char c : theorem.name) name_hash.mix(static_cast<unsigned char>(c));
    const auto game = [generators, seed = options_.seed, name = name_hash.next()](std::uint64_t i) {
      return generators[i % generators.size()](rc::Random({seed, name, i, 0})).value();
    };
    return {&theorem, game, options_.cases};
  }

  /// The lane with cases left that has been given the fewest.
  Lane* next_lane() {
    const std::chrono::duration<double, std::ratio<60>> spent =
        std::chrono::steady_clock::now() - start_;
    Lane* best = nullptr;
    for (Lane& lane : lanes_) {
      const bool late =
          options_.minutes && spent.count() >= *options_.minutes && lane.handed_out > 0;
      if (lane.stopped || late || lane.handed_out == lane.cases) continue;
      if (best == nullptr || lane.handed_out < best->handed_out) best = &lane;
    }
    return best;
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (Lane* lane = next_lane()) {
      const std::uint64_t first = lane->hand_out(run_length);
      const std::uint64_t count = lane->handed_out - first;
      lock.unlock();
      TheoremResult run = lane->run(first, count);
      lock.lock();
      lane->merge(first, std::move(run));
    }
  }

  const CampaignOptions& options_;
  std::map<bool, std::vector<Graph>> lists_;  // by whether the theorem is about acyclic games
  std::vector<Lane> lanes_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

std::string TheoremResult::status() const {
  return counterexample ? counterexample->kind
         : vacuous      ? "vacuous"
         : met == 0     ? "untested"
                        : "passed";
}

std::vector<TheoremResult> run_campaign(std::span<const Theorem> theorems,
                                        const CampaignOptions& options) {
  return Campaign(theorems, options).run();
}

std::vector<TheoremResult> lead_campaign(
    std::span<const Theorem> theorems, const CampaignOptions& options,
    const std::function<void(const NextJob&, const JobDone&)>& lead) {
  Campaign campaign(theorems, options);
  lead([&] { return campaign.next_job(); },
       [&](const std::string& job, const std::string& reply) { campaign.merge(job, reply); });
  return campaign.results();
}

std::function<std::string(const std::string&)> campaign_worker(std::span<const Theorem> theorems,
                                                               const CampaignOptions& options) {
  return [campaign = std::make_shared<const Campaign>(theorems, options)](const std::string& job) {
    return campaign->reply_to(job);
  };
}

}  // namespace nimcert::props
