#include "nimcert/render/report.hpp"

#include <algorithm>
#include <memory>
#include <sstream>
#include <utility>

#include "latex_letters.hpp"
#include "markup.hpp"
#include "nimcert/certs/writer.hpp"
#include "nimcert/support/text.hpp"

namespace nimcert::render {
namespace {

/// Spelled as in a game file, and never to be taken for "-" or "?".
std::string table_text(const Cell& cell) {
  if (cell.type != Cell::Type::name)
    return cell.type == Cell::Type::names ? text::printable(cell.text) : cell.text;
  if (cell.text == "-" || cell.text == "?") return '"' + cell.text + '"';
  return text::printable(certs::spell(cell.text));
}

std::string tsv_text(const Cell& cell) {
  if (cell.type == Cell::Type::name && (cell.text == "-" || cell.text == "?"))
    return cell.text == "-" ? "\\x2d" : "\\x3f";
  return cell.type >= Cell::Type::name ? text::printable(cell.text) : cell.text;
}

/// A spreadsheet would run a name such as =1+1; a leading apostrophe keeps it text.
std::string csv_text(const Cell& cell) {
  std::string field = tsv_text(cell);
  if (cell.type >= Cell::Type::name && field.find_first_of("=+-@") == 0 &&
      field.find_first_not_of("0123456789", 1) != std::string::npos) {
    field.insert(0, 1, '\'');
  }
  if (field.find_first_of(",\"") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::size_t width_of(const std::string& text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

/// The title line, then the rows. `put` appends the text of column i.
template <class Put>
void write_lines(std::ostream& out, const Report& report, Put put, bool titles = true) {
  std::string buffer;
  for (std::size_t line = titles ? 0 : 1; line <= report.rows && !report.columns.empty(); ++line) {
    for (std::size_t i = 0; i < report.columns.size(); ++i) {
      const Column& column = report.columns[i];
      put(buffer, i, line == 0 ? Cell{Cell::Type::text, column.title} : column.cell(line - 1));
    }
    text::drain(out, buffer += '\n');
  }
  text::drain(out, buffer, true);
}

void write_table(std::ostream& out, const Report& report) {
  constexpr std::size_t widest = 40;  // one long cell must not stretch every line
  constexpr std::size_t samples = 2000;
  std::vector<std::size_t> widths;
  for (const Column& column : report.columns) {
    std::size_t width = column.title.size();
    const std::size_t stride = report.rows / samples + 1;
    for (std::size_t back = 0; back < report.rows; back += stride) {
      width = std::max(width, width_of(table_text(column.cell(report.rows - 1 - back))));
    }
    widths.push_back(std::min(width, widest));
  }
  for (const std::string& line : report.summary) out << line << '\n';
  if (!report.summary.empty() && !report.columns.empty()) out << '\n';
  write_lines(out, report, [&](std::string& buffer, std::size_t i, const Cell& cell) {
    const std::string text = table_text(cell);
    buffer += text;
    if (i + 1 < widths.size())
      buffer.append(widths[i] - std::min(widths[i], width_of(text)) + 2, ' ');
  });
}

std::string_view definitions_for(const Report& report) {
  std::string_view needed;
  std::ostringstream empty_lines;
  write_lines(empty_lines, report, [&](std::string&, std::size_t, const Cell& cell) {
    if (needed.empty()) needed = latex_definitions(latex_text(cell, table_text(cell)));
  });
  return needed;
}

void write_markup(std::ostream& out, const Report& report, bool latex) {
  const std::size_t columns = report.columns.size();
  if (columns == 0) return;
  std::string rule = latex ? "\n\\hline" : "\n|";
  for (std::size_t i = 0; !latex && i < columns; ++i) rule += "---|";
  if (latex)
    out << definitions_for(report) << "\\begin{tabular}{" << std::string(columns, 'l') << "}\n";
  write_lines(out, report, [&](std::string& buffer, std::size_t i, const Cell& cell) {
    buffer += latex ? (i == 0 ? "" : " & ") : (i == 0 ? "| " : " | ");
    buffer += latex ? latex_text(cell, table_text(cell)) : markdown_text(table_text(cell));
    if (i + 1 == columns) (buffer += latex ? " \\\\" : " |") += std::exchange(rule, {});
  });
  std::string end = latex ? "\\end{tabular}\n" : "";
  text::drain(out, end, true);
}

void write_json(std::ostream& out, const Report& report) {
  Json::Members head{{"status", report.status}};
  head.insert(head.end(), report.fields.begin(), report.fields.end());
  std::string buffer = Json::object(head).text();
  if (!report.columns.empty()) {
    buffer.back() = ',';
    buffer += " \"rows\": [";
    for (std::size_t row = 0; row < report.rows; ++row) {
      buffer += row == 0 ? "\n  {" : ",\n  {";
      for (const Column& column : report.columns) {
        const Cell cell = column.cell(row);
        if (&column != report.columns.data()) buffer += ", ";
        (buffer += Json(column.title).text()) += ": ";
        buffer += cell.type == Cell::Type::absent   ? "null"
                  : cell.type == Cell::Type::number ? cell.text
                                                    : Json(cell.text).text();
      }
      text::drain(out, buffer += '}');
    }
    buffer += "\n]}";
  }
  text::drain(out, buffer += '\n', true);
}

}  // namespace

void set_table(Report& report, const std::vector<std::string>& titles,
               std::vector<std::vector<Cell>> rows) {
  report.rows = rows.size();
  report.columns.clear();
  const auto cells = std::make_shared<const std::vector<std::vector<Cell>>>(std::move(rows));
  for (std::size_t i = 0; i < titles.size(); ++i) {
    report.columns.push_back(
        {titles[i], [cells, i](std::size_t row) { return (*cells)[row].at(i); }});
  }
}

void set_table(Report& report, const std::vector<std::string>& titles,
               const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::vector<Cell>> cells(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::string& text : rows[row]) cells[row].push_back({Cell::Type::text, text});
  }
  set_table(report, titles, std::move(cells));
}

void write(std::ostream& out, const Report& report, Format format) {
  if (format == Format::table) return write_table(out, report);
  if (format == Format::json) return write_json(out, report);
  if (format == Format::latex || format == Format::markdown)
    return write_markup(out, report, format == Format::latex);
  const bool csv = format == Format::csv;
  write_lines(
      out, report,
      [&](std::string& buffer, std::size_t i, const Cell& cell) {
        if (i > 0) buffer += csv ? ',' : format == Format::tsv ? '\t' : ' ';
        buffer += csv ? csv_text(cell) : tsv_text(cell);
      },
      format != Format::bfile);
}

}  // namespace nimcert::render
