// The key of a part under a group of symmetries: of its images, the one with the least signature.
//
// A signature is the exclusive or of a random number for each cell. So the signatures of all the
// images can be found side by side, and only the chosen image has to be made.
#pragma once

#include "search/board/images.hpp"
#include "search/board/move_table.hpp"

namespace nimcert::search {

template <std::size_t N>
class GroupForms {
 public:
  using Set = Bits<N>;

  explicit GroupForms(const std::vector<CellMap>& group)
      : cells_(group[0].size()), lanes_((group.size() + side_by_side - 1) / side_by_side * side_by_side) {
    for (const CellMap& symmetry : group) {
      std::vector<std::array<std::size_t, 1>> targets;
      targets.reserve(cells_);
      for (const Cell image : symmetry) targets.push_back({image});
      images_.emplace_back(std::move(targets));
    }
    signatures_.resize(lanes_);
    table_.resize((cells_ + bits_at_once - 1) / bits_at_once * patterns * lanes_);
    for (std::size_t row = 0; row * lanes_ < table_.size(); ++row) {
      for (std::size_t lane = 0; lane < group.size(); ++lane)
        table_[row * lanes_ + lane] = signature_in_row(row, group[lane]);
    }
    // The lanes beyond the group get the greatest signature, and never come first.
    for (std::size_t row = 0; row < patterns && !table_.empty(); ++row)
      std::fill_n(table_.begin() + static_cast<std::ptrdiff_t>(row * lanes_ + group.size()), lanes_ - group.size(), greatest);
  }

  /// Of a set that is not empty.
  [[nodiscard]] Form<N> of(const Set& part) {
    if (images_.size() == 1) return {part, 0};
    const Signature least = sign(part);
    std::uint16_t ties = 0;
    std::uint16_t sum_of_lanes = 0;
    for (std::uint16_t lane = 0; lane < static_cast<std::uint16_t>(lanes_); ++lane) {
      const bool is_least = signatures_[lane] == least;
      ties = static_cast<std::uint16_t>(ties + (is_least ? 1 : 0));
      sum_of_lanes = static_cast<std::uint16_t>(sum_of_lanes + (is_least ? lane : 0));
    }
    if (ties == 1) return form(part, sum_of_lanes);
    std::optional<Form<N>> best;
    for (std::uint32_t lane = 0; lane < images_.size(); ++lane) {
      if (signatures_[lane] != least) continue;
      const Form<N> tied = form(part, lane);
      if (!best || tied.key < best->key) best = tied;
    }
    return *best;
  }

 private:
  using Signature = std::int16_t;
  static constexpr Signature greatest = 0x7fff;
  static constexpr std::size_t side_by_side = 16;
  static constexpr std::size_t bits_at_once = N > few_words ? 1 : 8;
  static constexpr std::size_t patterns = std::size_t{1} << bits_at_once;

  static Signature signature_in_row(std::size_t row, const CellMap& symmetry) {
    Word signature = 0;
    for (std::size_t bit = 0; bit < bits_at_once; ++bit) {
      const std::size_t cell = row / patterns * bits_at_once + bit;
      if ((row >> bit & 1) != 0 && cell < symmetry.size())
        signature ^= hash_of(std::array<Word, 1>{symmetry[cell] + 1});
    }
    return static_cast<Signature>(signature >> 48);
  }

  /// Fills `signatures_`, and returns the least.
  Signature sign(const Set& part) {
    rows_.resize((cells_ + bits_at_once - 1) / bits_at_once);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::size_t bit = i * bits_at_once;
      const std::size_t pattern = (part.words[bit / 64] >> bit % 64) % patterns;
      rows_[i] = &table_[(i * patterns + pattern) * lanes_];
    }
    std::array<Signature, side_by_side> least{};
    least.fill(greatest);
    for (std::size_t first = 0; first < lanes_; first += side_by_side) {
      std::array<Signature, side_by_side> some{};
      for (const Signature* row : rows_) {
        for (std::size_t i = 0; i < side_by_side; ++i) some[i] ^= row[first + i];
      }
      for (std::size_t i = 0; i < side_by_side; ++i) least[i] = std::min(least[i], some[i]);
      std::copy(some.begin(), some.end(), &signatures_[first]);
    }
    Signature of_all = greatest;
    for (const Signature signature : least) of_all = std::min(of_all, signature);
    return of_all;
  }

  [[nodiscard]] Form<N> form(const Set& part, std::uint32_t symmetry) const {
    return {images_[symmetry].of(part, cells_)[0], symmetry};
  }

  std::size_t cells_;
  std::size_t lanes_;
  std::vector<Images<N, 1, 4>> images_;  // of each symmetry
  std::vector<Signature> table_;  // a row of lanes for each pattern of each few bits of a set
  std::vector<const Signature*> rows_;
  std::vector<Signature> signatures_;
};

}  // namespace nimcert::search
