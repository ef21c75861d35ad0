// The options of one position, kept so that the moves of another can be generated meanwhile.
#pragma once

#include "rules.hpp"

namespace nimcert::checker {

class OptionList final : private OptionSink {
 public:
  /// Replaces the options.
  void generate(Rules& rules, TupleView position) {
    options_.clear();
    has_empty_sum_ = false;
    mark_ = rules.generate(position, *this);
  }

  std::size_t size() const { return options_.size(); }
  bool empty() const { return size() == 0; }
  /// The codes of its parts, end to end.
  TupleView operator[](std::size_t i) const { return options_[i]; }
  Mark mark() const { return mark_; }

 private:
  void add_option(TupleView parts) override {
    if (parts.empty()) {
      if (has_empty_sum_) return;  // no limit bounds its repeats, so it is listed once
      has_empty_sum_ = true;
    }
    for (const Integer number : parts) options_.push_back(number);
    options_.close();
  }

  Lists<Integer> options_;
  bool has_empty_sum_ = false;
  Mark mark_ = Mark::none;
};

}  // namespace nimcert::checker
