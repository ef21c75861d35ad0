#include "search/couples.hpp"

namespace nimcert::search {
namespace {

constexpr std::size_t options_between_ticks = 256;
constexpr std::uint64_t least_stack = 1 << 18;
/// The places in the stack have 32 bits.
constexpr std::uint64_t largest_stack = std::uint64_t{1} << 33;

bool is_among(std::uint32_t value, std::uint32_t bits) { return (bits & bit_for(value)) != 0; }

}  // namespace

Couples::Couples(Game& game, Table& table, std::uint64_t memory, std::function<void()> tick)
    : game_(game),
      table_(table),
      memory_(memory),
      granted_(std::max(memory / 16, least_stack)),
      tick_(std::move(tick)),
      may_have_cycles_(game.may_have_cycles()),
      lag_(game.options_in_a_fetch()) {}

std::uint64_t Couples::bytes() const { return sums_.bytes() + frames_.capacity() * sizeof(Frame); }

void Couples::spend(std::size_t options) {
  options_since_tick_ += options;
  if (options_since_tick_ < options_between_ticks) return;
  options_since_tick_ = 0;
  tick_();
}

Facts Couples::ask(Key part, std::uint32_t n) try {
  sums_.lower_to({});
  sums_.add_part(part, 0);
  sums_.end_sum({});
  return descend({sums_.parts(sums_[0])[0], n});
} catch (...) {
  for (; !frames_.empty(); frames_.pop_back()) remember(frames_.back(), {frames_.back().seen});
  throw;
}

Facts Couples::descend(Question question) {
  std::optional<Facts> answer = look_up(question);
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (answer) hear(frame, *answer);
    std::optional<Question> next = next_question(frame);
    answer = next ? look_up(*next) : close();
  }
  return *answer;
}

/// Without an answer in the table, it opens the part.
std::optional<Facts> Couples::look_up(Question& question) {
  if (question.n >= small_values) question.n = any_value;
  const Facts known = table_.find(sums_.key(question.part), question.part.hash);
  if (known.is(Facts::valued) || known.excludes(question.n)) return known;
  if (known.is(Facts::open)) report_cycle(question.part);
  open(question, known);
  return std::nullopt;
}

/// A stack needs thrice its size to double. Beyond its own share, it takes that from the table.
void Couples::make_room() {
  const std::uint64_t stack = bytes();
  if (stack <= granted_) return;
  granted_ = stack;
  if (stack > largest_stack || 3 * stack > memory_ ||
      !table_.fit_into(std::min(share_of_the_table(memory_), memory_ - 3 * stack)))
    refuse_long_line();
}

void Couples::open(const Question& question, Facts known) {
  make_room();
  const bool has_n = question.n != any_value;
  frames_.push_back({.part = question.part,
                     .n = question.n,
                     .seen = known.number,
                     .sought = has_n ? question.n : 0,
                     .is_at_first = has_n && question.n != 0,
                     .earlier_cost = known.cost,
                     .option = sums_.size(),
                     .below = sums_.height(),
                     .earlier_nodes = nodes_++});
  Frame& frame = frames_.back();
  if (may_have_cycles_) remember(frame, {frame.seen, Facts::open});
  looked_up_ = sums_.size();
  game_.options(sums_.key(question.part), sums_, *this);
  while (looked_up_ < sums_.size()) look_up_next_option();
  if (is_among(frame.n, frame.seen)) return;
  std::ranges::sort(sums_.above(frame.below.sums), [](const Sum& a, const Sum& b) {
    return a.weight != b.weight ? a.weight < b.weight : a.first_part < b.first_part;
  });
}

bool Couples::wants_more() {
  for (const Part& part : sums_.parts(sums_[sums_.size() - 1])) table_.expect(part);
  spend(1);
  return sums_.size() - looked_up_ <= lag_ || look_up_next_option();
}

/// Returns whether the question is still open.
bool Couples::look_up_next_option() {
  Frame& frame = frames_.back();
  Sum& option = sums_[looked_up_++];
  drop_valued_parts(option);
  frame.seen |= option.parts == 0 ? bit_for(option.valued) : 0;
  return !is_among(frame.n, frame.seen);
}

/// What is left has the largest part first, and weighs the sum of the squares of the sizes. A part
/// that has been searched before weighs a little less, since the table knows some of what follows.
void Couples::drop_valued_parts(Sum& option) {
  const std::span<Part> parts = sums_.parts(option);
  std::uint32_t left = 0;
  for (const Part part : parts) {
    const Facts known = table_.find(sums_.key(part), part.hash);
    if (known.is(Facts::valued)) {
      option.valued ^= known.number;
      continue;
    }
    if (known.is(Facts::open)) report_cycle(part);
    option.excluded = left == 0 ? known.number : 0;
    option.weight += std::uint64_t{part.size} * part.size;
    parts[left++] = part;
  }
  option.parts = left;
  if (option.excluded != 0)
    option.weight = 16 * option.weight / static_cast<unsigned>(16 + std::popcount(option.excluded));
  if (left > 1) std::ranges::sort(parts.first(left), std::greater(), &Part::size);
}

/// None once the frame's own question is answered.
std::optional<Couples::Question> Couples::next_question(Frame& frame) {
  while (!is_among(frame.n, frame.seen)) {
    if (!is_among(frame.sought, frame.seen)) {
      if (const std::optional<Question> question = seek(frame)) return question;
      if (!frame.is_at_first) break;
    }
    frame.sought = frame.is_at_first ? 0 : frame.sought + 1;
    frame.is_at_first = false;
    frame.option = frame.below.sums;
  }
  return std::nullopt;
}

/// None if no option has the value sought. Past the small values, all options are valued.
std::optional<Couples::Question> Couples::seek(Frame& frame) {
  for (; frame.option < sums_.size(); ++frame.option) {
    const Sum& option = sums_[frame.option];
    if (option.parts == 0) continue;
    const Part& smallest = sums_.parts(option).back();
    if (option.parts > 1 || frame.sought >= small_values) return Question{smallest, any_value};
    const std::uint32_t n = frame.sought ^ option.valued;
    if (!is_among(n, option.excluded)) return Question{smallest, n};
  }
  return std::nullopt;
}

void Couples::hear(Frame& frame, Facts answer) {
  Sum& option = sums_[frame.option];
  if (!answer.is(Facts::valued)) {
    option.excluded |= answer.number;
    return;
  }
  option.valued ^= answer.number;
  if (--option.parts == 0) frame.seen |= bit_for(option.valued);
}

Facts Couples::close() {
  const Frame& frame = frames_.back();
  Facts facts{frame.seen};
  if (!is_among(frame.n, frame.seen))
    facts = {frame.sought < small_values ? frame.sought : least_missing_value(frame),
             Facts::valued};
  remember(frame, facts);
  sums_.lower_to(frame.below);
  frames_.pop_back();
  return facts;
}

std::uint32_t Couples::least_missing_value(const Frame& frame) {
  const std::span<Sum> options = sums_.above(frame.below.sums);
  std::vector<bool> occurs(options.size() + 1);
  for (const Sum& option : options) {
    if (option.valued < occurs.size()) occurs[option.valued] = true;
  }
  return static_cast<std::uint32_t>(std::find(occurs.begin(), occurs.end(), false) -
                                    occurs.begin());
}

void Couples::remember(const Frame& frame, Facts facts) {
  const auto cost = static_cast<std::uint8_t>(std::bit_width(nodes_ - frame.earlier_nodes));
  facts.cost = std::max(cost, frame.earlier_cost);
  table_.store(sums_.key(frame.part), frame.part.hash, facts);
}

void Couples::remember_open_parts() {
  for (const Frame& frame : frames_)
    remember(frame, {frame.seen, may_have_cycles_ ? std::uint8_t{Facts::open} : std::uint8_t{0}});
}

void Couples::report_cycle(const Part& again) {
  std::vector<std::string> positions;
  for (const Frame& frame : frames_) {
    if (!positions.empty() || std::ranges::equal(sums_.key(frame.part), sums_.key(again)))
      positions.push_back(game_.name(sums_.key(frame.part)));
  }
  throw Cycle(std::move(positions));
}

}  // namespace nimcert::search
