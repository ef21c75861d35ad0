// The kind `map`: an option-preserving map into the target. Expected linear time: `option-missing`
// comes first, and where it holds, an image has no more options than its position.
#include "claim.hpp"
#include "name_table.hpp"

namespace nimcert::checker {
namespace {

class Map : public Claim {
 public:
  void set_target(const Game& target) override {
    target_ = &target;
    for (const Position x : target.positions()) number(target.name(x));
  }

  Row read_row(Text& text, bool /*of_rules*/) override {
    image_.push_back(number(text.name()));
    return {Says::nothing, false};
  }

  void check(const Game& game) const override {
    for (const Position u : game.positions()) condition_image(u);
    Stamps stamps(target_->size(), no_position);
    for (const Position u : game.positions()) condition_option_missing(game, u, stamps);
    stamps.assign(stamps.size(), no_position);
    for (const Position u : game.positions()) condition_option_extra(game, u, stamps);
  }

  void check_rules(RuleGame& /*game*/) override {
    throw Violation{"target", no_position, "both games must be game files"};
  }

  std::string remarks(const Game& game) const override {
    std::vector<bool> hit(target_->size());
    for (const Position x : image_) hit[x] = true;
    const auto images = std::ranges::count(hit, true);
    const bool keeps_marks = std::ranges::all_of(game.positions(), [&](Position u) {
      return (game.marks[u] == Mark::N) == (target_->marks[image_[u]] == Mark::N);
    });
    return comment(images == game.size() ? "the map is injective" : "the map is not injective") +
           comment(images == target_->size() ? "the map is surjective"
                                             : "the map is not surjective") +
           comment(keeps_marks ? "the map keeps the marks N, and so mixed play"
                               : "the map does not keep the marks N");
  }

 private:
  using Stamps = std::vector<Position>;  // by position of the target: the last u that stamped it

  // A position of the target has its own number, and any other name a greater one.
  Position number(std::string_view name) { return names_.find(names_.key_of(name), name).id; }
  std::string cited(Position x) const { return cite(names_.name(x)); }

  void condition_image(Position u) const {
    if (image_[u] >= target_->size())
      throw Violation{"image", u, cited(image_[u]) + " is not a position of the target"};
  }

  void condition_option_missing(const Game& game, Position u, Stamps& stamps) const {
    for (const Position v : game.options(u)) stamps[image_[v]] = u;
    for (const Position x : target_->options(image_[u]))
      if (stamps[x] != u)
        throw Violation{"option-missing", u,
                        "none of its options maps to " + cited(x) + ", an option of its image"};
  }

  void condition_option_extra(const Game& game, Position u, Stamps& stamps) const {
    for (const Position x : target_->options(image_[u])) stamps[x] = u;
    for (const Position v : game.options(u))
      if (stamps[image_[v]] != u)
        throw Violation{"option-extra", u,
                        "its option " + cite(game.name(v)) + " maps to " + cited(image_[v]) +
                            ", which is not an option of its image"};
  }

  const Game* target_ = nullptr;
  NameTable names_;
  std::vector<Position> image_;
};

}  // namespace

std::unique_ptr<Claim> map_claim() { return std::make_unique<Map>(); }

}  // namespace nimcert::checker
