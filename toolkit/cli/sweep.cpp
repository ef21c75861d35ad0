#include <algorithm>
#include <regex>

#include "certs/src/text.hpp"
#include "commands.hpp"
#include "toolkit/games/src/parallel.hpp"
#include "toolkit/render/program/journal.hpp"
#include "toolkit/render/program/team.hpp"

namespace nimcert::cli {
namespace {

constexpr std::uint64_t default_limit = 20'000;
constexpr std::uint64_t max_choices = 30;  // bits of a game's number

struct Family {
  std::uint64_t size;
  std::function<std::string(std::uint64_t)> game;
};

/// In the order of the binary numbers whose bits are the members.
Family subtraction_sets(std::uint64_t least, std::uint64_t greatest) {
  if (least < 1 || greatest < least || greatest - least >= max_choices)
    throw InputError(
        "a range of subtraction sets ascends from 1 or more, and has at most 30 numbers");
  return {(std::uint64_t{2} << (greatest - least)) - 1, [=](std::uint64_t number) {
            std::vector<std::string> members;
            for (std::uint64_t k = least; k <= greatest; ++k) {
              if (((number + 1) >> (k - least) & 1) != 0) members.push_back(std::to_string(k));
            }
            return "subtraction:" + render::joined(members, ",");
          }};
}

Family octal_codes(const std::string& pattern) {
  const auto bits = static_cast<std::uint64_t>(3 * std::ranges::count(pattern, 'x'));
  if (bits > max_choices) throw InputError("a family of octal codes has at most ten x");
  return {std::uint64_t{1} << bits, [=](std::uint64_t number) {
            std::string code = pattern;
            for (char& digit : code | std::views::reverse) {
              if (digit == 'x')
                digit = static_cast<char>('0' + std::exchange(number, number / 8) % 8);
            }
            return code;
          }};
}

Family family_named(const std::string& name) {
  std::smatch ends;
  if (name.size() < 80 &&
      std::regex_match(name, ends, std::regex(R"(subtraction:(\d{1,7})\.\.(\d{1,7}))")))
    return subtraction_sets(std::stoull(ends[1]), std::stoull(ends[2]));
  if (name.size() < 80 && std::regex_match(name, std::regex(R"(octal:[04]\.[0-7x]{1,64})")))
    return octal_codes(name);
  throw InputError(
      "a family is like subtraction:1..12, for every set within that range, or like octal:0.xxx, "
      "where x is any digit");
}

class Sweep {
 public:
  explicit Sweep(const Arguments& arguments)
      : family_(family_named(*arguments.text("FAMILY"))),
        limit_(arguments.natural("--limit", 1, max_heap).value_or(default_limit)),
        path_(arguments.text("--output")),
        separator_(arguments.text("--format")
                               .value_or(path_.value_or("").ends_with(".csv") ? "csv" : "") == "csv"
                       ? ","
                       : "\t") {}

  Exit run() {
    const Team team;
    if (!team.is_leader()) {
      Team::serve([&](const std::string& job) { return row(std::stoull(job)); });
      return Exit::done;
    }
    const std::string titles = render::joined(
        {"game", "limit", "status", "preperiod", "period", "last_heap", "max_value"}, separator_);
    bool has_titles = false;
    Journal journal(path_, [&](const std::string& line) {
      const bool is_title = !std::exchange(has_titles, true);
      if (is_title ? line != titles
                   : written_ == family_.size || !line.starts_with(start_of_row(written_)))
        throw InputError(
            text::printable(*path_) +
            " is not the output of this sweep with this --limit, and is left as it is");
      if (!is_title) count(line);
    });
    if (!has_titles) journal.add(titles);
    if (written_ > 0) note("going on after " + render::counted(written_, "row"));
    const auto write = [&](const std::string& line) {
      journal.add(line);
      count(line);
      if (path_)
        progress(render::grouped(written_) + " of " + render::counted(family_.size, "game"));
    };
    team.is_alone() ? run_in_threads(write) : run_in_team(team, write);
    progress("");
    note(render::grouped(proved_) + " of " + render::counted(family_.size, "period") + " proved");
    return proved_ == family_.size ? Exit::done : Exit::unsettled;
  }

 private:
  using Write = std::function<void(const std::string&)>;

  void run_in_threads(const Write& write) {
    constexpr std::size_t ahead = 64;  // so that one slow game leaves no thread idle
    std::uint64_t next = written_;
    const auto task = [&]() -> detail::Task {
      if (next == family_.size) return {};
      return [&, number = next++] { return [&, line = row(number)] { write(line); }; };
    };
    detail::in_turn(task, ahead);
  }

  void run_in_team(const Team& team, const Write& write) {
    std::uint64_t next = written_;
    std::map<std::uint64_t, std::string> early;
    team.lead(
        [&] { return next < family_.size ? std::optional(std::to_string(next++)) : std::nullopt; },
        [&](const std::string& job, const std::string& line) {
          early[std::stoull(job)] = line;
          while (early.contains(written_)) write(early.extract(written_).mapped());
        });
  }

  [[nodiscard]] std::string start_of_row(std::uint64_t number) const {
    const std::string game = family_.game(number);
    return (game.find(separator_) == std::string::npos ? game : '"' + game + '"') + separator_ +
           std::to_string(limit_) + separator_;
  }

  [[nodiscard]] std::string row(std::uint64_t number) const try {
    const PeriodSearch search = find_period(HeapGame(family_.game(number)), limit_);
    const auto found = search.proved ? search.proved : search.observed;
    return start_of_row(number) +
           render::joined({search.proved ? "proved"
                           : found       ? "observed"
                                         : "unknown",
                           found ? std::to_string(found->preperiod) : "?",
                           found ? std::to_string(found->period) : "?",
                           std::to_string(search.sequence.values.size() - 1),
                           std::to_string(std::ranges::max(search.sequence.values))},
                          separator_);
  } catch (const LimitError&) {
    return start_of_row(number) + render::joined({"unknown", "?", "?", "?", "?"}, separator_);
  }

  void count(const std::string& line) {
    ++written_;
    proved_ += line.find(separator_ + "proved" + separator_) != std::string::npos ? 1 : 0;
  }

  Family family_;
  std::uint64_t limit_;
  std::optional<std::string> path_;
  std::string separator_;
  std::uint64_t written_ = 0;
  std::uint64_t proved_ = 0;
};

}  // namespace

Command sweep_command() {
  return {
      "sweep",
      "Search for the period of every game of a family, also under mpirun",
      {{"FAMILY",
        "subtraction:1..12 for every set within that range, or octal:0.xxx with x for any digit"},
       {"--limit", "The greatest heap to compute of each game (default: 20000)", "N"},
       {"--output,-o", "Write the rows here, or go on after those that it has", "FILE"},
       {"--format", "Default: csv for such an --output, else tsv", "tsv|csv"}},
      "  nimcert sweep subtraction:1..12 -o sets.tsv\n"
      "  nimcert sweep octal:0.1x --limit 1000  # exit 3",
      [](const Arguments& arguments) { return Sweep(arguments).run(); }};
}

}  // namespace nimcert::cli
