#include "mentions.hpp"

#include <algorithm>

namespace nimcert::detail {

Mentions::Mentions(const Reading& reading)
    : reading_(reading),
      interner_(static_cast<std::uint64_t>(
          std::max<std::streamsize>(reading.in.rdbuf()->in_avail() / 8, 0))) {}

void Mentions::add(std::string_view name, bool as_number) {
  if (name.find('\0') != std::string_view::npos)
    reading_.fail(0, "the name " + text::shown(name) + " holds a line break or NUL");
  padded_.assign(name).append(8, '\0');
  batch_.add({padded_.data(), name.size()});
  queued_.push_back(name);
  as_number_.push_back(as_number);
  if (batch_.size() >= 4096) flush();
}

void Mentions::flush() {
  reading_.budget.spend(8 * batch_.size());
  const std::vector<std::uint32_t>& codes =
      interner_->resolve(std::exchange(batch_, interner_->batch(0)));
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (codes[i] == names_.size()) names_.push_back(queued_[position_at(i)]);
  }
  codes_.insert(codes_.end(), codes.begin(), codes.end());
  queued_ = {};
}

void Mentions::close() {
  flush();
  interner_.reset();
}

Assembly::Assembly(const Reading& reading, Mentions mentions)
    : reading_(reading), mentions_(std::move(mentions)) {
  mentions_->close();
  places_.assign(mentions_->distinct(), unplaced);
}

Position Assembly::position(std::size_t mention) {
  reading_.budget.spend(1);
  Position& place = places_[mentions_->code(mention)];
  if (place == unplaced) place = new_position(mentions_->name(mention));
  return place;
}

Position Assembly::new_position(std::string_view name) {
  names_.push_back(name);
  return position_at(names_.size() - 1);
}

void Assembly::arc(Position from, Position to) {
  if (arcs_.size() == max_arcs)
    throw LimitError(reading_.source + ": the game has more than 4,294,967,295 arcs");
  arcs_.emplace_back(from, to);
}

void Assembly::mark(Position u, char mark) { marks_.emplace_back(u, mark); }

Game Assembly::finish(char default_mark) {
  mentions_.reset();
  Builder builder(reading_);  // which knows what a name may be
  for (std::size_t u = 0; u < size(); ++u) builder.position(names_[position_at(u)]);
  Game game = builder.finish();
  game.graph = polled::from_arcs(size(), arcs_, reading_.budget.poll());
  put_marks(game, default_mark);
  return game;
}

void Assembly::put_marks(Game& game, char default_mark) const {
  PerPosition<char> own(size());
  for (const auto& [u, mark] : marks_) {
    const bool contradicts = own[u] != 0 && own[u] != mark;
    if (contradicts || (mark != no_mark && !game.graph.is_terminal(u)))
      reading_.fail(0, shown(u) + " has a mark, and a move or a second mark");
    own[u] = mark;
  }
  for (const Position u : game.graph.positions()) {
    const char mark = own[u] == 0 && game.graph.is_terminal(u) ? default_mark : own[u];
    if (mark == 'N') game.n_terminals.push_back(u);
    if (mark == 'P') game.p_terminals.push_back(u);
  }
}

}  // namespace nimcert::detail
