// `sweep --for`: a search for each choice.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "commands.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/program/jobs.hpp"
#include "nimcert/program/journal.hpp"
#include "nimcert/program/searching.hpp"
#include "nimcert/program/stream.hpp"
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
        identity(family.identity() + "in " + search::name_of(play) + " play\n"),
        folder_(arguments.text("--certs")),
        watched_(arguments, identity) {}

  /// Its certificate is there before its result. Throws Stopped when the time is up.
  std::string result(std::size_t row) {
    auto [subject, position] = family.member(row);
    watched_.pose(std::move(subject), position, play, family.label(row).substr(0, 20) + ": ");
    if (!watched_.settle()) stop(row);
    std::string found = render::SearchRows::result_of(watched_.search().found());
    if (folder_) certify(row);
    return found;
  }

  /// The folder is this sweep's own, so the claim is all that has to be read.
  [[nodiscard]] bool lacks_certificate(std::size_t row, const std::string& result) const {
    return folder_ && api::claim_of_search(certificate_of(row)) != result;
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
    watched_.save_if_it_took_long();
    Output out(certificate_of(row));
    if (!watched_.write_certificate(out.stream())) stop(row);
    out.commit();
  }

  [[noreturn]] void stop(std::size_t row) {
    const bool is_saved = watched_.save();
    const std::string known = render::progress_words(watched_.search().engine().standing());
    const std::string words = "the time is up at " + family.label(row) + " (" + known + ')';
    if (is_saved) throw Stopped(words);
    throw std::system_error(std::make_error_code(std::errc::io_error),
                            words + ", and is not saved");
  }

  std::optional<std::string> folder_;
  WatchedSearch watched_;
};

/// Rows and the names of certificates do not say what game they are of, so a hidden file does.
void claim(const std::string& path, const fs::path& record, const std::string& identity,
           bool is_in_use) {
  if (std::ifstream in(record, std::ios::binary); in && is_in_use) {
    std::ostringstream earlier;
    earlier << in.rdbuf();
    if (earlier.str() == identity) return;
    throw InputError(text::printable(path) +
                     " belongs to another game, or to other settings, and is left as it is; " +
                     text::printable(record.string()) + " says which");
  }
  if (is_in_use)
    note("warning: nothing says what game " + text::printable(path) +
         " is of, so it is taken to be this one");
  Output out(record.string());
  out.stream() << identity;
  out.commit();
}

void claim_output(const fs::path& path, const std::string& identity, bool has_rows) {
  const fs::path record = path.parent_path() / ('.' + path.filename().string() + ".sweep");
  if (!is_stream(path) && fs::is_regular_file(path)) claim(path, record, identity, has_rows);
}

void claim_folder(const fs::path& folder, const std::string& identity) {
  fs::create_directories(folder);
  const auto is_a_certificate = [](const fs::path& file) { return file.extension() == ".cert"; };
  claim(folder, folder / ".sweep", identity,
        std::any_of(fs::directory_iterator(folder), {}, is_a_certificate));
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
    if (line.starts_with('#')) return;
    if (line == missing_titles) return missing_titles.reset();
    const auto result = missing_titles ? std::nullopt : rows.result_in(line, results.size());
    if (!result) {
      const bool is_full = results.size() == searches.family.size();
      throw InputError(text::printable(*path) +
                       " is not the output of this sweep, and is left as it is: it has " +
                       text::shown(line) +
                       (is_full ? " after the last row"
                                : " before the row for " + searches.family.label(results.size())));
    }
    results.push_back(*result);
  });
  if (path) claim_output(*path, searches.identity, !results.empty());
  if (missing_titles) journal.add(*missing_titles);
  if (!results.empty()) note("going on after " + text::counted(results.size(), "row"));
  std::size_t next = results.size();
  search_rows(team, searches, next, [&](const std::string& result) {
    progress("");
    journal.add(rows.line(next++, result));
  });
  // These come last, since the checkpoint is that of the first row that is missing.
  for (std::size_t row = 0; row < results.size(); ++row) {
    if (!searches.lacks_certificate(row, results[row])) continue;
    if (const std::string result = searches.result(row); result != results[row]) {
      throw InputError(text::printable(*path) + " has " + results[row] + " for " +
                       searches.family.label(row) + ", but the search finds " + result);
    }
  }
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
  if (arguments.has("--checkpoint") && !(rows.are_lines() && arguments.has("--output")))
    throw InputError(
        "with --checkpoint, a sweep needs an --output in tsv, csv or bfile to go on from");
  const Team team;
  if (!team.is_alone() && (arguments.has("--time") || arguments.has("--checkpoint")))
    throw InputError("--time and --checkpoint are for one process; under mpirun, --output resumes");
  if (!team.is_leader()) {
    serve_jobs([&](std::uint64_t row) { return searches.result(row); });
    return Exit::done;
  }
  if (const auto folder = arguments.text("--certs")) claim_folder(*folder, searches.identity);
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
