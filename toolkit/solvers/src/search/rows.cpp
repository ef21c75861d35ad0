#include "search/rows.hpp"

#include <numeric>
#include <ostream>

#include "nimcert/support/text.hpp"

namespace nimcert::search {

Rows::Rows(Game& game, Table& table, Couples& couples, std::ostream& out, bool values)
    : game_(game),
      table_(table),
      couples_(couples),
      out_(out),
      values_(values),
      of_the_row_(game, table, couples),
      of_an_option_(game, table, couples) {}

Rows::~Rows() { table_.keep_flags(Facts::valued); }

void Rows::push(Key key, std::uint64_t hash, Task::Stage stage, std::uint32_t value) {
  tasks_.push_back({stage, value, hash, keys_.size(), 0, parent_});
  keys_.insert(keys_.end(), key.begin(), key.end());
}

Key Rows::key_of(std::size_t task) const {
  const std::size_t end = task + 1 < tasks_.size() ? tasks_[task + 1].first_word : keys_.size();
  return Key(keys_).first(end).subspan(tasks_[task].first_word);
}

void Rows::mark(Key key, std::uint64_t hash, std::uint32_t value, std::uint8_t flags) {
  Facts facts = table_.find(key, hash);
  facts.number = value;
  facts.flags = flags;
  facts.set(Facts::valued);
  facts.set(Facts::wanted);
  table_.store(key, hash, facts);
}

void Rows::want(Sums& sums, const Sum& sum, const Part* but) {
  for (const Part& part : sums.parts(sum)) {
    const Key key = sums.key(part);
    const Facts known = table_.find(key, part.hash);
    if (&part == but || known.is(Facts::written)) continue;
    const std::uint32_t value = couples_.value_of(key, part.hash);
    push(key, part.hash, Task::Stage::waiting, value);
    if (known.is(Facts::open)) report_cycle();
    mark(key, part.hash, value, 0);
  }
}

std::uint64_t Rows::write() {
  std::uint64_t rows = 0;
  std::string buffer;
  while (!tasks_.empty()) {
    const std::size_t top = tasks_.size() - 1;
    const Task task = tasks_[top];
    if (task.stage == Task::Stage::proved) {
      text::drain(out_, buffer.append(lines_, task.first_letter));
      lines_.resize(task.first_letter);
      mark(key_of(top), task.hash, task.value, Facts::written);
      ++rows;
    } else if (task.stage == Task::Stage::waiting &&
               !table_.find(key_of(top), task.hash).is(Facts::written)) {
      prove(top);
      continue;
    }
    keys_.resize(task.first_word);
    tasks_.pop_back();
  }
  text::drain(out_, buffer, true);
  return rows;
}

/// Makes the row's line, and puts the rows that it needs on top of it.
void Rows::prove(std::size_t task) {
  const std::vector<Word> row(key_of(task).begin(), key_of(task).end());
  const std::uint32_t value = tasks_[task].value;
  tasks_[task].stage = Task::Stage::proved;
  tasks_[task].first_letter = lines_.size();
  parent_ = task;
  mark(row, tasks_[task].hash, value, Facts::open);
  lines_ += game_.name(row) + ' ' + (values_ ? std::to_string(value) : "P");

  of_the_row_.list(row);
  Sums& options = of_the_row_.options();
  std::vector<bool> has_rows(options.size());
  for (const Sum* lower : of_the_row_.with_each_total(value)) {
    want(options, *lower);
    has_rows[static_cast<std::size_t>(lower - &options[0])] = true;
  }
  std::vector<std::size_t> order(options.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return options[i].move; });
  for (const std::size_t i : order) {
    const std::optional<Reply> reply = has_rows[i] ? std::nullopt : refute(options[i], value);
    game_.explain(row, options[i].move, reply, lines_);
  }
  lines_ += '\n';
}

/// Wants the rows which show that the option does not have the value.
std::optional<Reply> Rows::refute(const Sum& option, std::uint32_t value) {
  Sums& options = of_the_row_.options();
  const auto [open, rest] = of_the_row_.reduce(options, option);
  const Sum* reply = nullptr;
  if (open != nullptr) {
    const Key part = options.key(*open);
    const Facts known = table_.find(part, open->hash);
    const std::uint32_t total = value ^ rest;
    const bool is_too_low = known.is(Facts::valued) && known.number < total;
    reply = of_an_option_.known(part, total);
    if (reply == nullptr && !is_too_low) reply = of_an_option_.searched(total);
  }
  want(options, option, reply != nullptr ? open : nullptr);
  if (reply == nullptr) return std::nullopt;

  const std::size_t row = parent_;
  push(options.key(*open), open->hash, Task::Stage::passed, 0);
  parent_ = tasks_.size() - 1;
  want(of_an_option_.options(), *reply);
  parent_ = row;
  return Reply{options.key(*open), reply->move};
}

/// The last task is one of its own ancestors.
void Rows::report_cycle() {
  const std::size_t again = tasks_.size() - 1;
  std::vector<std::string> positions;
  for (std::size_t task = tasks_[again].parent; task != no_task; task = tasks_[task].parent) {
    positions.push_back(game_.name(key_of(task)));
    if (std::ranges::equal(key_of(task), key_of(again))) break;
  }
  std::ranges::reverse(positions);
  throw Cycle(std::move(positions));
}

}  // namespace nimcert::search
