// A set in braces, or its number, is refused with a message, or is the set that a plain recursive
// reader finds; and it survives being written and read.
#include <optional>
#include <set>

#include "nimcert/props/theorem.hpp"
#include "nimcert/theory/sets.hpp"

namespace {

using namespace nimcert;

bool take(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

/// Equal sets, and only they, get the same text.
std::optional<std::string> take_set(std::string_view& text) {
  if (!take(text, '{')) return std::nullopt;
  std::set<std::string> members;
  while (!take(text, '}')) {
    if (!members.empty() && !take(text, ',')) return std::nullopt;
    const std::optional<std::string> member = take_set(text);
    if (!member) return std::nullopt;
    members.insert(*member);
  }
  std::string form = "(";
  for (const std::string& member : members) form += member;
  return form + ')';
}

std::optional<std::string> plainly_read(std::string text) {
  std::erase(text, ' ');
  std::string_view rest = text;
  const std::optional<std::string> form = take_set(rest);
  return rest.empty() ? form : std::nullopt;
}

Position last(const Graph& graph) { return position_at(graph.size() - 1); }

void read_as_a_set(const std::string& text) try {
  const Graph graph = game_of_set(text);
  const std::string written = braces(graph, last(graph));
  props::require(plainly_read(text) && plainly_read(written) == plainly_read(text), "another set");
  const Graph again = game_of_number(ackermann_number(graph, last(graph), 1000));
  props::require(braces(again, last(again)) == written, "its number is that of another set");
} catch (const InputError&) {
  props::require(!plainly_read(text), "a set is refused");
} catch (const LimitError&) {
  props::require(plainly_read(text).has_value(), "a limit for what is no set");
}

void read_as_a_number(const std::string& text) try {
  const Graph graph = game_of_number(text);
  const std::size_t zeros = std::min(text.find_first_not_of('0'), text.size() - 1);
  props::require(ackermann_number(graph, last(graph)) == text.substr(zeros), "another number");
} catch (const InputError&) {
  props::require(text.empty() || text.find_first_not_of("0123456789") != std::string::npos,
                 "a number is refused");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  read_as_a_set(text);
  read_as_a_number(text);
  return 0;
}
