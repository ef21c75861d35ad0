// A map file is refused with a message, or gives a map on which the solver and the checker agree.
#include <sstream>

#include "nimcert/checker/check.hpp"
#include "nimcert/props/theorem.hpp"
#include "nimcert/theory/maps.hpp"

namespace {

const std::string from_text = "a: b \"c d\"\nb: e\n\"c d\": e\ne:\n1: 1 e\n";
const std::string to_text = "x: y\ny: é\né:\n\"#\": \"#\" é\n";

nimcert::Game game_of(const std::string& text) {
  std::istringstream in(text);
  return nimcert::read_game(in, "game");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimcert;
  static const Game from = game_of(from_text);
  static const Game to = game_of(to_text);
  std::istringstream in(std::string(reinterpret_cast<const char*>(data), size));
  Map map;
  try {
    map = read_map(in, "input", from, to);
  } catch (const Error&) {
    return 0;
  }
  std::stringstream certificate;
  write_certificate(certificate, from, to, map);
  std::istringstream from_file(from_text);
  std::istringstream to_file(to_text);
  const checker::Source target{to_file, "to"};
  const auto verdict =
      checker::check({from_file, "from"}, {certificate, "certificate"}, {.target = &target});
  const bool has_defect = examine_map(from.graph, to.graph, map).defect.has_value();
  props::require(
      verdict.status() == (has_defect ? checker::Status::rejected : checker::Status::verified),
      "the solver and the checker differ on a map");
  return 0;
}
