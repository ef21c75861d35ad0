#include "plot.hpp"

#include <cairo/cairo-pdf.h>
#include <cairo/cairo-svg.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <numbers>
#include <sstream>

#include "nimcert/support/memory.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "plots.hpp"

namespace nimcert::render {
namespace {

constexpr double left_margin = 72, top_margin = 44, right_margin = 200, bottom_margin = 54;
constexpr double least_height = 260;  // for the legend

/// Fontconfig and FreeType would leave out the letters that they have no memory for.
constexpr double room_for_letters = 8 << 20;

/// No exception may pass through Cairo.
cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) try {
  static_cast<std::string*>(bytes)->append(data, data + size);
  return CAIRO_STATUS_SUCCESS;
} catch (const std::bad_alloc&) {
  return CAIRO_STATUS_NO_MEMORY;
}

cairo_surface_t* new_surface(PictureFormat format, double width, double height,
                             std::string& bytes) {
  require_format_of_a_plot(format);
  if (format == PictureFormat::svg)
    return cairo_svg_surface_create_for_stream(append, &bytes, width, height);
  if (format == PictureFormat::pdf)
    return cairo_pdf_surface_create_for_stream(append, &bytes, width, height);
  cairo_surface_t* surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, static_cast<int>(width * Plot::pixels_per_point),
      static_cast<int>(height * Plot::pixels_per_point));
  cairo_surface_set_device_scale(surface, Plot::pixels_per_point, Plot::pixels_per_point);
  return surface;
}

std::string whole_number(std::int64_t origin, double further) {
  const auto sum = static_cast<std::uint64_t>(origin) + static_cast<std::uint64_t>(further);
  const bool is_negative = origin < 0 && static_cast<std::int64_t>(sum) < 0;
  return is_negative ? "−" + text::grouped(0 - sum) : text::grouped(sum);
}

/// Multiples of 1, 2 or 5 times a power of ten, at least `gap` points apart.
std::vector<std::pair<double, std::string>> ticks(const Axis& axis, double gap) {
  const double least = std::max((axis.to - axis.from) * gap / axis.length, axis.whole ? 1.0 : 0.0);
  const double unit = std::pow(10.0, std::floor(std::log10(least)));
  const double step = unit * (least <= unit       ? 1
                              : least <= 2 * unit ? 2
                              : least <= 5 * unit ? 5
                                                  : 10);
  std::vector<std::pair<double, std::string>> result;
  // Without an origin this is 0; with one, it is where the first multiple of the step lies.
  const auto shift = static_cast<double>(axis.whole ? -(axis.origin % std::llround(step)) : 0);
  for (auto i = std::llround(std::ceil((std::max(axis.from, 0.0) - shift) / step));
       shift + static_cast<double>(i) * step <= axis.to * (1 + 1e-9); ++i) {
    const double at = shift + static_cast<double>(i) * step;
    result.emplace_back(
        at, axis.whole ? whole_number(axis.origin, at) : (std::ostringstream() << at).str());
  }
  return result;
}

}  // namespace

void require_format_of_a_plot(PictureFormat format) {
  if (format == PictureFormat::dot) throw InputError("DOT is for graphs; use .svg, .png or .pdf");
}

PictureFormat picture_format(const std::string& path) {
  static const std::map<std::string, PictureFormat> formats{{".svg", PictureFormat::svg},
                                                            {".png", PictureFormat::png},
                                                            {".pdf", PictureFormat::pdf},
                                                            {".dot", PictureFormat::dot},
                                                            {".gv", PictureFormat::dot}};
  const auto found =
      formats.find(text::lower_case(std::filesystem::path(path).extension().string()));
  if (found == formats.end())
    throw InputError("name a file for the picture that ends in .svg, .png, .pdf or .dot");
  return found->second;
}

Raster::Raster(std::size_t width, std::size_t height)
    : width_(width), height_(height), pixels_(width * height, white) {}

void Raster::set(std::size_t x, std::size_t y, Colour colour) {
  if (x < width_ && y < height_) pixels_[(height_ - 1 - y) * width_ + x] = colour;
}

Plot::Plot(const std::string& title, Axis x, Axis y, PictureFormat format)
    : x_(std::move(x)),
      y_(std::move(y)),
      format_(format),
      surface_(new_surface(format, left_margin + x_.length + right_margin,
                           top_margin + std::max(y_.length, least_height) + bottom_margin, bytes_),
               cairo_surface_destroy),
      cairo_(cairo_create(surface_.get()), cairo_destroy),
      legend_y_(top_margin + 8) {
  detail::require_memory(room_for_letters, "the letters of a picture");
  use(white);
  cairo_paint(cairo_.get());
  cairo_select_font_face(cairo_.get(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                         CAIRO_FONT_WEIGHT_NORMAL);
  text(left_margin, top_margin / 2, text::printable(title), Align::left, black, 15);
}

double Plot::x(double value) const {
  return left_margin + (value - x_.from) / (x_.to - x_.from) * x_.length;
}

double Plot::y(double value) const {
  return top_margin + (y_.to - value) / (y_.to - y_.from) * y_.length;
}

void Plot::use(Colour colour) {
  cairo_set_source_rgb(cairo_.get(), (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                       (colour & 255) / 255.0);
}

void Plot::box(double left, double top, double width, double height, Colour colour) {
  use(colour);
  cairo_rectangle(cairo_.get(), left, top, width, height);
  cairo_fill(cairo_.get());
}

void Plot::dot(double at_x, double at_y, double radius, Colour colour) {
  use(colour);
  cairo_arc(cairo_.get(), at_x, at_y, radius, 0, 2 * std::numbers::pi);
  cairo_fill(cairo_.get());
}

void Plot::line(const std::vector<std::pair<double, double>>& points, Colour colour, double width,
                const std::vector<double>& dashes) {
  use(colour);
  cairo_set_line_width(cairo_.get(), width);
  cairo_set_dash(cairo_.get(), dashes.data(), static_cast<int>(dashes.size()), 0);
  for (const auto& [at_x, at_y] : points) cairo_line_to(cairo_.get(), at_x, at_y);
  cairo_stroke(cairo_.get());
}

void Plot::text(double at_x, double at_y, const std::string& words, Align align, Colour colour,
                double size, bool upright) {
  cairo_t* cairo = cairo_.get();
  cairo_save(cairo);
  use(colour);
  cairo_set_font_size(cairo, size);
  cairo_translate(cairo, at_x, at_y);
  if (upright) cairo_rotate(cairo, -std::numbers::pi / 2);
  cairo_text_extents_t extents{};
  cairo_text_extents(cairo, words.c_str(), &extents);
  cairo_move_to(cairo, -extents.x_advance * static_cast<int>(align) / 2, 0.36 * size);
  cairo_show_text(cairo, words.c_str());
  cairo_new_path(cairo);
  cairo_restore(cairo);
}

void Plot::fill(Raster& raster) {
  cairo_t* cairo = cairo_.get();
  const auto width = static_cast<int>(raster.width_);
  const auto height = static_cast<int>(raster.height_);
  const decltype(surface_) image(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(raster.pixels_.data()),
                                          CAIRO_FORMAT_RGB24, width, height, 4 * width),
      cairo_surface_destroy);
  cairo_save(cairo);
  cairo_translate(cairo, left_margin, top_margin);
  cairo_scale(cairo, x_.length / width, y_.length / height);
  cairo_set_source_surface(cairo, image.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
  cairo_paint(cairo);
  cairo_restore(cairo);
  cairo_surface_finish(image.get());  // so that the page keeps a copy of its own
}

void Plot::legend(const std::string& words, const std::function<void(double, double)>& sample) {
  const double left = left_margin + x_.length + 18;
  sample(left + 13, legend_y_);
  text(left + 34, legend_y_, words, Align::left);
  legend_y_ += 22;
}

void Plot::legend(const std::string& words, Colour colour) {
  legend(words, [&](double at_x, double at_y) {
    box(at_x - 8, at_y - 8, 16, 16, grey);
    box(at_x - 7.5, at_y - 7.5, 15, 15, colour);
  });
}

void Plot::legend(const std::string& words, double greatest,
                  const std::function<Colour(double)>& scale) {
  constexpr int length = 180;
  const double left = left_margin + x_.length + 23;
  text(left, legend_y_, words, Align::left);
  const double bottom = legend_y_ + 16 + length;
  for (int i = 0; i < length; ++i)
    box(left, bottom - i - 1.5, 16, 1.5, scale(greatest * i / (length - 1)));
  for (const auto& [at, label] : ticks({"", 0, greatest, length}, 22))
    text(left + 24, bottom - at / greatest * length, label, Align::left, black, 11);
  legend_y_ = bottom + 24;
}

std::string Plot::finish() {
  const double right = left_margin + x_.length;
  const double bottom = top_margin + y_.length;
  line({{left_margin, top_margin},
        {left_margin, bottom},
        {right, bottom},
        {right, top_margin},
        {left_margin, top_margin}},
       black, 0.8);
  const double longest = std::abs(static_cast<double>(x_.origin)) + x_.to;
  const double gap = longest < 1000 ? 36 : std::max(76.0, 11 * std::log10(longest));
  for (const auto& [at, label] : ticks(x_, gap)) {
    line({{x(at), bottom}, {x(at), bottom + 4}}, black, 0.8);
    text(x(at), bottom + 15, label, Align::centre, black, 11);
  }
  for (const auto& [at, label] : ticks(y_, 36)) {
    line({{left_margin - 4, y(at)}, {left_margin, y(at)}}, black, 0.8);
    text(left_margin - 8, y(at), label, Align::right, black, 11);
  }
  text((left_margin + right) / 2, bottom + 37, x_.title, Align::centre);
  text(16, (top_margin + bottom) / 2, y_.title, Align::centre, black, 12, true);
  cairo_status_t status = cairo_status(cairo_.get());
  if (status == CAIRO_STATUS_SUCCESS && format_ == PictureFormat::png)
    status = cairo_surface_write_to_png_stream(surface_.get(), append, &bytes_);
  cairo_surface_finish(surface_.get());
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface_.get());
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("Cairo: ") + cairo_status_to_string(status));
  return std::move(bytes_);
}

}  // namespace nimcert::render
