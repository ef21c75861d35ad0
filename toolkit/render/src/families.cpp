#include "nimcert/render/families.hpp"

#include <algorithm>
#include <map>

#include "nimcert/render/grid.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

/// The values that one variable takes: ascending if they are numbers, else as they first come.
struct Labels {
  Labels(api::Variables& variables, std::size_t variable, std::size_t rows) {
    bool are_numbers = true;
    for (std::size_t row = 0; row < rows; ++row) {
      const std::string_view value = variables.value(row, variable);
      if (places.emplace(value, 0).second) texts.emplace_back(value);
      are_numbers = are_numbers && variables.number(row, variable);
    }
    if (are_numbers)
      std::ranges::sort(texts, {}, [](const std::string& text) { return std::stoll(text); });
    for (std::size_t place = 0; place < texts.size(); ++place) places[texts[place]] = place;
  }

  std::vector<std::string> texts;
  std::map<std::string, std::size_t, std::less<>> places;
};

}  // namespace

std::vector<std::string> default_columns(api::Table& table) {
  std::vector<std::string> columns = default_columns(table.play());
  if (table.variables() != nullptr && table.variables()->are_the_coordinates())
    std::erase(columns, "position");
  return columns;
}

Report table_report(api::Table& table, const std::vector<std::string>& columns) {
  api::Variables* const variables = table.variables();
  if (variables == nullptr) return solution_report(table.solution(), columns);
  const std::vector<std::string>& names = variables->names();
  const std::vector<std::string> answers = column_names();
  std::vector<std::string> titles = columns;
  std::vector<std::string> of_answers = columns;
  auto next_title = titles.begin();
  for (const std::string& name : names) {
    const auto times = std::ranges::count(columns, name);
    if (times > 0 && std::ranges::count(answers, name) > 0)
      throw InputError("the variable '" + name + "' has the name of a column; choose another");
    if (times > 1) throw InputError("the column '" + name + "' is asked for twice");
    if (times == 0) next_title = titles.insert(next_title, name) + 1;
    std::erase(of_answers, name);
  }
  Report report = solution_report(table.solution(), of_answers);
  for (std::size_t place = 0; place < titles.size(); ++place) {
    const auto i =
        static_cast<std::size_t>(std::ranges::find(names, titles[place]) - names.begin());
    if (i == names.size()) continue;
    const auto cell = [variables, i](std::size_t row) {
      return cell_of_value(variables->value(row, i));
    };
    report.columns.insert(report.columns.begin() + static_cast<std::ptrdiff_t>(place),
                          {names[i], cell});
  }
  return report;
}

Report grid_report(api::Table& table, const std::string& column) {
  api::Variables* const variables = table.variables();
  if (variables == nullptr) return grid_report(table.solution(), column);
  const std::vector<std::string> names = axes_of(table, 2).names;
  Labels down(*variables, 0, table.rows());
  Labels across(*variables, 1, table.rows());
  std::vector<Grid::Place> places;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    places.emplace_back(down.places.find(variables->value(row, 0))->second,
                        across.places.find(variables->value(row, 1))->second);
  }
  Report report =
      laid_out_as(Grid(places, max_grid_side), solution_report(table.solution(), {column}),
                  std::move(down.texts), across.texts);
  report.summary.push_back(names[0] + " goes down, and " + names[1] + " across");
  return report;
}

}  // namespace nimcert::render
