// Extracts the rows of a certificate from the table, each after the rows that it rests on. Where it
// has a choice, it takes what is wanted as a row already. A row that the table has forgotten is
// written again, which the format allows.
#pragma once

#include <iosfwd>

#include "search/witnesses.hpp"

namespace nimcert::search {

class Rows {
 public:
  /// Without `values`, each row says P.
  Rows(Game& game, Table& table, Couples& couples, std::ostream& out, bool values);
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  /// Takes its marks out of the table.
  ~Rows();

  /// Of these parts, but for one.
  void want(Sums& sums, const Sum& sum, const Part* but = nullptr);
  /// Writes all that is wanted, and returns the number of rows.
  std::uint64_t write();

 private:
  static constexpr std::size_t no_task = ~std::size_t{0};

  /// A part on the way to its row. One that is only `passed` is where a reply was made.
  struct Task {
    enum class Stage : std::uint8_t { waiting, proved, passed } stage;
    std::uint32_t value;
    std::uint64_t hash;
    std::size_t first_word;
    std::size_t first_letter;  ///< of its line, once it is proved
    std::size_t parent;
  };

  void push(Key key, std::uint64_t hash, Task::Stage stage, std::uint32_t value);
  [[nodiscard]] Key key_of(std::size_t task) const;
  void prove(std::size_t task);
  std::optional<Reply> refute(const Sum& option, std::uint32_t value);
  void mark(Key key, std::uint64_t hash, std::uint32_t value, std::uint8_t flags);
  [[noreturn]] void report_cycle();

  Game& game_;
  Table& table_;
  Couples& couples_;
  std::ostream& out_;
  bool values_;
  Witnesses of_the_row_;
  Witnesses of_an_option_;
  std::vector<Task> tasks_;
  std::vector<Word> keys_;  // of the tasks, end to end
  std::string lines_;       // of those that are proved
  std::size_t parent_ = no_task;
};

}  // namespace nimcert::search
