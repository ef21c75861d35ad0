#include "search/whole_sums.hpp"

#include "nimcert/certs/writer.hpp"
#include "nimcert/solvers/sums.hpp"

namespace nimcert::search {
namespace {

/// After the word of its length, a position has its parts end to end, in the order of rows.
class WholeSums final : public detail::Ruleset, private detail::OptionSink {
 public:
  using Packed = detail::Packed;
  using Mark = detail::Mark;

  explicit WholeSums(std::shared_ptr<Ruleset> of_parts) : of_parts_(std::move(of_parts)) {}

  [[nodiscard]] std::size_t width() const override { return 0; }
  [[nodiscard]] bool has_sums() const override { return false; }

  [[nodiscard]] std::string name(Packed position) const override {
    std::vector<std::string> names;
    for (const Packed part : parts_in(position.subspan(1))) names.push_back(of_parts_->name(part));
    std::string all = detail::name_of_sum(names);
    if (all.size() > certs::max_name_bytes)
      throw LimitError("a sum is spelled with more than 65,535 characters");
    return all;
  }

  Mark options(Packed position, OptionSink& sink) override {
    const std::vector<Packed> parts = parts_in(position.subspan(1));
    sink_ = &sink;
    is_terminal_ = true;
    Mark mark = Mark::none;
    for (std::size_t i = 0; i < parts.size() && sink_ != nullptr; ++i) {
      if (i > 0 && std::ranges::equal(parts[i], parts[i - 1])) continue;
      others_ = parts;
      others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(i));
      if (of_parts_->options(parts[i], *this) == Mark::n) mark = Mark::n;
    }
    return is_terminal_ ? mark : Mark::none;
  }

 private:
  static constexpr std::size_t most_words = 0xffff;

  [[nodiscard]] std::vector<Packed> parts_in(Packed words) const {
    std::vector<Packed> parts;
    const std::size_t width = of_parts_->width();
    for (; !words.empty(); words = words.subspan(parts.back().size()))
      parts.push_back(words.first(width != 0 ? width : detail::length_from(words[0])));
    return parts;
  }

  bool option(Packed replacement) override {
    is_terminal_ = false;
    std::vector<Packed> parts = parts_in(replacement);
    parts.insert(parts.end(), others_.begin(), others_.end());
    std::ranges::sort(parts, [&](Packed a, Packed b) { return of_parts_->less(a, b); });
    option_.assign(1, 0);
    for (const Packed part : parts) option_.insert(option_.end(), part.begin(), part.end());
    if (option_.size() > most_words) throw LimitError("a sum that is written out grows too long");
    option_[0] = std::ssize(option_);
    if (!sink_->option(option_)) sink_ = nullptr;
    return sink_ != nullptr;
  }

  std::shared_ptr<Ruleset> of_parts_;

  // During options().
  OptionSink* sink_ = nullptr;  // while it wants more
  std::vector<Packed> others_;
  Tuple option_;
  bool is_terminal_ = true;
};

}  // namespace

std::shared_ptr<detail::Ruleset> whole_sums(std::shared_ptr<detail::Ruleset> of_parts) {
  return std::make_shared<WholeSums>(std::move(of_parts));
}

Tuple sum_of_one(const Tuple& part) {
  Tuple sum{1 + std::ssize(part)};
  sum.insert(sum.end(), part.begin(), part.end());
  return sum;
}

}  // namespace nimcert::search
