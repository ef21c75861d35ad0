// Paige and Tarjan, Three partition refinement algorithms, in O(m log n).
//
// The positions lie in one row, divided into segments, and these into blocks. The positions of a
// block have options in the same segments. Each step cuts an end block off a segment and restores
// that property. Unlike the paper, we keep the parts of a block in the order of their sides
// (options on the left of the cut only, on both sides, on the right only), because that order
// is the proof of minimality that certs/SPECIFICATION.md describes.
#include "refinement.hpp"

#include <algorithm>

#include "nimcert/kernel/traversal.hpp"

namespace nimcert::detail {
namespace {

using Index = std::uint32_t;
constexpr Index none = ~Index{0};

class Refinement {
 public:
  Refinement(const Graph& graph, const PerPosition<bool>& marked, const Poll& poll)
      : poll_(poll),
        parents_(graph, graph.positions(), poll),
        member_(graph.size()),
        alone_(graph.size()),
        reason_(graph.size()) {
    const auto sort_of = [&](Position u) {
      if (marked[u]) return Sort::marked;
      return graph.is_terminal(u) ? Sort::terminal : Sort::other;
    };
    for (const Sort sort : {Sort::marked, Sort::terminal, Sort::other}) {
      const auto begin = static_cast<Index>(row_.size());
      for (const Position u : graph.positions()) {
        if (sort_of(u) != sort) continue;
        member_[u] = {static_cast<Index>(blocks_.size()), static_cast<Index>(row_.size())};
        row_.push_back(u);
        block_of_place_.push_back(member_[u].block);
        poll.after(1);
      }
      if (begin < row_.size()) blocks_.push_back({begin, static_cast<Index>(row_.size()), 0});
    }
    segments_.push_back({0, static_cast<Index>(row_.size()), true});
    pending_.push_back(0);
    cell_of_arc_.reserve(graph.arc_count());
    for (const Position v : graph.positions()) {
      cells_.push_back(static_cast<Index>(graph.options(v).size()));
      for (const Position u : parents_[v]) cell_of_arc_.push_back(index_of(u));
      poll.after(1 + parents_[v].size());
    }
  }

  Quotient run() {
    while (!pending_.empty()) step();
    Quotient result{PerPosition<Position>(row_.size()), {}, {}, {}};
    Index classes = 0;
    for (Index begin = 0; begin < row_.size(); begin = block_at(begin).end) {
      const Index end = block_at(begin).end;
      for (Index at = begin; at < end; ++at) result.class_of[row_[at]] = Position{classes};
      ++classes;
      poll_.after(end - begin);
    }
    for (const Index at : cuts_) {
      result.splits.push_back({index_of(result.class_of[row_[at]]), reason_[at]});
      poll_.after(1);
    }
    return result;
  }

 private:
  enum class Sort : std::uint8_t { marked, terminal, other };

  struct Member {
    Index block;
    Index at;
    Index cell = none;  // during a step: counts its options in the block that was cut off
  };
  struct Block {
    Index begin;
    Index end;
    Index segment;
    Index chosen = 0;
  };
  struct Segment {
    Index begin;
    Index end;
    bool pending;
  };
  struct Touched {
    Position position;
    Index old_cell;
  };

  Block& block_at(Index at) { return blocks_[block_of_place_[at]]; }

  void step() {
    Segment& segment = segments_[pending_.back()];
    Block& first = block_at(segment.begin);
    if (first.end == segment.end) {
      segment.pending = false;
      pending_.pop_back();
      return;
    }
    Block& last = block_at(segment.end - 1);
    const bool left = first.end - first.begin <= last.end - last.begin;
    Block& part = left ? first : last;
    if (left) {
      segment.begin = first.end;
      cuts_.push_back(first.end);
    } else {
      segment.end = last.begin;
      cuts_.push_back(last.begin);
    }
    part.segment = static_cast<Index>(segments_.size());
    segments_.push_back({part.begin, part.end, false});

    count_options_in(part);
    for (const Touched& touched : touched_) choose(touched.position, left);
    split_chosen(left);
    for (const auto& [u, old_cell] : touched_) {
      member_[u].cell = none;
      if (cells_[old_cell] > 0) continue;
      free_cells_.push_back(old_cell);
      choose(u, left);
    }
    split_chosen(left);
    touched_.clear();
  }

  /// Starts to load what count_options_in() will read after this place.
  void look_ahead(const Block& part, Index at) const {
    parents_.look_ahead(row_, at);
    if (at + 8 < part.end) prefetch(cell_of_arc_.data() + parents_.first_arc(row_[at + 8]));
    if (at + 4 >= part.end) return;
    for (const Position u : parents_[row_[at + 4]]) {
      const Position needed = alone_[u] ? Position{0} : u;
      prefetch(&member_[needed]);
    }
  }

  /// An arc's cell counts the options that its tail has in the segment of its head.
  void count_options_in(const Block& part) {
    for (Index at = part.begin; at < part.end; ++at) {
      look_ahead(part, at);
      poll_.after(1 + parents_[row_[at]].size());
      std::size_t arc = parents_.first_arc(row_[at]);
      for (const Position u : parents_[row_[at]]) {
        Index& cell = cell_of_arc_[arc];
        ++arc;
        if (alone_[u]) continue;
        Member& member = member_[u];
        if (member.cell == none) {
          member.cell = new_cell();
          touched_.push_back({u, cell});
        }
        --cells_[cell];
        cell = member.cell;
        ++cells_[cell];
      }
    }
  }

  Index new_cell() {
    if (free_cells_.empty()) {
      if (cells_.size() == none) throw std::length_error("too many arcs for a quotient");
      cells_.push_back(0);
      return static_cast<Index>(cells_.size() - 1);
    }
    const Index cell = free_cells_.back();
    free_cells_.pop_back();
    return cell;
  }

  /// Moves u to the left or right end of its block.
  void choose(Position u, bool left) {
    poll_.after(1);
    Member& member = member_[u];
    Block& block = blocks_[member.block];
    if (block.end - block.begin == 1) return;
    if (block.chosen == 0) chosen_blocks_.push_back(member.block);
    const Index to = left ? block.begin + block.chosen : block.end - 1 - block.chosen;
    ++block.chosen;
    member_[row_[to]].at = member.at;
    std::swap(row_[member.at], row_[to]);
    member.at = to;
  }

  void split_chosen(bool left) {
    for (const Index id : chosen_blocks_) {
      Block& block = blocks_[id];
      const Index chosen = std::exchange(block.chosen, 0);
      if (chosen == block.end - block.begin) continue;
      Block part = block;
      const Index boundary = left ? block.begin + chosen : block.end - chosen;
      if (left) {
        part.end = boundary;
        block.begin = boundary;
      } else {
        part.begin = boundary;
        block.end = boundary;
      }
      reason_[boundary] = static_cast<Index>(cuts_.size());
      const auto new_id = static_cast<Index>(blocks_.size());
      for (Index at = part.begin; at < part.end; ++at) {
        member_[row_[at]].block = new_id;
        block_of_place_[at] = new_id;
      }
      poll_.after(chosen);
      if (part.end - part.begin == 1) alone_[row_[part.begin]] = true;
      if (block.end - block.begin == 1) alone_[row_[block.begin]] = true;
      blocks_.push_back(part);
      Segment& segment = segments_[part.segment];
      if (!segment.pending) pending_.push_back(part.segment);
      segment.pending = true;
    }
    chosen_blocks_.clear();
  }

  const Poll& poll_;
  Parents parents_;
  std::vector<Position> row_;
  PerPosition<Member> member_;
  PerPosition<bool> alone_;  // in its block, so its options need no more counting
  std::vector<Index> block_of_place_;
  std::vector<Block> blocks_;
  std::vector<Segment> segments_;
  std::vector<Index> pending_;  // segments that may hold several blocks
  std::vector<Index> cells_;
  std::vector<Index> free_cells_;
  std::vector<Index> cell_of_arc_;
  std::vector<Touched> touched_;
  std::vector<Index> chosen_blocks_;
  std::vector<Index> cuts_;    // where in the row each step cut
  std::vector<Index> reason_;  // for a place in the row, the step that made it a boundary
};

}  // namespace

Quotient refine(const Graph& graph, const PerPosition<bool>& marked, const Poll& poll) {
  return Refinement(graph, marked, poll).run();
}

}  // namespace nimcert::detail
