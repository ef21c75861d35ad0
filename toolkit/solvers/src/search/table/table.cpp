#include "search/table/table.hpp"

#include <numeric>

#include "nimcert/support/errors.hpp"
#include "nimcert/support/memory.hpp"

namespace nimcert::search {
namespace {

constexpr std::size_t first_slots = 8;
constexpr std::size_t most_slots = (std::size_t{1} << 31) + ((std::size_t{1} << 31) - 1);
/// Below this many slots a shelf grows fourfold, as copying costs more than the room.
constexpr std::size_t few_slots = 1 << 17;

/// Other jobs may have grown since the budget was set, and a table is of no use in swap. The margin
/// is for those that grow at this moment.
bool machine_has_room(std::uint64_t bytes, std::uint64_t taken) {
  constexpr std::uint64_t not_worth_asking = 1 << 20;
  return bytes < not_worth_asking || bytes + taken / 8 <= detail::system_memory().available;
}

/// A shelf that begins where a huge page does can lie wholly on those. That may waste one, which
/// only a large table can afford.
std::align_val_t alignment_for(std::uint64_t bytes, std::uint64_t of_the_table) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  return std::align_val_t{bytes >= huge_page && of_the_table >= 512 * huge_page ? huge_page : 16};
}

}  // namespace

void refuse_long_line() {
  throw LimitError("the line of play that is being searched fills the memory",
                   {"a greater {} may do, but if play can go on for ever, use {}",
                    {{"memory"}, Hint::question("solve")}});
}

void Table::make_room(std::size_t index, const Shelf* full) {
  const std::scoped_lock lock(rebuilding_);
  if (index >= shelves_.size()) {
    const std::scoped_lock brief(listing_);
    shelves_.resize(index + 1);
  }
  if (shelves_[index].get() != full) return;
  if (full == nullptr) return replace(index, first_slots, 0);
  if (grow(index) || shelves_[index]->cram()) return;
  // A length of key that turns up late gets its share, and values take the room of exclusions.
  while (weight_of(heaviest()) > 16 * weight_of(index) && shrink(heaviest())) {
    if (grow(index)) return;
  }
  if (forget_half(index)) return;
  while (heaviest() != index && shrink(heaviest())) {
    if (grow(index)) return;
  }
  refuse_long_line();
}

std::uint64_t Table::weight_of(std::size_t index) const {
  if (shelves_[index] == nullptr || shelves_[index]->size() < 2 * first_slots) return 0;
  return shelves_[index]->bytes() * (sort_at(index) == Sort::exclusions ? 32 : 1);
}

std::size_t Table::heaviest() const {
  std::size_t most = 0;
  for (std::size_t index = 0; index < shelves_.size(); ++index)
    most = weight_of(index) > weight_of(most) ? index : most;
  return most;
}

bool Table::fit_into(std::uint64_t bytes) {
  const std::scoped_lock lock(rebuilding_);
  most_bytes_ = std::min(most_bytes_, bytes);
  while (bytes_ > most_bytes_ && weight_of(heaviest()) != 0) {
    if (!shrink(heaviest())) return false;
  }
  return true;
}

/// It doubles, or takes what is left if that is worth the copying.
bool Table::grow(std::size_t index) {
  const std::size_t now = shelves_[index]->size();
  const std::uint64_t slot_bytes = shelves_[index]->bytes() / now;
  const std::uint64_t left = most_bytes_ - std::min<std::uint64_t>(bytes_, most_bytes_);
  const bool is_small = now < few_slots && 256 * now * slot_bytes < left;
  const std::uint64_t wished = std::min<std::uint64_t>(now * (is_small ? 4U : 2U), most_slots);
  const auto slots = static_cast<std::size_t>(std::min(wished, left / slot_bytes));
  if (slots < now + now / 4) return false;
  try {
    if (!machine_has_room(slots * slot_bytes, bytes_)) throw std::bad_alloc();
    replace(index, slots, now);
  } catch (const std::bad_alloc&) {
    most_bytes_ = bytes_;  // the system has less than the budget says
    return false;
  }
  return true;
}

bool Table::shrink(std::size_t index) {
  if (weight_of(index) == 0) return false;
  const std::size_t slots = shelves_[index]->size() / 2;
  if (5 * shelves_[index]->open_parts() > 3 * slots) return false;
  replace(index, slots, slots / 2);
  return true;
}

bool Table::forget_half(std::size_t index) {
  const std::size_t slots = shelves_[index]->size();
  if (5 * shelves_[index]->open_parts() > 3 * slots) return false;
  try {
    replace(index, slots, slots / 5 * 2);
  } catch (const std::bad_alloc&) {
    if (!shrink(index)) throw;
    most_bytes_ = bytes_;
  }
  shelves_[index]->cram();
  return true;
}

void Table::replace(std::size_t index, std::size_t slots, std::size_t most_kept) {
  const std::size_t key_words = key_words_at(index);
  auto shelf = std::make_shared<Shelf>(
      key_words, slots, alignment_for(slots * (1 + key_words) * sizeof(Word), most_bytes_));
  bytes_ += shelf->bytes();
  if (Shelf* const old = shelves_[index].get()) {
    old->retire();
    forgotten_[static_cast<std::size_t>(sort_at(index))] += old->copy_to(*shelf, most_kept);
    bytes_ -= old->bytes();
  }
  const std::scoped_lock brief(listing_);
  shelves_[index].swap(shelf);
  changes_[version_ % changes_kept] = index;
  ++version_;
}

/// In the order of the slots, the parts would all crowd into one end of a table that they are put
/// into as it grows. So the shelves take turns, and each is gone through in long strides.
void Table::for_each(const std::function<void(Key, Facts)>& visit) {
  constexpr std::size_t rounds = 256;
  constexpr std::size_t run = 16;  // of slots
  const std::scoped_lock lock(rebuilding_);
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const std::shared_ptr<Shelf>& shelf : shelves_) {
      if (shelf == nullptr) continue;
      const std::size_t runs = (shelf->size() + run - 1) / run;
      std::uint64_t stride = runs * 618 / 1000;
      while (std::gcd(stride, runs) > 1) ++stride;
      for (std::size_t step = runs * round / rounds; step < runs * (round + 1) / rounds; ++step) {
        const std::size_t first = std::uint64_t{step} * stride % runs * run;
        shelf->for_each(first, std::min(first + run, shelf->size()), std::cref(visit));
      }
    }
  }
}

void Table::keep_flags(std::uint8_t flags) {
  for (std::size_t index = 0; index < shelves_.size(); ++index) {
    if (shelves_[index] != nullptr && sort_at(index) == Sort::values)
      shelves_[index]->keep_flags(flags);
  }
}

void Table::clear() {
  shelves_.clear();
  bytes_ = 0;
  version_ += changes_kept + 1;
}

Facts TableView::add(Key key, std::uint64_t hash, Facts facts) {
  const std::size_t index = Table::index_of(Table::sort_of(facts), key.size(), hash);
  const auto add_once = [&] {
    Hold& hold = hold_with_room(index);
    const Facts earlier = slots_[index].add(key, hash, facts);
    hold.granted -= earlier.tag == 0 ? 1 : 0;
    return earlier;
  };
  const Facts earlier = add_once();
  while (holds_[index].shelf->is_retired()) add_once();
  return earlier;
}

TableView::Hold& TableView::hold_with_room(std::size_t index) {
  for (;; catch_up()) {
    Shelf* const shelf = index < holds_.size() ? holds_[index].shelf.get() : nullptr;
    if (shelf != nullptr && !shelf->is_retired()) {
      Hold& hold = holds_[index];
      if (hold.granted == 0) hold.granted = shelf->grant();
      if (hold.granted != 0) return hold;
    }
    table_.make_room(index, shelf);
  }
}

void TableView::catch_up() {
  const std::scoped_lock brief(table_.listing_);
  const std::uint64_t version = table_.version_;
  const bool is_far_behind = holds_.empty() || version - version_ > Table::changes_kept;
  holds_.resize(table_.shelves_.size());
  slots_.resize(holds_.size());
  if (is_far_behind) {
    for (std::size_t index = 0; index < holds_.size(); ++index) take(index);
  } else {
    for (; version_ < version; ++version_) take(table_.changes_[version_ % Table::changes_kept]);
  }
  version_ = version;
}

void TableView::take(std::size_t index) {
  const std::shared_ptr<Shelf>& shelf = table_.shelves_[index];
  if (holds_[index].shelf == shelf) return;
  holds_[index] = {shelf};
  slots_[index] = shelf == nullptr ? Slots() : shelf->slots();
}

void TableView::put_down() {
  holds_.clear();
  slots_.clear();
  version_ = 0;
}

}  // namespace nimcert::search
