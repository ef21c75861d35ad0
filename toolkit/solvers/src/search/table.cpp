#include "search/table.hpp"

#include <numeric>

#include "nimcert/support/errors.hpp"
#include "nimcert/support/memory.hpp"

namespace nimcert::search {
namespace {

constexpr std::size_t first_slots = 16;
constexpr std::size_t most_slots = (std::size_t{1} << 31) + ((std::size_t{1} << 31) - 1);

/// The greater it is, the longer the part is kept. Bits of the hash break the ties.
constexpr std::size_t ties = 16;
constexpr std::size_t most_cost = 64;
constexpr std::size_t never_forgotten = (2 * most_cost + 1) * ties;

std::size_t worth_of(Facts facts) {
  if (facts.is(Facts::open)) return never_forgotten;
  const std::size_t cost = facts.cost + (facts.is(Facts::wanted) ? most_cost : 0);
  return cost * ties + facts.tag / 2 % ties;
}

/// Other jobs may have grown since the budget was set, and a table is of no use in swap. The margin
/// is for those that grow at this moment.
bool machine_has_room(std::uint64_t bytes, std::uint64_t taken) {
  constexpr std::uint64_t not_worth_asking = 1 << 20;
  return bytes < not_worth_asking || bytes + taken / 8 <= detail::system_memory().available;
}

}  // namespace

void refuse_long_line() {
  throw LimitError("the line of play that is being searched fills the memory",
                   {"a greater {} may do, but if play can go on for ever, use {}",
                    {{"memory"}, Hint::question("solve")}});
}

void Table::Shelf::put(const Word* filled) {
  std::size_t i = home(hash_of({filled + 1, stride - 1}));
  while (facts_at(slot(i)).tag != 0) i = i + 1 == slots ? 0 : i + 1;
  for (std::size_t word = 0; word < stride; ++word) slot(i)[word] = filled[word];
  ++used;
}

void Table::store(Key key, std::uint64_t hash, Facts facts) {
  const std::size_t index = index_of_shelf(key.size(), hash);
  if (index >= shelves_.size()) shelves_.resize(index + 1);
  Shelf& shelf = shelves_[index];
  shelf.stride = 1 + key.size();
  if (2 * shelf.used >= shelf.slots) make_room(shelf);
  Word* slot = shelf.slot(shelf.place(key, hash));
  if (facts_at(slot).tag == 0) ++shelf.used;
  facts.tag = tag_of(hash);
  *slot = std::bit_cast<Word>(facts);
  for (const Word word : key) *++slot = word;
}

void Table::make_room(Shelf& shelf) {
  if (grow(shelf) || 5 * shelf.used < 4 * shelf.slots) return;
  // A length of key that turns up late gets its share from the largest shelf.
  Shelf& largest = *std::ranges::max_element(shelves_, {}, &Shelf::bytes);
  if (largest.bytes() > 16 * shelf.bytes() && shrink(largest) && grow(shelf)) return;
  if (shelf.slots != 0) forget_half(shelf);
  if (4 * shelf.used < 3 * shelf.slots) return;
  if (&largest != &shelf && shrink(largest) && grow(shelf)) return;
  refuse_long_line();
}

bool Table::fit_into(std::uint64_t bytes) {
  most_bytes_ = bytes;
  while (bytes_ > most_bytes_) {
    if (!shrink(*std::ranges::max_element(shelves_, {}, &Shelf::bytes))) return false;
  }
  return true;
}

bool Table::shrink(Shelf& shelf) {
  if (shelf.slots < 2 * first_slots) return false;
  forget_half(shelf);
  if (5 * shelf.used > 2 * shelf.slots) return false;
  resize(shelf, shelf.slots / 2);
  return true;
}

/// It doubles, or takes what is left if that is worth the copying. Its first slots are always
/// granted.
bool Table::grow(Shelf& shelf) {
  const std::uint64_t left = most_bytes_ - std::min(bytes_, most_bytes_);
  const std::uint64_t affordable =
      std::max<std::uint64_t>(left / (shelf.stride * sizeof(Word)), first_slots);
  const std::size_t doubled = std::clamp(2 * shelf.slots, first_slots, most_slots);
  const auto slots = static_cast<std::size_t>(std::min<std::uint64_t>(doubled, affordable));
  if (slots < std::max(first_slots, shelf.slots + shelf.slots / 4)) return false;
  if (!machine_has_room(slots * shelf.stride * sizeof(Word), bytes_)) {
    most_bytes_ = bytes_;
    return false;
  }
  try {
    resize(shelf, slots);
  } catch (const std::bad_alloc&) {
    most_bytes_ = bytes_;  // the system has less than the budget says
    return false;
  }
  return true;
}

void Table::resize(Shelf& shelf, std::size_t slots) {
  Shelf resized{std::vector<Word>(slots * shelf.stride), shelf.stride, slots};
  for (std::size_t i = 0; i < shelf.slots; ++i) {
    if (facts_at(shelf.slot(i)).tag != 0) resized.put(shelf.slot(i));
  }
  bytes_ = bytes_ + resized.bytes() - shelf.bytes();
  shelf = std::move(resized);
}

void Table::forget_half(Shelf& shelf) {
  std::vector<std::size_t> parts_of_worth(never_forgotten + 1);
  std::size_t free_slot = 0;
  for (std::size_t i = 0; i < shelf.slots; ++i) {
    const Facts facts = facts_at(shelf.slot(i));
    if (facts.tag == 0) {
      free_slot = i;
    } else {
      ++parts_of_worth[worth_of(facts)];
    }
  }
  std::size_t least_kept = 0;
  for (std::size_t dropped = 0; 2 * dropped < shelf.used && least_kept < never_forgotten;)
    dropped += parts_of_worth[least_kept++];

  // From a free slot on, each part that is put back lands where it was, or before.
  forgotten_ += shelf.used;
  shelf.used = 0;
  std::vector<Word> lifted(shelf.stride);
  for (std::size_t step = 1; step < shelf.slots; ++step) {
    Word* const slot = shelf.slot((free_slot + step) % shelf.slots);
    const Facts facts = facts_at(slot);
    if (facts.tag == 0) continue;
    std::copy_n(slot, shelf.stride, lifted.begin());
    *slot = 0;
    if (worth_of(facts) >= least_kept) shelf.put(lifted.data());
  }
  forgotten_ -= shelf.used;
}

/// In the order of the slots, the parts would all crowd into one end of a table that they are put
/// into as it grows. So the shelves take turns, and each is gone through in long strides.
void Table::for_each(const std::function<void(Key, Facts)>& visit) const {
  constexpr std::size_t rounds = 256;
  constexpr std::size_t run = 4;  // of slots
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const Shelf& shelf : shelves_) {
      const std::size_t runs = (shelf.slots + run - 1) / run;
      std::uint64_t stride = runs * 618 / 1000;
      while (std::gcd(stride, runs) > 1) ++stride;
      for (std::size_t step = runs * round / rounds; step < runs * (round + 1) / rounds; ++step) {
        const std::size_t first = step * stride % runs * run;
        for (std::size_t i = first; i < std::min(first + run, shelf.slots); ++i) {
          const Word* const slot = shelf.slot(i);
          if (facts_at(slot).tag != 0) visit({slot + 1, shelf.stride - 1}, facts_at(slot));
        }
      }
    }
  }
}

void Table::keep_flags(std::uint8_t flags) {
  for (Shelf& shelf : shelves_) {
    for (std::size_t i = 0; i < shelf.slots; ++i) {
      Facts facts = facts_at(shelf.slot(i));
      facts.flags &= flags;
      *shelf.slot(i) = std::bit_cast<Word>(facts);
    }
  }
}

void Table::clear() {
  shelves_.clear();
  bytes_ = 0;
}

}  // namespace nimcert::search
