// Graphviz's parser, whose state is global.
#pragma once

#include <graphviz/cgraph.h>

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// While one lives, this thread alone uses Graphviz, and its complaints are collected.
class Graphviz {
 public:
  using Graph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

  Graphviz();
  Graphviz(const Graphviz&) = delete;
  Graphviz& operator=(const Graphviz&) = delete;
  ~Graphviz();

  /// The graphs of a text, as far as it is well formed. They must not outlive this object.
  [[nodiscard]] std::vector<Graph> parse(std::string_view text, const Budget& budget);
  /// Errors and warnings so far.
  [[nodiscard]] const std::string& complaints() const { return complaints_; }

 private:
  std::lock_guard<std::mutex> lock_;
  std::string complaints_;
  agusererrf former_handler_;
};

}  // namespace nimcert::detail
