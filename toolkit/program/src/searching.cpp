#include "nimcert/program/searching.hpp"

#include <charconv>
#include <filesystem>
#include <fstream>

#include "nimcert/program/output.hpp"
#include "nimcert/program/parameters.hpp"
#include "nimcert/program/stream.hpp"
#include "nimcert/program/terminal.hpp"
#include "nimcert/render/search.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "resources.hpp"

namespace nimcert::program {
namespace {

using namespace std::chrono_literals;

constexpr auto between_reports = 500ms;
constexpr auto worth_saving = 1s;

std::optional<double> seconds_of(const Arguments& arguments) {
  const std::optional<std::string> given = arguments.text("--time");
  if (!given) return std::nullopt;
  double number = 0;
  const char* const end = given->data() + given->size();
  const std::string unit(std::from_chars(given->data(), end, number).ptr, end);
  const std::map<std::string, double> units{{"", 1},     {"s", 1},    {"m", 60},
                                            {"min", 60}, {"h", 3600}, {"d", 86400}};
  if (units.contains(unit) && number > 0 && number < 1e12) return number * units.at(unit);
  if (given->find_first_of("*(_+/") != std::string::npos)
    return static_cast<double>(arguments.natural("--time", 1).value());
  throw InputError("--time takes a time above 0, such as 90, 30m, 12h or 3d, not '" +
                   text::printable(*given) + "'");
}

Budget budget_of_a_search(const Arguments& arguments) {
  return Budget({.memory = memory_for_tables(), .seconds = seconds_of(arguments)});
}

std::filesystem::path temporary_folder() {
  std::error_code error;
  std::filesystem::path folder = std::filesystem::temp_directory_path(error);
  if (error) throw std::system_error(error, "cannot write to the temporary folder, TMPDIR");
  return folder;
}

}  // namespace

Parameters search_parameters() {
  return Parameters{{"--outcome", "Settle only who wins, which is often far quicker", "",
                     Takes::nothing}} +
         play_parameter() +
         Parameters{{"--time", "Stop with status 3 after this long, as in 90, 30m, 12h or 3d", "T"},
                    {"--checkpoint", "Keep what is learnt in this file, and go on from it", "FILE"},
                    {"--portable", "Use no instruction that only newer processors have", "",
                     Takes::nothing}};
}

api::FileHost file_host() {
  const auto replace = [](const std::string& path, const std::string& draft_stem,
                          const api::FileHost::Write& write) {
    Output out(path, draft_stem);
    write(out.stream());
    out.commit();
  };
  return {replace, [](const std::string& text) { note(text); }};
}

search::Goal goal_of(const Arguments& arguments, Play play) {
  return arguments.has("--outcome") || play != Play::normal ? search::Goal::outcome
                                                            : search::Goal::value;
}

WatchedSearch::WatchedSearch(const Arguments& arguments, std::optional<std::string> owner)
    : goal_(goal_of(arguments, Play::normal)),
      search_(budget_of_a_search(arguments), arguments.has("--portable")
                                                 ? search::Instructions::portable
                                                 : search::Instructions::best) {
  if (const auto path = arguments.text("--checkpoint"))
    checkpoint_.emplace(*path, std::move(owner), file_host());
  if (arguments.has("--cert") || arguments.has("--certs")) temporary_folder();
  search_.engine().on_tick([this] { tick(); });
}

void WatchedSearch::pose(api::Subject subject, const std::optional<std::string>& position,
                         Play play, std::string label) {
  label_ = std::move(label);
  posed_ = Clock::now();
  search_.pose(std::move(subject), position, play);
}

void WatchedSearch::resume() {
  if (!checkpoint_ || checkpoint_->has_resumed()) return;
  const std::string& path = checkpoint_->path();
  const std::string name = text::printable(path);
  if (is_stream(path))
    throw InputError("a checkpoint must be a regular file, and " + name + " is none");
  if (const std::uint64_t nodes = checkpoint_->resume(search_, budget()); nodes > 0)
    note("going on from " + name + ", after " + text::counted(nodes, "node"));
  const Output so_that_a_bad_path_fails_at_once(path, checkpoint_->draft_stem());
}

void WatchedSearch::tick() {
  const Clock::time_point now = Clock::now();
  if (now >= next_report_) {
    next_report_ = now + between_reports;
    const search::Standing standing = search_.engine().standing();
    progress(label_ + (is_certifying_ ? "settled; making the certificate"
                                      : render::progress_words(standing)));
  }
  if (checkpoint_ && checkpoint_->is_due() && !is_certifying_) save();
}

bool WatchedSearch::settle() { return search_.settle(goal_); }

void WatchedSearch::save_if_it_took_long() {
  if (Clock::now() - posed_ >= worth_saving) save();
}

bool WatchedSearch::save() try {
  if (checkpoint_) checkpoint_->save(search_);
  return true;
} catch (const std::system_error& error) {
  note(std::string(error.what()) + "; the checkpoint stays as it was");
  return false;
}

/// `out` reports its own failures, as system errors. The temporary file loses its name at once.
bool WatchedSearch::write_certificate(std::ostream& out) {
  const std::filesystem::path folder = temporary_folder();
  const std::string purpose = "the rows of the certificate to " + text::printable(folder.string());
  std::fstream spool(TemporaryFile(folder / "nimcert-", ".rows", purpose).path(),
                     std::ios::in | std::ios::out | std::ios::binary);
  is_certifying_ = true;
  try {
    const bool is_written = search_.write_certificate(out, spool);
    is_certifying_ = false;
    return is_written;
  } catch (const std::ios_base::failure&) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + purpose);
  }
}

}  // namespace nimcert::program
