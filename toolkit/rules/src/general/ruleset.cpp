// Any rules without a board, as the solvers see them.
#include <algorithm>

#include "general/evaluator.hpp"
#include "packing.hpp"
#include "rulesets.hpp"
#include "values/lists.hpp"

namespace nimcert::rules {
namespace {

class GeneralRules final : public detail::Ruleset {
 public:
  using Packed = detail::Packed;
  using Mark = detail::Mark;

  explicit GeneralRules(std::shared_ptr<const Syntax> syntax)
      : kept_(std::move(syntax)),
        syntax_(*kept_),
        width_(syntax_.all_coordinates_are_numbers() ? syntax_.coordinates.size() : 0),
        mover_(syntax_),
        tester_(syntax_),
        packer_(syntax_) {
    if (syntax_.where) where_ = tester_.compile(*syntax_.where);
    for (const Terminal& terminal : syntax_.terminals)
      terminals_.push_back(mover_.compile(terminal.condition));
    for (const Move& move : syntax_.moves) {
      std::vector<Expr> items;
      if (move.each) items.push_back(*move.each);
      for (const Part& part : move.parts)
        items.insert(items.end(), part.items.begin(), part.items.end());
      lines_.push_back(
          {mover_.compile(move.clauses, items, move.place),
           [this, &move](std::span<const Datum> values) { add_option(move, values); }});
    }
  }

  [[nodiscard]] std::size_t width() const override { return width_; }
  [[nodiscard]] bool has_sums() const override { return syntax_.sums; }
  [[nodiscard]] bool has_holes() const override { return where_.has_value(); }
  [[nodiscard]] std::uint64_t work() const override { return nodes_in_a_step * earlier_steps_; }
  [[nodiscard]] std::string name(Packed position) const override {
    return width_ == 0 ? spell_key(position) : detail::spell(position);
  }
  [[nodiscard]] bool less(Packed a, Packed b) const override {
    return width_ == 0 ? key_less(a, b) : Ruleset::less(a, b);
  }

  bool is_position(Packed words) override try {
    if (width_ != 0 && std::ranges::min(words) < 0) return false;
    if (!where_) return true;
    load(words, tester_);
    return where_holds();
  } catch (const Trouble& trouble) {
    syntax_.raise(trouble, name(words));
  }

  Mark options(Packed position, detail::OptionSink& sink) override try {
    sink_ = &sink;
    parts_ = 0;
    words_made_ = 0;
    load(position, mover_);
    for (const auto& [entry, receiver] : lines_) {
      if (sink_ != nullptr) mover_.run(entry, receiver);
    }
    const Mark found = mark();
    earlier_steps_ += mover_.arena().steps();
    return found;
  } catch (const Trouble& trouble) {
    earlier_steps_ += mover_.arena().steps();
    syntax_.raise(trouble, name(position));
  }

 private:
  static constexpr std::uint64_t nodes_in_a_step = 2;

  struct Line {
    Address entry;
    Evaluator::Receiver receiver;
  };

  void load(Packed position, Evaluator& evaluator) {
    evaluator.reset();
    packer_.unpack(position, evaluator.coordinates(), evaluator.arena());
  }

  void add_option(const Move& move, std::span<const Datum> values) {
    words_.clear();
    const bool is_a_move = move.each ? add_each(values[0]) : add_tuples(move, values);
    if (!is_a_move) return;
    parts_ += std::max<std::size_t>(move.each ? values[0].size() : move.parts.size(), 1);
    if (parts_ > max_parts) over_limit("there are more than 2^24 moves");
    words_made_ += words_.size();
    require_few_held(words_made_ / 2);
    if (sink_->option(words_)) return;
    sink_ = nullptr;
    mover_.halt();
  }

  bool add_tuples(const Move& move, std::span<const Datum> values) {
    for (const auto& [items, sorted] : move.parts) {
      if (!add_part(values.first(items.size()), sorted)) return false;
      values = values.subspan(items.size());
    }
    return true;
  }

  bool add_each(const Datum& parts) {
    if (!parts.is_collection())
      fault("'each' takes a list or a set of parts, but this is " + described(parts));
    return std::ranges::all_of(items_of(parts, mover_.arena()), [&](const Datum& part) {
      return add_part({&part, 1}, false);
    });
  }

  bool add_part(std::span<const Datum> items, bool sorted) {
    Arena& arena = mover_.arena();
    const std::span coordinates = packer_.coordinates(items, sorted, arena);
    arena.spend(coordinates.size());
    if (!packer_.append(coordinates, words_, arena)) return false;
    if (!where_) return true;
    tester_.reset();
    std::ranges::copy(coordinates, tester_.coordinates().begin());
    try {
      const bool holds = where_holds();
      arena.spend(tester_.arena().steps() + syntax_[*syntax_.where].size);
      return holds;
    } catch (Trouble& trouble) {
      trouble.cause += ", in testing " + spell(coordinates, 200);
      throw;
    }
  }

  bool where_holds() { return tester_.value(*where_, Sort::condition).number != 0; }

  Mark mark() {
    const Terminal* found = nullptr;
    for (std::size_t i = 0; i < terminals_.size(); ++i) {
      if (mover_.value(terminals_[i], Sort::condition).number == 0) continue;
      const Terminal& terminal = syntax_.terminals[i];
      if (found != nullptr && found->mark != terminal.mark) refuse_both_marks(terminal.place);
      found = &terminal;
    }
    if (found == nullptr) return Mark::none;
    if (parts_ > 0) refuse_mark(found->place);
    return static_cast<Mark>(found->mark);
  }

  std::shared_ptr<const Syntax> kept_;
  const Syntax& syntax_;
  std::size_t width_;
  Evaluator mover_;
  Evaluator tester_;  // for `where`, which has other coordinates than the moves
  Packer packer_;
  std::optional<Address> where_;
  std::vector<Address> terminals_;
  std::vector<Line> lines_;
  detail::OptionSink* sink_ = nullptr;  // during options(), while it wants more
  Tuple words_;                         // of one option
  std::uint64_t words_made_ = 0;
  std::uint64_t parts_ = 0;
  std::uint64_t earlier_steps_ = 0;
};

}  // namespace

std::unique_ptr<detail::Ruleset> general_ruleset(std::shared_ptr<const Syntax> syntax) {
  return std::make_unique<GeneralRules>(std::move(syntax));
}

}  // namespace nimcert::rules
