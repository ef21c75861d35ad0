// What play has shown: one large plot, its inner parts to fit to, and small windows further out.
#pragma once

#include "plot.hpp"

namespace nimcert::api {

class Evidence {
 public:
  Evidence(Subject subject, Play play, Budget budget);

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] Play play() const { return play_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const Plot& largest() const { return largest_; }
  /// From the smallest on.
  [[nodiscard]] const std::vector<Plot>& inner() const { return inner_; }
  /// Whether the largest plot is all that there is: a finite game, or a family that ends.
  [[nodiscard]] bool is_whole() const { return is_whole_; }

  /// An inner plot, and the windows beyond it that are there to be fitted.
  [[nodiscard]] patterns::Sample to_fit(const Plot& plot, Question question) const;
  /// Everything.
  [[nodiscard]] patterns::Sample to_test(Question question) const;

  /// Adds a window around the position, and for tests alone one twice as far out. False if none
  /// could be solved, or there is one already.
  bool look_around(const Tuple& position);

 private:
  struct Solved {
    Plot plot;
    std::uint64_t work;
  };

  [[nodiscard]] Solved solved(Scope scope, std::uint64_t further, std::uint64_t most_work,
                              std::optional<std::uint64_t> first_choices = {}) const;
  bool climb(const Scope& scope, std::uint64_t size, std::optional<std::uint64_t> first_choices);
  void solve_boxes();
  void solve_around_the_box(const Tuple& corner);
  void solve_family();
  void choose_inner_plots(std::size_t most_rows);
  [[nodiscard]] std::optional<Plot> window_at(const Tuple& position) const;

  Subject subject_;
  Play play_;
  Budget budget_;
  std::vector<std::string> names_;
  Plot largest_;
  std::uint64_t work_ = 0;  // on the largest
  bool is_whole_ = false;
  std::vector<Plot> inner_;
  std::vector<Tuple> centres_;
  std::vector<Plot> windows_;
  std::vector<Plot> outposts_;
};

}  // namespace nimcert::api
