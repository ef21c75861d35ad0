// The answer to a question of the view Explore. It stays in the engine, and the page asks for the
// parts that it shows.
#pragma once

#include <map>

#include "nimcert/render/report.hpp"
#include "request.hpp"

namespace nimcert::web {

struct Answer {
  /// What the tables and the certificate refer to.
  std::shared_ptr<void> owner{};
  std::vector<std::string> summary{};
  bool is_settled = false;
  /// By their names: "grid", "rows", "products", and "bfile", which is only a file.
  std::map<std::string, render::Report> tables{};
  /// Empty if there is none.
  std::function<void(std::ostream&)> write_certificate{};
  /// What the checker calls the game of that certificate, if it is not to read the text.
  std::optional<std::string> native_name{};
  Json pictures = Json::array();
};

Answer answer_of(const Json& game, const Json& question);

Json overview_of(const Answer& answer);
/// Some rows and columns of a table, and its first column.
Json window_of(const Answer& answer, const Json& request);
void write_file(std::ostream& out, const Answer& answer, const Json& request);

}  // namespace nimcert::web
