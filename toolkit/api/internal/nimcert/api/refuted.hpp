// What was given as a congruence, or as an option-preserving map, and is none.
#pragma once

#include "nimcert/api/whole_game.hpp"
#include "nimcert/theory/congruences.hpp"

namespace nimcert::api {

/// Its cause gives the witness in words.
class Refuted : public InputError {
 public:
  using Defect = std::variant<CongruenceDefect, MapProperties::Defect>;

  Refuted(const std::string& cause, std::size_t argument, Defect defect)
      : InputError(cause), argument_(argument), defect_(defect) {}

  /// Which of the question's partitions or maps it is, from 0.
  [[nodiscard]] std::size_t argument() const { return argument_; }
  [[nodiscard]] const Defect& defect() const { return defect_; }

 private:
  std::size_t argument_;
  Defect defect_;
};

/// These throw Refuted for the first that fails.
void require_congruences(const Game& game, std::span<const Partition> partitions,
                         const Budget& budget);
void require_option_preserving(const Game& from, const Game& to, std::span<const Map> maps,
                               const Budget& budget);

[[nodiscard]] std::string defect_words(const Game& from, const Game& to, const Map& map,
                                       const MapProperties::Defect& defect);

}  // namespace nimcert::api
