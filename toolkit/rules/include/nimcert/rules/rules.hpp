// Games from rule files. certs/RULES.md defines the language.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "nimcert/games/tuple.hpp"
#include "nimcert/kernel/solve.hpp"

namespace nimcert {

namespace rules {
struct Syntax;
}

class Rules {
 public:
  /// `source` is what messages call the text. Each setting is like "S=2,5,7". Throws InputError,
  /// with line, column and cause, and LimitError.
  explicit Rules(std::string text, std::string source = "rules",
                 const std::vector<std::string>& settings = {});

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::size_t coordinates() const;
  [[nodiscard]] bool has_start() const;
  /// Mixed if the rules mark terminals, else normal.
  [[nodiscard]] Play default_play() const;
  /// For nimcert's own use: the type is not public.
  [[nodiscard]] const rules::Syntax& syntax() const { return *syntax_; }

 private:
  std::shared_ptr<const rules::Syntax> syntax_;
};

}  // namespace nimcert
