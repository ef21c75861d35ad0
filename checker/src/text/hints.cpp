// Reads the hints, and keeps every number as it is written. Linear time.
#include "hints.hpp"

#include <algorithm>

namespace nimcert::checker {
namespace {

// The first step, and those after it that belong to it.
Path take_steps(Path& steps, auto belongs) {
  std::size_t count = 1;
  while (count < steps.size() && belongs(steps[count].role)) ++count;
  const Path taken = steps.first(count);
  steps = steps.subspan(count);
  return taken;
}

}  // namespace

Path take_path(Path& paths) {
  return take_steps(paths, [](Role role) { return role != Role::option; });
}

Path take_cut_or_reply(Path& steps) {
  return take_steps(steps, [](Role role) { return role == Role::further_spare; });
}

bool has_reply(Path steps) {
  return std::ranges::any_of(steps, [](const Step& step) { return step.role == Role::reply; });
}

void need_end_of_word(Text& text) {
  const int next = text.bytes().peek();
  if (next != ' ' && next != '\t' && !text.at_line_end()) text.expected("white space");
}

void Hints::read_paths(Text& text, bool may_cut) {
  while (!text.at_line_end()) {
    read_step(Role::option, text);
    read_cuts_and_reply(text, may_cut);
  }
  starts_.push_back(roles_.size());
}

void Hints::read_opening(Text& text, bool may_cut) {
  if (!text.at_line_end()) {
    if (!text.next_is('/') && !text.next_is('>')) text.expected("an opening, such as /4,7 or >3");
    read_cuts_and_reply(text, may_cut);
  }
  starts_.push_back(roles_.size());
}

Path Hints::at(std::size_t u, std::vector<Step>& room) const {
  room.resize(starts_[u + 1] - starts_[u]);
  for (std::size_t i = 0; i < room.size(); ++i)
    room[i] = {roles_[starts_[u] + i], moves_[starts_[u] + i]};
  return room;
}

void Hints::read_step(Role role, Text& text) {
  moves_.push_back(text.digits("the number of a move"));
  roles_.push_back(role);
}

void Hints::read_cuts(Text& text, bool may_cut) {
  while (text.take('/')) {
    if (!may_cut) text.fail("a cut is only for normal play");
    read_step(Role::first_spare, text);
    while (text.take(',')) read_step(Role::further_spare, text);
  }
}

void Hints::read_cuts_and_reply(Text& text, bool may_cut) {
  read_cuts(text, may_cut);
  if (text.take('>')) {
    read_step(Role::reply, text);
    read_cuts(text, may_cut);
  }
  need_end_of_word(text);
}

}  // namespace nimcert::checker
