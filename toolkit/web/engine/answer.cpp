#include "answer.hpp"

namespace nimcert::web {
namespace {

/// A report is worded for the command line.
std::string with_labels(std::string line) {
  for (const std::string name : {"limit", "upto"}) {
    const std::string flag = "a greater --" + name;
    if (const std::size_t at = line.find(flag); at != std::string::npos)
      line.replace(at, flag.size(), "a greater " + label_of({name}));
  }
  return line;
}

}  // namespace

Json overview_of(const Answer& answer) {
  Json summary = Json::array();
  for (const std::string& line : answer.summary) summary.push_back(with_labels(line));
  Json tables = Json::array();
  for (const char* name : {"grid", "rows", "products"}) {
    const auto found = answer.tables.find(name);
    if (found == answer.tables.end()) continue;
    const render::Report& table = found->second;
    tables.push_back({{"name", name}, {"rows", table.rows}, {"columns", table.columns.size()}});
  }
  return {{"summary", summary},
          {"isSettled", answer.is_settled},
          {"tables", tables},
          {"hasBFile", answer.tables.contains("bfile")},
          {"hasCertificate", answer.write_certificate != nullptr},
          {"nativeName", answer.native_name.value_or("")},
          {"pictures", answer.pictures}};
}

Json window_of(const Answer& answer, const Json& request) {
  const render::Report& table = answer.tables.at(request.at("table"));
  const std::size_t top = request.at("top");
  const std::size_t left = request.at("left");
  const std::size_t bottom = std::min(table.rows, top + request.at("height").get<std::size_t>());
  const std::size_t right =
      std::min(table.columns.size(), left + request.at("width").get<std::size_t>());
  std::vector<std::size_t> columns{0};
  for (std::size_t column = left; column < right; ++column) columns.push_back(column);

  Json titles = Json::array();
  for (const std::size_t column : columns) titles.push_back(table.columns[column].title);
  Json rows = Json::array();
  for (std::size_t row = top; row < bottom; ++row) {
    Json& cells = rows.emplace_back(Json::array());
    for (const std::size_t column : columns) cells.push_back(table.columns[column].cell(row).text);
  }
  return {{"titles", titles}, {"rows", rows}};
}

void write_file(std::ostream& out, const Answer& answer, const Json& request) {
  using render::Format;
  const std::string format = request.at("format");
  if (format == "certificate") {
    show_progress("making the certificate");
    answer.write_certificate(out);
  } else if (format == "bfile") {
    render::write(out, answer.tables.at("bfile"), Format::bfile);
  } else {
    const std::map<std::string, Format> formats{{"csv", Format::csv},
                                                {"latex", Format::latex},
                                                {"markdown", Format::markdown},
                                                {"json", Format::json}};
    render::write(out, answer.tables.at(request.at("table")), formats.at(format));
  }
}

}  // namespace nimcert::web
