// A game of two coordinates, one cell a position.
#include <array>
#include <cmath>
#include <map>

#include "plot.hpp"
#include "plots.hpp"

namespace nimcert::render {
namespace {

constexpr std::size_t max_shapes = 10'000;

struct Look {
  Colour colour;
  std::string label;
};

/// From dark blue to yellow, ever lighter, and clear of black, pale grey and white.
Colour shade(double fraction) {
  constexpr std::array<Colour, 5> stops{0x3b3f8c, 0x2a708e, 0x21988b, 0x52bd68, 0xc9d82a};
  const double place = fraction * (stops.size() - 1);
  const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  Colour colour = 0;
  for (const int shift : {16, 8, 0}) {
    const double channel = std::lerp(static_cast<double>(stops.at(low) >> shift & 255),
                                     static_cast<double>(stops.at(low + 1) >> shift & 255),
                                     place - static_cast<double>(low));
    colour |= static_cast<Colour>(channel) << shift;
  }
  return colour;
}

/// Cells are square unless one side is much the shorter, and in a PNG no smaller than a pixel.
Plot plot_of(const Grid& grid, const Axes& axes, const std::string& heading, PictureFormat format) {
  const auto longer = static_cast<double>(std::max(grid.width(), grid.height()));
  const double cell = longer <= 250 ? std::min(48.0, std::floor(1120 / longer) / 2)
                                    : std::ceil(1000 / longer) / Plot::pixels_per_point;
  const auto axis = [&](std::size_t which, std::size_t cells) {
    const auto size = static_cast<double>(cells);
    return Axis{axes.names[which],   -0.5, size - 0.5, std::max(size * cell, 140.0), true,
                grid.origin()[which]};
  };
  return {heading, axis(0, grid.width()), axis(1, grid.height()), format};
}

template <class Visit>
void for_each_cell(const Grid& grid, Visit visit) {
  for (std::size_t x = 0; x < grid.width(); ++x) {
    for (std::size_t y = 0; y < grid.height(); ++y) {
      if (const auto row = grid.row(x, y)) visit(x, y, *row);
    }
  }
}

void paint(Plot& plot, const Grid& grid, const std::function<Look(std::size_t)>& look) {
  if (grid.width() * grid.height() > max_shapes) {
    Raster raster(grid.width(), grid.height());
    for_each_cell(grid, [&](std::size_t x, std::size_t y, std::size_t row) {
      raster.set(x, y, look(row).colour);
    });
    return plot.fill(raster);
  }
  const double width = plot.x(1) - plot.x(0);
  const double height = plot.y(0) - plot.y(1);
  for_each_cell(grid, [&](std::size_t x, std::size_t y, std::size_t row) {
    const auto [colour, label] = look(row);
    const double at_x = plot.x(static_cast<double>(x));
    const double at_y = plot.y(static_cast<double>(y));
    plot.box(at_x - width / 2, at_y - height / 2, width, height, colour);
    const double size = std::min(
        {13.0, height * 0.6, width * 1.3 / std::max(2.4, static_cast<double>(label.size()))});
    if (std::min(width, height) >= 16)
      plot.text(at_x, at_y, label, Plot::Align::centre, (colour >> 8 & 255) < 0x98 ? white : black,
                size);
  });
}

const char* blank_cells(const Axes& axes) { return axes.start_at_0 ? "no position" : "no row"; }

Axes unnamed_axes(const Solution& solution) {
  return axes_of(solution, {"first coordinate", "second coordinate"});
}

}  // namespace

std::string values_heading(const std::string& game) { return game + ": values"; }

std::string outcomes_heading(const std::string& game, Play play) {
  constexpr std::array plays{"normal", "misère", "mixed"};
  return game + ": outcomes in " + plays.at(static_cast<std::size_t>(play)) + " play";
}

std::string draw_values(Solution& solution, const std::string& title, PictureFormat format) {
  return plot_values(solution, unnamed_axes(solution), values_heading(title), format);
}

std::string draw_outcomes(Solution& solution, const std::string& title, PictureFormat format) {
  return plot_outcomes(solution, unnamed_axes(solution), outcomes_heading(title, solution.play()),
                       format);
}

std::string plot_values(Solution& solution, const Axes& axes, const std::string& heading,
                        PictureFormat format) {
  const Grid grid(axes, solution.rows(), max_side);
  Nimber greatest = 1;
  std::map<std::string, Colour> others;
  for (std::size_t row = 0; row < solution.rows(); ++row) {
    const auto value = solution.value(row).exact();
    if (!value) others["? unknown"] = pale;
    if (value && !value->finite()) others["∞ infinite"] = black;
    if (value) greatest = std::max(greatest, value->finite().value_or(0));
  }
  const auto scale = [&](double value) { return shade(value / greatest); };
  Plot plot = plot_of(grid, axes, heading, format);
  paint(plot, grid, [&](std::size_t row) -> Look {
    const auto value = solution.value(row).exact();
    if (!value) return {pale, "?"};
    const auto number = value->finite();
    return number ? Look{scale(*number), std::to_string(*number)} : Look{black, "∞"};
  });
  plot.legend("value", greatest, scale);
  if (solution.rows() < grid.width() * grid.height()) others[blank_cells(axes)] = white;
  for (const auto& [words, colour] : others) plot.legend(words, colour);
  return plot.finish();
}

std::string plot_outcomes(Solution& solution, const Axes& axes, const std::string& heading,
                          PictureFormat format) {
  const Grid grid(axes, solution.rows(), max_side);
  const std::map<char, std::pair<Colour, std::string>> looks{{'P', {black, "P: the mover loses"}},
                                                             {'N', {cream, "N: the mover wins"}},
                                                             {'D', {sky, "D: a draw"}},
                                                             {'?', {grey, "? unknown"}}};
  const auto letter = [&](std::size_t row) {
    const auto outcome = solution.outcome(row).exact();
    return outcome ? static_cast<char>(*outcome) : '?';
  };
  Plot plot = plot_of(grid, axes, heading, format);
  std::map<char, std::size_t> counts;
  paint(plot, grid, [&](std::size_t row) {
    ++counts[letter(row)];
    return Look{looks.at(letter(row)).first, std::string(1, letter(row))};
  });
  // A few P-positions among very many cells would be lost as single pixels.
  if (plot.x(1) - plot.x(0) < 2 && counts['P'] <= max_shapes &&
      counts['P'] * 100 < solution.rows()) {
    for_each_cell(grid, [&](std::size_t x, std::size_t y, std::size_t row) {
      if (letter(row) == 'P')
        plot.dot(plot.x(static_cast<double>(x)), plot.y(static_cast<double>(y)), 0.9, black);
    });
  }
  for (const char shown : {'P', 'N', 'D', '?'}) {
    if (counts[shown] > 0) plot.legend(looks.at(shown).second, looks.at(shown).first);
  }
  if (solution.rows() < grid.width() * grid.height()) plot.legend(blank_cells(axes), white);
  return plot.finish();
}

}  // namespace nimcert::render
