// The picture of a subject: chooses its kind, and asks the api for what it shows.
#pragma once

#include "nimcert/api/subject.hpp"
#include "nimcert/render/draw.hpp"

namespace nimcert::render {

enum class PictureKind : std::uint8_t { graph, lattice, values, outcomes, sequence };

/// For a box of rules, its values or its sequence; else the graph.
[[nodiscard]] PictureKind usual_picture(const api::Subject& subject, Play play);

struct Picture {
  PictureKind kind;
  PictureFormat format;
  std::string title;
  GraphView view;  ///< its play counts for every kind
};

/// Returns the bytes of a file.
[[nodiscard]] std::string draw(api::Subject subject, const Picture& picture, const Budget& budget);

}  // namespace nimcert::render
