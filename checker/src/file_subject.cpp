// A check against a game file: condition `rows` of SPECIFICATION.md, then the kind's conditions.
#include "demands.hpp"

namespace nimcert::checker {
namespace {

class FileSubject : public Subject {
 public:
  FileSubject(Game game, const Demands& demands) : game_(std::move(game)), demands_(demands) {}

  void read(Certificate& certificate, const Game* target) override {
    if (certificate.kind().for_game_file == nullptr)
      throw Violation{"rows", no_position, "this kind is not for a game file"};
    claim_ = certificate.kind().for_game_file();
    if (target != nullptr) claim_->set_target(*target);
    Text& text = certificate.text();
    while (const std::optional<std::string_view> name = certificate.next_row(true)) {
      if (!stray_row_) match_row(*name, text.line());
      claim_->read_row(text);
      text.end_line();
    }
    certificate.read_witness_and_end(*claim_);
  }

  std::vector<Position> check() override {
    condition_rows();
    claim_->check(game_);
    return find_tokens(game_, demands_.tokens);
  }

  const Claim& claim() const override { return *claim_; }
  const Game* game_file() const override { return &game_; }
  std::string name(Position u) const override { return std::string(game_.name(u)); }
  std::string warnings() const override { return game_.warnings; }
  Account account() const override { return account_of(game_, demands_.tokens); }

 private:
  // A stray row is thrown only later, since a malformed line after it outranks it.
  void match_row(std::string_view name, Number line) {
    if (matched_ == game_.size())
      stray_row_ = {"rows", no_position, "the game has no position left for this row", line};
    else if (name != game_.name(matched_))
      stray_row_ = {"rows", matched_, "its row names " + cite(name)};
    else
      ++matched_;
  }

  // The rows name exactly the game's positions, in the order of the game's lines.
  void condition_rows() const {
    if (stray_row_) throw Violation(*stray_row_);
    if (matched_ < game_.size()) throw Violation{"rows", matched_, "it has no row"};
  }

  Game game_;
  const Demands& demands_;
  std::unique_ptr<Claim> claim_;
  Position matched_ = 0;  // so many rows name their positions
  std::optional<Violation> stray_row_;
};

}  // namespace

std::unique_ptr<Subject> file_subject(Game game, const Demands& demands) {
  return std::make_unique<FileSubject>(std::move(game), demands);
}

}  // namespace nimcert::checker
