// Reads a partition in the notation of to_string(Partition).
//
// A name may itself hold brackets that do not match, so the names of the game are tried first, and
// only then are brackets counted.
#include "nimcert/api/congruence.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::api {
namespace {

class PartitionReader {
 public:
  PartitionReader(const WholeGame& whole, std::string_view text, const Budget& budget)
      : finder_(whole, budget),
        has_rules_(whole.rules() != nullptr),
        rest_(text),
        budget_(budget) {}

  std::vector<std::vector<Position>> classes() {
    std::vector<std::vector<Position>> all(1);
    for (;;) {
      all.back().push_back(position());
      budget_.spend(64);
      rest_ = trimmed(rest_);
      if (rest_.empty()) return all;
      if (!ends_a_position(0)) refuse("expected ',' or '|' before " + text::shown(rest_));
      if (rest_[0] == '|') all.emplace_back();
      rest_.remove_prefix(1);
    }
  }

  static std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
  }

 private:
  static constexpr std::string_view separators = ",|";

  [[noreturn]] static void refuse(const std::string& cause) {
    throw InputError("in the partition, " + cause,
                     {"write its classes as in '0,2|3,4', or as in '(1,2),(2,1)' where names have "
                      "commas; 'diagonal' joins nothing"});
  }

  [[nodiscard]] bool ends_a_position(std::size_t at) const {
    const std::string_view after = trimmed(rest_.substr(at));
    return after.empty() || separators.find(after[0]) != std::string_view::npos;
  }

  Position position() {
    rest_ = trimmed(rest_);
    if (ends_a_position(0)) refuse("a position is missing");
    if (rest_[0] == '"') return found(quoted());
    if (const auto u = name_in_brackets()) return *u;
    if (const auto u = bare_name()) return *u;
    std::string_view item = balanced();
    if (!has_rules_ && item.starts_with('(') && item.ends_with(')'))
      item = item.substr(1, item.size() - 2);
    return found(std::string(item));
  }

  [[nodiscard]] Position found(const std::string& item) const try {
    return finder_.named(item);
  } catch (const InputError& error) {
    // An error of the rule language ends with a mark below its place, so nothing can follow it.
    if (error.cause().find('\n') != std::string::npos) {
      throw InputError("in the partition, where a position with commas stands in brackets: " +
                       error.cause());
    }
    refuse(error.cause());
  }

  std::string quoted() {
    std::string name;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == '"') {
        rest_.remove_prefix(at + 1);
        return name;
      }
      if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
      name += rest_[at];
    }
    refuse("a quotation mark is not closed");
  }

  std::optional<Position> name_in_brackets() {
    if (rest_[0] != '(') return std::nullopt;
    const std::string_view reach = rest_.substr(0, finder_.longest_name() + 2);
    for (std::size_t end = reach.find(')', reach.find_first_of(separators));
         end != std::string_view::npos; end = reach.find(')', end + 1)) {
      const auto u = finder_.with_name(reach.substr(1, end - 1));
      budget_.spend(end);
      if (!u || !ends_a_position(end + 1)) continue;
      rest_.remove_prefix(end + 1);
      return u;
    }
    return std::nullopt;
  }

  std::optional<Position> bare_name() {
    const std::string_view name = trimmed(rest_.substr(0, rest_.find_first_of(separators)));
    const auto u = finder_.with_name(name);
    if (u) rest_.remove_prefix(name.size());
    return u;
  }

  /// Up to the first separator that is in no brackets.
  std::string_view balanced() {
    std::size_t end = 0;
    for (int depth = 0; end < rest_.size(); ++end) {
      const char c = rest_[end];
      if (depth <= 0 && separators.find(c) != std::string_view::npos) break;
      if (c == '(' || c == '[' || c == '{') ++depth;
      if (c == ')' || c == ']' || c == '}') --depth;
    }
    const std::string_view item = trimmed(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return item;
  }

  Finder finder_;
  bool has_rules_;
  std::string_view rest_;
  const Budget& budget_;
};

}  // namespace

Partition partition_named(const WholeGame& whole, const std::string& text, const Budget& budget) {
  if (PartitionReader::trimmed(text) == "diagonal") return Partition(whole.graph().size());
  return partition_of(whole, PartitionReader(whole, text, budget).classes());
}

Partition partition_of(const WholeGame& whole, const std::vector<std::vector<Position>>& classes) {
  Map labels = Partition(whole.graph().size()).classes();
  std::vector<const std::vector<Position>*> class_of(labels.size());
  for (const std::vector<Position>& members : classes) {
    for (const Position u : members) {
      const std::vector<Position>* earlier = std::exchange(class_of.at(index_of(u)), &members);
      if (earlier != nullptr && earlier != &members) {
        throw InputError("in the partition, " + text::shown(whole.game().names[u]) +
                         " is in two classes");
      }
      labels[u] = members.front();
    }
  }
  return Partition(labels);
}

}  // namespace nimcert::api
