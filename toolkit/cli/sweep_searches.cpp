// `sweep --for`: a search for each choice.
#include "nimcert/api/verify.hpp"
#include "nimcert/program/searching.hpp"
#include "nimcert/render/search.hpp"
#include "sweep_rows.hpp"

namespace nimcert::cli {
namespace {

class Searches final : public RowSolver {
 public:
  explicit Searches(const Arguments& arguments)
      : RowSolver(arguments, api::SearchFamily::Question::position),
        play_(play_of(arguments, family().default_play())),
        identity_(family().identity_of_searches(play_)),
        watched_(arguments, identity_) {}

  std::string result(std::size_t row) override {
    auto [subject, position] = family().member(row);
    watched_.pose(std::move(subject), position, play_, family().label(row).substr(0, 20) + ": ");
    watched_.resume();
    if (!watched_.settle()) stop(row);
    std::string found = render::SweepRows::result_of(watched_.search().found());
    if (const auto path = certificate_of(row)) certify(row, *path);
    return found;
  }

  [[nodiscard]] bool lacks_certificate(std::size_t row, const std::string& result) const override {
    const std::optional<std::string> path = certificate_of(row);
    return path && api::claim_of_search(*path) != result;
  }

  [[nodiscard]] std::string identity() const override { return identity_; }
  [[nodiscard]] Play play() const { return play_; }

 private:
  void certify(std::size_t row, const std::string& path) {
    watched_.save_if_it_took_long();
    Output out(path);
    if (!watched_.write_certificate(out.stream())) stop(row);
    out.commit();
  }

  [[noreturn]] void stop(std::size_t row) {
    const bool is_saved = watched_.save();
    const std::string known = render::progress_words(watched_.search().engine().standing());
    const std::string words = "the time is up at " + family().label(row) + " (" + known + ')';
    if (is_saved) throw Stopped(words);
    throw std::system_error(std::make_error_code(std::errc::io_error),
                            words + ", and is not saved");
  }

  Play play_;
  std::string identity_;
  WatchedSearch watched_;
};

}  // namespace

Exit sweep_searches(const Arguments& arguments) {
  require_distinct_files(arguments, {});
  Searches searches(arguments);
  using Answer = render::SweepRows::Answer;
  const bool has_values = goal_of(arguments, searches.play()) == search::Goal::value;
  sweep_rows(arguments, searches, has_values ? Answer::value : Answer::outcome);
  return Exit::done;
}

}  // namespace nimcert::cli
