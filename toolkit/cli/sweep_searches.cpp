// `sweep --for`: a search for each choice.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "commands.hpp"
#include "nimcert/program/jobs.hpp"
#include "nimcert/program/journal.hpp"
#include "nimcert/program/searching.hpp"
#include "nimcert/render/search.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

namespace fs = std::filesystem;

class Searches {
 public:
  explicit Searches(const Arguments& arguments)
      : family(*arguments.text("GAME"), load_options(arguments), family_of(arguments).value(),
               budget()),
        play(play_of(arguments, family.default_play())),
        identity(family.identity() + "play " + std::to_string(static_cast<int>(play)) + '\n'),
        folder_(arguments.text("--certs")),
        watched_(arguments, identity) {}

  /// Its certificate is there before its result. Throws Stopped when the time is up.
  std::string result(std::size_t row) {
    auto [subject, position] = family.member(row);
    watched_.pose(std::move(subject), position, play, family.label(row).substr(0, 20) + ": ");
    if (!watched_.settle()) stop(row);
    if (folder_) certify(row);
    return render::SearchRows::result_of(watched_.search().found());
  }

  [[nodiscard]] bool lacks_certificate(std::size_t row) const {
    return folder_ && !fs::exists(certificate_of(row));
  }

  api::SearchFamily family;
  Play play;
  std::string identity;

 private:
  [[nodiscard]] std::string certificate_of(std::size_t row) const {
    constexpr std::size_t longest_name = 200;
    const std::string label = family.label(row);
    const std::string name =
        label.size() <= longest_name ? label : "row-" + std::to_string(row + 1);
    return fs::path(folder_.value()) / (name + ".cert");
  }

  void certify(std::size_t row) {
    Output out(certificate_of(row));
    if (!watched_.write_certificate(out.stream())) stop(row);
    out.commit();
  }

  [[noreturn]] void stop(std::size_t row) {
    watched_.save();
    const std::string known = render::progress_words(watched_.search().engine().standing());
    throw Stopped("the time is up at " + family.label(row) + " (" + known + ')');
  }

  std::optional<std::string> folder_;
  WatchedSearch watched_;
};

/// The rows do not say what game they are of, so a hidden file beside them does.
void claim_output(const std::string& path, const std::string& identity, bool has_rows) {
  if (!fs::is_regular_file(path)) return;
  const fs::path beside =
      fs::path(path).replace_filename('.' + fs::path(path).filename().string() + ".sweep");
  if (std::ifstream in(beside, std::ios::binary); in && has_rows) {
    std::ostringstream earlier;
    earlier << in.rdbuf();
    if (earlier.str() == identity) return;
    throw InputError(text::printable(path) +
                     " has the rows of another game, or of other settings, " +
                     "and is left as it is; " + text::printable(beside.string()) + " says which");
  }
  Output out(beside.string());
  out.stream() << identity;
  out.commit();
}

/// One after another, so that they share the table; or under mpirun, one to each process.
void search_rows(const Team& team, Searches& searches, std::size_t first,
                 const std::function<void(const std::string& result)>& add) {
  if (!team.is_alone()) return lead_jobs(team, first, searches.family.size(), {}, add);
  for (std::size_t row = first; row < searches.family.size(); ++row) add(searches.result(row));
}

void write_as_they_come(const Arguments& arguments, const Team& team, Searches& searches,
                        const render::SearchRows& rows) {
  const std::optional<std::string> path = arguments.text("--output");
  std::optional<std::string> missing_titles = rows.titles();
  std::vector<std::string> results;
  Journal journal(path, [&](const std::string& line) {
    if (line == missing_titles) return missing_titles.reset();
    const auto result = missing_titles ? std::nullopt : rows.result_in(line, results.size());
    if (!result)
      throw InputError(text::printable(*path) +
                       " is not the output of this sweep, and is left as it is");
    results.push_back(*result);
  });
  if (path) claim_output(*path, searches.identity, !results.empty());
  if (missing_titles) journal.add(*missing_titles);
  if (!results.empty()) note("going on after " + text::counted(results.size(), "row"));
  for (std::size_t row = 0; row < results.size(); ++row) {
    if (searches.lacks_certificate(row) && searches.result(row) != results[row])
      throw InputError(text::printable(*path) + " has a wrong row for " +
                       searches.family.label(row));
  }
  std::size_t next = results.size();
  search_rows(team, searches, next, [&](const std::string& result) {
    progress("");
    journal.add(rows.line(next++, result));
  });
}

void write_at_the_end(const Arguments& arguments, const Team& team, Searches& searches,
                      const render::SearchRows& rows) {
  Outputs outputs(arguments);
  std::vector<std::string> results;
  try {
    search_rows(team, searches, 0, [&](const std::string& result) { results.push_back(result); });
  } catch (const Stopped&) {
    outputs.finish(rows.report(results));
    throw;
  }
  outputs.finish(rows.report(results));
}

}  // namespace

Exit sweep_searches(const Arguments& arguments) {
  require_distinct_files(arguments, {});
  Searches searches(arguments);
  const render::Format format = format_asked(arguments, render::Format::tsv);
  const render::SearchRows rows(searches.family, goal_of(arguments, searches.play), format);
  if (const auto folder = arguments.text("--certs")) fs::create_directories(*folder);
  const Team team;
  if (!team.is_alone() && (arguments.has("--time") || arguments.has("--checkpoint")))
    throw InputError("--time and --checkpoint are for one process; under mpirun, --output resumes");
  if (!team.is_leader()) {
    serve_jobs([&](std::uint64_t row) { return searches.result(row); });
    return Exit::done;
  }
  note_choices_without_a_row(searches.family.choices_without_a_row());
  if (rows.are_lines()) {
    write_as_they_come(arguments, team, searches, rows);
  } else {
    write_at_the_end(arguments, team, searches, rows);
  }
  progress("");
  return Exit::done;
}

}  // namespace nimcert::cli
