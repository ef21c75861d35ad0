// What explore.hpp is built on. Nothing here is for direct use, and it may change.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimcert/games/solution.hpp"

namespace nimcert::detail {

using Id = std::uint32_t;

/// The options of one position, perhaps with repeats.
struct Options {
  std::vector<Id> parts;
  std::vector<std::uint32_t> ends;  ///< with sums: where in `parts` each option ends
  char mark = 0;                    ///< 'N', 'P' or none
};

/// A game that may be infinite, whose positions get numbers as they turn up.
class Space {
 public:
  virtual ~Space() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
  /// So far, in expand().
  [[nodiscard]] virtual std::uint64_t work() const { return 0; }
  [[nodiscard]] virtual bool has_sums() const = 0;
  /// May be called from several threads at once.
  [[nodiscard]] virtual std::string name(Id u) const = 0;
  /// The order of rows.
  [[nodiscard]] virtual bool less(Id u, Id v) const { return u < v; }
  /// False if a number overflows or a limit is passed, which is an error instead if the position
  /// was `asked` for.
  virtual bool expand(Id u, bool asked, Options& options) = 0;
};

struct Request {
  std::shared_ptr<Space> space;
  std::vector<Id> roots;  ///< without repeats
  std::optional<std::vector<Id>>
      rows{};  ///< some of the roots, in order; none for all that is reached
  std::optional<std::uint64_t> limit{};
  bool box = false;
  /// The lines that tie a certificate to the rules; none if it must be for the explicit game.
  std::optional<std::vector<std::string>> preamble{};
  std::uint64_t max_stored_arcs = std::uint64_t{1} << 29;
};

/// A Solution that knows which position of the space each row is.
struct Explored {
  std::unique_ptr<Solution> solution;
  const std::vector<Id>* rows = nullptr;  ///< owned by the solution
};

Explored explore(Request request, Play play);
Game explicit_game(const Request& request);

}  // namespace nimcert::detail
