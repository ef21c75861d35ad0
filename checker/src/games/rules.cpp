// Lists the options of a position. No check does that; it serves to compare readers of rules.
#include "rules.hpp"

namespace nimcert::checker {
namespace {

struct Listing final : OptionSink {
  explicit Listing(std::size_t its_coordinates) : coordinates(its_coordinates) {}

  void add_option(TupleView parts) override {
    std::vector<Tuple> option(parts.size() / coordinates);
    for (Tuple& part : option) {
      part.assign(parts.data(), parts.data() + coordinates);
      parts = parts.subspan(coordinates);
    }
    options.push_back(std::move(option));
  }

  std::size_t coordinates;
  std::vector<std::vector<Tuple>> options;
};

}  // namespace

Rules::Expansion Rules::expand(TupleView position) {
  Listing listing(coordinates);
  const Mark mark = generate(position, listing);
  return {std::move(listing.options), mark};
}

}  // namespace nimcert::checker
