#include "nimcert/api/resuming.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include "nimcert/support/text.hpp"

namespace nimcert::api {
namespace {

constexpr std::chrono::seconds first_save(1);
constexpr std::chrono::minutes longest_unsaved(10);

void claim_for_sweep(const std::string& path, const std::filesystem::path& record,
                     const std::string& identity, bool is_in_use, const FileHost& host) {
  if (std::ifstream in(record, std::ios::binary); in && is_in_use) {
    std::ostringstream earlier;
    earlier << in.rdbuf();
    if (earlier.str() == identity) return;
    throw InputError(text::printable(path) +
                     " belongs to another game, or to other settings, and is left as it is; " +
                     text::printable(record.string()) + " says which");
  }
  if (is_in_use)
    host.note("warning: nothing says what game " + text::printable(path) +
              " is of, so it is taken to be this one");
  host.replace(record.string(), ".nimcert-", [&](std::ostream& out) { out << identity; });
}

}  // namespace

Checkpoint::Checkpoint(std::string path, std::optional<std::string> owner, FileHost host)
    : path_(std::move(path)),
      owner_(std::move(owner)),
      host_(std::move(host)),
      next_save_(start_ + first_save) {}

std::string Checkpoint::draft_stem() const {
  return '.' + std::filesystem::path(path_).filename().string() + ".draft-";
}

/// A run that is killed while it writes leaves such a file, which may be large.
void Checkpoint::remove_drafts() const {
  std::error_code error;
  const auto file = std::filesystem::weakly_canonical(std::filesystem::absolute(path_), error);
  for (const auto& entry : std::filesystem::directory_iterator(file.parent_path(), error)) {
    if (entry.path().filename().string().starts_with(draft_stem()))
      std::filesystem::remove(entry.path(), error);
  }
}

std::uint64_t Checkpoint::resume(Search& search, const Budget& budget) {
  if (has_resumed_) return 0;
  const std::string name = text::printable(path_);
  if (!owner_) owner_ = search.engine().identity();
  const bool exists = std::filesystem::exists(path_);
  if (exists && !std::filesystem::is_regular_file(path_))
    throw InputError("a checkpoint must be a regular file, and " + name + " is none");
  if (exists && !std::filesystem::is_empty(path_)) {
    budget.report("reading " + name);
    std::ifstream in(path_, std::ios::binary);
    if (!in)
      throw InputError("cannot read " + name + ": " + std::generic_category().message(errno));
    search.engine().load(in, name, *owner_);
  }
  remove_drafts();
  has_resumed_ = true;
  return search.engine().standing().nodes;
}

void Checkpoint::plan_next_save(Clock::time_point begun) {
  const Clock::time_point now = Clock::now();
  const auto pause = std::clamp<Clock::duration>((now - start_) / 4, first_save, longest_unsaved);
  next_save_ = now + std::max(pause, 10 * (now - begun));
}

void Checkpoint::save(Search& search) {
  if (!has_resumed_) return;
  const Clock::time_point begun = Clock::now();
  try {
    host_.replace(path_, draft_stem(),
                  [&](std::ostream& out) { search.engine().save(out, owner_.value()); });
  } catch (...) {
    plan_next_save(begun);
    throw;
  }
  plan_next_save(begun);
}

void claim_output(const std::string& path, const std::string& identity, bool has_rows,
                  const FileHost& host) {
  const std::filesystem::path file = path;
  if (!std::filesystem::is_regular_file(file)) return;
  const auto record = file.parent_path() / ('.' + file.filename().string() + ".sweep");
  claim_for_sweep(path, record, identity, has_rows, host);
}

void claim_folder(const std::string& folder, const std::string& identity, const FileHost& host) {
  std::filesystem::create_directories(folder);
  const auto is_a_certificate = [](const std::filesystem::path& file) {
    return file.extension() == ".cert";
  };
  claim_for_sweep(folder, std::filesystem::path(folder) / ".sweep", identity,
                  std::any_of(std::filesystem::directory_iterator(folder), {}, is_a_certificate),
                  host);
}

}  // namespace nimcert::api
