// The space of a ruleset that numbers its own positions, and so needs no table.
#include <algorithm>
#include <numeric>

#include "nimcert/solvers/space.hpp"

namespace nimcert::detail {
namespace {

class NumberedSpace final : public Space, private OptionSink {
 public:
  NumberedSpace(std::shared_ptr<Ruleset> ruleset, std::size_t starts, const Budget& budget)
      : Space(std::move(ruleset), budget), size_(starts) {}

  [[nodiscard]] std::size_t size() const override { return size_; }
  [[nodiscard]] std::string name(Id u) const override {
    const std::int64_t word = u;
    return ruleset().name({&word, 1});
  }

 private:
  void gather(Id u, Options& options) override {
    const std::int64_t word = u;
    options_ = &options;
    options.mark = ruleset().options({&word, 1}, *this);
  }

  bool option(Packed parts) override {
    for (const std::int64_t part : parts) {
      options_->parts.push_back(static_cast<Id>(part));
      size_ = std::max(size_, static_cast<std::size_t>(part) + 1);
    }
    if (has_sums()) options_->ends.push_back(static_cast<std::uint32_t>(options_->parts.size()));
    return true;
  }

  std::size_t size_;
  Options* options_ = nullptr;  // during gather()
};

}  // namespace

Request numbered_request(std::shared_ptr<Ruleset> ruleset, std::size_t starts,
                         const Budget& budget) {
  std::vector<Id> roots(starts);
  std::iota(roots.begin(), roots.end(), 0);
  return {std::make_shared<NumberedSpace>(std::move(ruleset), starts, budget), std::move(roots)};
}

}  // namespace nimcert::detail
