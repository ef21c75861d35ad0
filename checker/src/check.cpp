// The table of kinds, the frame that all certificates share (header, rows, `end`), the demands and
// the verdict. Linear time besides the kind's conditions, which start once both files are read.
#include "nimcert/checker/check.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <map>
#include <system_error>

#include "subject.hpp"

namespace nimcert::checker {
namespace {

struct Kind {
  std::string_view name, meaning;
  std::unique_ptr<Claim> (*make)();
  Layout layout = Layout::whole;  // `partial` if the name may take that prefix
};

constexpr std::array kinds{
    Kind{"gamma", "the gamma values in normal play, each set K included", gamma_claim,
         Layout::partial},
    Kind{"outcome-normal", "the outcomes and the exact remoteness in normal play",
         [] { return outcome_claim(Play::normal); }, Layout::partial},
    Kind{"outcome-misere", "the outcomes and the exact remoteness in misere play",
         [] { return outcome_claim(Play::misere); }, Layout::partial},
    Kind{"outcome-mixed", "the outcomes and the exact remoteness in mixed play",
         [] { return outcome_claim(Play::mixed); }, Layout::partial},
    Kind{"quotient", "the greatest congruence that keeps terminals marked N apart", quotient_claim},
    Kind{"map", "an option-preserving map into the target", map_claim},
    Kind{"monoid", "the smallest table that gives the outcome of every sum of the rows",
         monoid_claim},
    Kind{"sequence", "the values in normal play", [] { return heaps_claim(false); },
         Layout::sequence},
    Kind{"period", "the values in normal play, their least period and their least preperiod",
         [] { return heaps_claim(true); }, Layout::period},
};

struct Certificate {
  const Kind* kind = nullptr;
  std::string name;  // of the kind, with its prefix
  Layout layout = Layout::whole;
  std::uint64_t header_line = 0, count = 0;
  std::unique_ptr<Claim> claim;
  LineNumbers lines;  // of the rows
};

class FileSubject : public Subject {
 public:
  FileSubject(Game game, const Demands& demands) : game_(std::move(game)), demands_(demands) {}

  void begin(Text& /*text*/, Layout layout) override {
    if (layout != Layout::whole)
      throw Violation{"rows", no_position, "this kind is not for a game file"};
  }

  void add_row(std::string_view name, const Text& text) override {
    const auto u = static_cast<Position>(count_++);
    if (stray_row_) return;
    if (u == game_.size())
      stray_row_ = {"rows", no_position, "the game has no position left for this row", text.line()};
    else if (name != game_.name(u))
      stray_row_ = {"rows", u, "its row names " + cite(name)};
  }

  std::vector<Position> verify(Claim& claim) override {
    condition_rows();
    claim.check(game_);
    return demands_.tokens.empty() ? std::vector<Position>{} : condition_tokens();
  }

  std::string name(Position u) const override { return std::string(game_.name(u)); }

  std::pair<std::string, std::string> describe(const Claim& /*claim*/) const override {
    return {"positions " + std::to_string(game_.size()) + ", arcs " +
                std::to_string(game_.arcs.items.size()),
            "the verdict rests on an explicit graph, whose moves are taken as given"};
  }

  const Game& game() const { return game_; }

 private:
  void condition_rows() const {
    if (stray_row_) throw Violation(*stray_row_);
    if (count_ < game_.size())
      throw Violation{"rows", static_cast<Position>(count_), "it has no row"};
  }

  std::vector<Position> condition_tokens() const {
    std::map<std::string_view, Position> named;
    for (const std::string& token : demands_.tokens) named[token] = no_position;
    for (const Position u : game_.positions())
      if (const auto entry = named.find(game_.name(u)); entry != named.end()) entry->second = u;
    std::vector<Position> tokens;
    for (const std::string& token : demands_.tokens)
      if (tokens.emplace_back(named[token]) == no_position)
        throw Violation{"tokens", no_position, cite(token) + " is not a position"};
    return tokens;
  }

  Game game_;
  const Demands& demands_;
  std::uint64_t count_ = 0;
  std::optional<Violation> stray_row_;  // the first whose name is not its position's
};

std::unique_ptr<Subject> read_subject(const Source& game, bool native, const Demands& demands) {
  if (native && !demands.settings.empty())
    throw Failure{Status::malformed, "--set: a native game has no parameters"};
  if (native) return rule_subject(std::make_unique<NativeGame>(game.name), demands);
  Text text(game);
  if (game.name.ends_with(".rules") || text.has_rules_header())
    return rule_subject(read_rules(std::move(text), demands.settings), demands);
  if (!demands.settings.empty() || demands.start || demands.upto)
    throw Failure{Status::malformed, "--set, --start and --upto are not for a game file"};
  return std::make_unique<FileSubject>(read_game(std::move(text)), demands);
}

// Null for a game given by rules, and for none.
const Game* graph_of(const Subject* subject) {
  const auto* file = dynamic_cast<const FileSubject*>(subject);
  return file ? &file->game() : nullptr;
}

void read_header(Text& text, Certificate& certificate) {
  if (!text.next_line()) text.fail("the certificate is empty");
  certificate.header_line = text.line();
  if (text.word("\"nimcert\"") != "nimcert") text.fail("expected \"nimcert VERSION KIND COUNT\"");
  const std::uint64_t version = text.number("a version");
  if (version == 0) text.fail("the version must be at least 1");
  if (version > 1) text.fail("the file is of a newer version than 1", Status::undecided);
  const std::string& name = certificate.name = text.word("a kind");
  certificate.count = text.number("the number of rows");
  if (certificate.count == 0) text.fail("the number of rows must be at least 1");
  text.end_line();
  const bool partial = name.starts_with("partial-");
  for (const Kind& kind : kinds)
    if (kind.name == name.substr(partial ? 8 : 0) && (!partial || kind.layout == Layout::partial))
      certificate.kind = &kind;
  if (certificate.kind == nullptr)
    throw Failure{Status::undecided,
                  text.place(certificate.header_line) + "unknown kind " + cite(name)};
  certificate.claim = certificate.kind->make();
  if (partial || certificate.kind->layout != Layout::partial)
    certificate.layout = certificate.kind->layout;
}

void read_rows(Text& text, Subject& subject, Certificate& certificate) {
  constexpr const char* too_few = "fewer rows than the header says";
  const bool of_rules = graph_of(&subject) == nullptr;
  Claim& claim = *certificate.claim;
  subject.begin(text, certificate.layout);
  for (std::uint64_t row = 0; row < certificate.count; ++row, text.end_line()) {
    if (!text.next_line()) text.fail(too_few);
    certificate.lines.push_back(text.line());
    const std::string_view name = of_rules ? text.word("a position") : text.name();
    const bool is_end = name == "end";
    if (is_end && text.at_line_end()) text.fail(too_few);  // this ends the life of `name`
    subject.add_row(is_end ? "end" : name, text);
    claim.rows.push_back(claim.read_row(text, of_rules));
  }
}

void read_witness_and_end(Text& text, Claim& claim) {
  constexpr const char* too_many = "expected \"end\"; are there more rows than the header says?";
  for (;; text.end_line()) {
    if (!text.next_line()) text.fail("the line \"end\" is missing");
    if (text.next_is('"')) text.fail(too_many);
    const std::string keyword(text.word("\"end\""));
    if (claim.read_witness(keyword, text)) continue;
    if (keyword == "end") break;
    text.fail(too_many);
  }
  if (text.next_line()) text.fail("data after \"end\"");
}

void condition_expect(const Certificate& certificate, const std::string& kind) {
  if (kind != certificate.name)
    throw Violation{"expect", no_position,
                    "the kind is " + cite(certificate.name) + ", not " + cite(kind)};
}

void condition_target(bool is_map, const Subject& subject, const Subject* target) {
  if (is_map != (target != nullptr))
    throw Violation{"target", no_position,
                    is_map ? "a map needs --target" : "--target is only for a map"};
  if (is_map && !(graph_of(&subject) && graph_of(target)))
    throw Violation{"target", no_position, "both games must be game files"};
}

// Returns only if the certificate is well formed and every condition and demand holds.
std::optional<Sum> verify(Text& text, Subject& subject, const Subject* target,
                          Certificate& certificate, const Demands& demands) try {
  read_header(text, certificate);
  const bool is_map = certificate.name == "map";
  if (const Game* game = graph_of(target)) certificate.claim->set_target(*game);
  FileSubject no_game({}, demands);  // a map has the syntax for a game file, whatever the game
  read_rows(text, is_map && !graph_of(&subject) ? no_game : subject, certificate);
  read_witness_and_end(text, *certificate.claim);
  if (demands.kind) condition_expect(certificate, *demands.kind);
  condition_target(is_map, subject, target);
  const std::vector<Position> tokens = subject.verify(*certificate.claim);
  if (tokens.empty()) return std::nullopt;
  if (std::optional<Sum> sum = certificate.claim->sum(tokens)) return sum;
  throw Violation{"tokens", no_position, "this kind does not settle the sum; gamma does"};
} catch (const Violation& violation) {
  const auto& [condition, u, detail, own_line] = violation;
  const bool has_row = u != no_position && u < certificate.count;
  const std::uint64_t line = own_line  ? own_line
                             : has_row ? certificate.lines[u]
                                       : certificate.header_line;
  const std::string at = u == no_position ? "" : " at position " + cite(subject.name(u));
  throw Failure{Status::rejected,
                text.place(line) + "condition " + condition + " fails" + at + ": " + detail,
                condition};
}

// A file or standard input. Unlike std::cin, it tells a read error from the end of the file.
class File : public std::streambuf {
 public:
  explicit File(const std::string& path)
      : file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb"),
              [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); }),
        open_error_(errno) {}

 private:
  std::streamsize xsgetn(char* to, std::streamsize size) override {
    if (!file_) throw std::system_error(open_error_, std::generic_category());
    const std::size_t got = std::fread(to, 1, static_cast<std::size_t>(size), file_.get());
    if (std::ferror(file_.get())) throw std::system_error(errno, std::generic_category());
    return static_cast<std::streamsize>(got);
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  int open_error_;
};

}  // namespace

Verdict::Verdict(Status status, const std::string& message, std::string condition,
                 const std::string& excerpt)
    : status_(status), condition_(std::move(condition)), report_(comment(message) + excerpt) {
  report_ += status == Status::rejected    ? "s REJECTED\n"
             : status == Status::malformed ? "s MALFORMED\n"
                                           : "s UNDECIDED\n";
}

Verdict Verdict::reach(const Source& game, bool native, const Source& certificate,
                       const Demands& demands, bool native_target) try {
  const std::unique_ptr<Subject> subject = read_subject(game, native, demands);
  const Demands none;
  const std::unique_ptr<Subject> target =
      demands.target ? read_subject(*demands.target, native_target, none) : nullptr;
  Text text(certificate);
  Certificate parsed;
  Verdict verdict;
  verdict.sum_ = verify(text, *subject, target.get(), parsed, demands);
  verdict.kind_ = parsed.name;
  const auto [source, scope] = subject->describe(*parsed.claim);
  verdict.report_ =
      comment("game " + game.name + ": " + source) + comment(scope) +
      comment(certificate.name + " gives " + std::string(parsed.kind->meaning) +
              (parsed.layout == Layout::partial ? ", where its rows are settled" : "")) +
      parsed.claim->summary();
  if (target)
    verdict.report_ +=
        comment("target " + demands.target->name + ": " + target->describe(*parsed.claim).first) +
        parsed.claim->remarks(*graph_of(subject.get()));
  if (const std::optional<Sum>& sum = verdict.sum_) {
    const std::string value = sum->value ? "value " + *sum->value + " and " : "";
    verdict.report_ += comment("the sum of the tokens has " + value + "outcome " + sum->outcome);
  }
  verdict.report_ += "s VERIFIED " + verdict.kind_ + '\n';
  verdict.status_ = Status::verified;  // the only place
  return verdict;
} catch (const Failure& failure) {
  return {failure.status, failure.message, failure.condition, failure.excerpt};
} catch (const std::bad_alloc&) {
  return {Status::undecided, "out of memory"};
}

Verdict check(const Source& game, const Source& certificate, const Demands& demands) {
  return Verdict::reach(game, false, certificate, demands);
}

Verdict check_files(const std::string& game, const std::string& certificate, const Demands& demands,
                    const std::optional<std::string>& target) {
  if (game == "-" && certificate == "-")
    return {Status::malformed, "only one of GAME and CERT may be standard input"};
  if (target == "-" && (game == "-" || certificate == "-"))
    return {Status::malformed, "only one of GAME, CERT and the target may be standard input"};
  File game_file(game), certificate_file(certificate);
  std::istream game_text(&game_file), certificate_text(&certificate_file);
  const auto name = [](const std::string& path) { return path == "-" ? "<stdin>" : path; };
  const auto native = [](const std::string& path) {
    std::error_code ignored;
    return NativeGame::is_named(path) && !std::filesystem::exists(path, ignored);
  };
  File target_file(target.value_or(""));  // without a target, nothing is opened or read
  std::istream target_text(&target_file);
  const Source target_source{target_text, name(target.value_or(""))};
  Demands all = demands;
  if (target) all.target = &target_source;
  return Verdict::reach({game_text, name(game)}, native(game),
                        {certificate_text, name(certificate)}, all, target && native(*target));
}

}  // namespace nimcert::checker
