// A game given by rules, as RULES.md defines it: which tuples are positions, and their moves.
//
// A tuple is passed around as its *code*, which is some numbers. Where all coordinates are numbers,
// it is those. Otherwise its first number says how many it has. No two tuples share a code.
#pragma once

#include <memory>

#include "../containers/datum_packer.hpp"
#include "game.hpp"

namespace nimcert::checker {

/// The limits at one position.
constexpr Number most_work = 1 << 28;
constexpr Number most_parts = 1 << 24;
constexpr std::size_t longest_position = 65535;  ///< In bytes of its spelling.

enum class Trouble : std::uint8_t { overflow, fault, limit };

/// Thrown when an evaluation goes wrong, that of a parameter included.
struct RuleError : Failure {
  Trouble trouble;
};

/// Receives the options of a position, in the order of the rules and with repeats.
class OptionSink {
 public:
  /// The codes of the parts of one option, end to end. The view lasts until the call returns.
  virtual void add_option(TupleView parts) = 0;

 protected:
  ~OptionSink() = default;
};

/// What a word or a tuple of values turns out to be. Only the first has a code.
enum class Fit : std::uint8_t {
  coded,
  outside,      ///< No position, for a reason other than `where`.
  wrong_sorts,  ///< Or the wrong number of coordinates, or a condition at some depth.
  misspelled
};

struct Parameter {
  std::string name;
  Datum value;
};

/// What only the report tells of a rule file. The strings are whole `c` lines.
struct RuleNotes {
  std::string warnings;   ///< For every verdict.
  std::string unchecked;  ///< The warnings that only an acceptance needs.
  std::string settings;   ///< Which parameters were replaced.
  std::string hashes;     ///< Of the files that replaced them.
  bool has_start = false;
  bool has_marks = false;
};

struct Vocabulary;

class Rules {
 public:
  struct Expansion {
    std::vector<std::vector<Tuple>> options;  ///< Each as its parts.
    Mark mark = Mark::none;
  };

  /// With the sorts of the coordinates.
  Rules(std::vector<Sort> its_sorts, std::shared_ptr<Store> its_store);
  virtual ~Rules() = default;

  /// 0 for a position. Otherwise no code that starts with the same so many numbers is a position.
  virtual std::size_t refuting_prefix(TupleView code) = 0;
  bool is_position(TupleView code) { return refuting_prefix(code) == 0; }
  /// Passes on the options of a position, then gives its mark.
  virtual Mark generate(TupleView position, OptionSink& sink) = 0;
  /// generate(), with the options in a list.
  Expansion expand(TupleView position);
  /// The code of the game's start, if it has one that is a position. Only the report asks.
  virtual std::optional<Tuple> own_start() { return std::nullopt; }

  /// The first two steps of the test of a tuple. Appends the code, if there is one.
  virtual Fit encode(std::span<const Datum> tuple, Tuple& codes);
  void decode(TupleView code, std::span<Datum> tuple) const;
  /// Replaces the code by that of a spelling, if there is one. A negative coordinate is misspelled.
  virtual Fit read_name(std::string_view word, Tuple& code);
  virtual std::string name(TupleView code) const;
  /// The first of some codes that lie end to end.
  TupleView first_code(TupleView codes) const {
    return codes.first(width != 0 ? width : narrow<std::size_t>(codes[0]));
  }

  /// These two differ only where sums are written out: the rules of the parts, and the position
  /// that has one part. Its code lasts until the next call.
  virtual Rules& of_parts() { return *this; }
  virtual TupleView alone(TupleView part) { return part; }

  std::shared_ptr<Store> store;
  std::shared_ptr<Vocabulary> vocabulary;  ///< The names that flags see; null while there are none.
  std::vector<Sort> sorts;
  std::size_t width;      ///< Of a code, if the coordinates are all numbers; otherwise 0.
  Number test_steps = 0;  ///< What the last refuting_prefix() has cost.
  bool sums = false;      ///< Is it a game with sums?
  std::vector<Parameter> parameters;  ///< In the file's order.
  RuleNotes notes;

 private:
  DatumPacker packer_;
  std::vector<Datum> read_;
};

}  // namespace nimcert::checker
