// The kind `map` of SPECIFICATION.md: an option-preserving map into the target. Its condition
// `target` binds every kind, and is in demands.cpp. Expected linear time: `option-missing` comes
// first, and where it holds, an image has no more options than its position.
#include "../containers/index_set.hpp"
#include "../containers/name_table.hpp"
#include "factories.hpp"

namespace nimcert::checker {
namespace {

struct Map {
  // A position of the target has its own number, and any other name a greater one.
  NameTable names;
  std::vector<Position> image;  // by position

  std::string cite_image(Position u) const { return cite(names.name(image[u])); }
};

// Every image is a position of the target.
void condition_image(const Game& game, const Game& target, const Map& map) {
  for (const Position u : game.positions())
    if (map.image[u] >= target.size())
      throw Violation{"image", u, map.cite_image(u) + " is not a position of the target"};
}

// Every option of the image of u is the image of an option of u.
void condition_option_missing(const Game& game, const Game& target, const Map& map) {
  IndexSet images_of_options(target.size());
  for (const Position u : game.positions()) {
    images_of_options.clear();
    for (const Position v : game.options(u)) images_of_options.insert(map.image[v]);
    for (const Position x : target.options(map.image[u]))
      if (!images_of_options.contains(x))
        throw Violation{
            "option-missing", u,
            "none of its options maps to " + cite(target.name(x)) + ", an option of its image"};
  }
}

// The image of every option of u is an option of the image of u.
void condition_option_extra(const Game& game, const Game& target, const Map& map) {
  IndexSet options_of_image(target.size());
  for (const Position u : game.positions()) {
    options_of_image.clear();
    for (const Position x : target.options(map.image[u])) options_of_image.insert(x);
    for (const Position v : game.options(u))
      if (!options_of_image.contains(map.image[v]))
        throw Violation{"option-extra", u,
                        "its option " + cite(game.name(v)) + " maps to " + map.cite_image(v) +
                            ", which is not an option of its image"};
  }
}

std::string describe(const Game& game, const Game& target, const Map& map) {
  std::vector<bool> is_image(target.size());
  Position images = 0;
  bool keeps_marks = true;
  for (const Position u : game.positions()) {
    const Position x = map.image[u];
    if (!is_image[x]) ++images;
    is_image[x] = true;
    if ((game.marks[u] == Mark::N) != (target.marks[x] == Mark::N)) keeps_marks = false;
  }
  const bool injective = images == game.size();
  const bool surjective = images == target.size();
  const std::string of_marks =
      keeps_marks ? "" : warning("the marks N are ignored: this verdict is not about mixed play");
  return of_marks + comment(injective ? "the map is injective" : "the map is not injective") +
         comment(surjective ? "the map is surjective" : "the map is not surjective") +
         comment(keeps_marks ? "the map keeps the marks N, and so mixed play"
                             : "the map does not keep the marks N");
}

class MapClaim : public Claim {
 public:
  void set_target(const Game& target) override {
    target_ = &target;
    for (const Position x : target.positions()) map_.names.number(target.name(x));
  }

  void read_row(Text& text) override { map_.image.push_back(map_.names.number(text.name())); }

  // By `target`, there is one.
  void check(const Game& game) override {
    condition_image(game, *target_, map_);
    condition_option_missing(game, *target_, map_);
    condition_option_extra(game, *target_, map_);
    remarks_ = describe(game, *target_, map_);
  }

  std::string remarks() const override { return remarks_; }

 private:
  const Game* target_ = nullptr;
  Map map_;
  std::string remarks_;
};

}  // namespace

std::unique_ptr<Claim> map_claim() { return std::make_unique<MapClaim>(); }

}  // namespace nimcert::checker
