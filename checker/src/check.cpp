// The table of kinds, the frame that all certificates share (header, rows, `end`), the demands and
// the verdict. Linear time besides the kind's conditions, which start once both files are read.
#include "nimcert/checker/check.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <istream>
#include <map>
#include <system_error>

#include "claim.hpp"

namespace nimcert::checker {
namespace {

struct Kind {
  std::string_view name, meaning;
  std::unique_ptr<Claim> (*make)();
};

constexpr std::array kinds{
    Kind{"gamma", "the gamma values in normal play, each set K included", gamma_claim},
    Kind{"outcome-normal", "the outcomes and the exact remoteness in normal play",
         [] { return outcome_claim(Play::normal); }},
    Kind{"outcome-misere", "the outcomes and the exact remoteness in misere play",
         [] { return outcome_claim(Play::misere); }},
    Kind{"outcome-mixed", "the outcomes and the exact remoteness in mixed play",
         [] { return outcome_claim(Play::mixed); }},
    Kind{"quotient", "the greatest congruence that keeps terminals marked N apart", quotient_claim},
};

struct Certificate {
  const Kind* kind = nullptr;
  std::uint64_t header_line = 0, count = 0;
  std::unique_ptr<Claim> claim;
  LineNumbers lines;                   // of the rows
  std::optional<Violation> stray_row;  // the first whose name is not its position's
};

void read_header(Text& text, Certificate& certificate) {
  if (!text.next_line()) text.fail("the certificate is empty");
  certificate.header_line = text.line();
  if (text.word("\"nimcert\"") != "nimcert") text.fail("expected \"nimcert VERSION KIND COUNT\"");
  const std::uint64_t version = text.number("a version");
  if (version == 0) text.fail("the version must be at least 1");
  if (version > 1) text.fail("the file is of a newer version than 1", Status::undecided);
  const std::string name(text.word("a kind"));
  certificate.count = text.number("the number of rows");
  if (certificate.count == 0) text.fail("the number of rows must be at least 1");
  text.end_line();
  for (const Kind& kind : kinds)
    if (kind.name == name) certificate.kind = &kind;
  if (certificate.kind == nullptr)
    throw Failure{Status::undecided,
                  text.place(certificate.header_line) + "unknown kind " + cite(name)};
  certificate.claim = certificate.kind->make();
}

void read_rows(Text& text, const Game& game, Certificate& certificate) {
  constexpr const char* too_few = "fewer rows than the header says";
  certificate.claim->reserve(game.size());
  for (std::uint64_t row = 0; row < certificate.count; ++row) {
    if (!text.next_line()) text.fail(too_few);
    certificate.lines.push_back(text.line());
    const std::string_view name = text.name();
    const auto u = static_cast<Position>(row);
    if (!certificate.stray_row && row < game.size() && name != game.name(u))
      certificate.stray_row = Violation{"rows", u, "its row names " + cite(name)};
    if (name == "end" && text.at_line_end()) text.fail(too_few);
    certificate.claim->read_row(text);
    text.end_line();
  }
}

void read_witness_and_end(Text& text, Claim& claim) {
  constexpr const char* too_many = "expected \"end\"; are there more rows than the header says?";
  for (;; text.end_line()) {
    if (!text.next_line()) text.fail("the line \"end\" is missing");
    if (text.next_is('"')) text.fail(too_many);
    const std::string keyword(text.word("\"end\""));
    if (keyword == "end") break;
    if (!claim.read_witness(keyword, text)) text.fail(too_many);
  }
  if (text.next_line()) text.fail("data after \"end\"");
}

void condition_rows(const Game& game, const Certificate& certificate) {
  if (certificate.stray_row) throw Violation(*certificate.stray_row);
  if (certificate.count < game.size())
    throw Violation{"rows", static_cast<Position>(certificate.count), "it has no row",
                    certificate.header_line};
  if (certificate.count > game.size())
    throw Violation{"rows", no_position, "the game has no position left for this row",
                    certificate.lines[game.size()]};
}

void condition_expect(const Certificate& certificate, const std::string& kind) {
  if (kind != certificate.kind->name)
    throw Violation{"expect", no_position,
                    "the kind is " + cite(certificate.kind->name) + ", not " + cite(kind)};
}

Sum condition_tokens(const Game& game, const Claim& claim, const std::vector<std::string>& names) {
  std::map<std::string_view, Position> named;
  for (const std::string& name : names) named[name] = no_position;
  for (const Position u : game.positions())
    if (const auto entry = named.find(game.name(u)); entry != named.end()) entry->second = u;
  std::vector<Position> tokens;
  for (const std::string& name : names)
    if (tokens.emplace_back(named[name]) == no_position)
      throw Violation{"tokens", no_position, cite(name) + " is not a position"};
  if (const std::optional<Sum> sum = claim.sum(tokens)) return *sum;
  throw Violation{"tokens", no_position, "this kind does not settle the sum; gamma does"};
}

// Returns only if every condition and demand holds.
std::optional<Sum> verify(const Game& game, const Certificate& certificate, const Demands& demands,
                          const Text& text) try {
  if (demands.kind) condition_expect(certificate, *demands.kind);
  condition_rows(game, certificate);
  certificate.claim->check(game);
  if (demands.tokens.empty()) return std::nullopt;
  return condition_tokens(game, *certificate.claim, demands.tokens);
} catch (const Violation& violation) {
  const auto& [condition, u, detail, own_line] = violation;
  std::uint64_t line = own_line;
  if (line == 0) line = u == no_position ? certificate.header_line : certificate.lines[u];
  const std::string at = u == no_position ? "" : " at position " + cite(game.name(u));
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

Verdict::Verdict(Status status, const std::string& message, std::string condition)
    : status_(status), condition_(std::move(condition)), report_(comment(message)) {
  report_ += status == Status::rejected    ? "s REJECTED\n"
             : status == Status::malformed ? "s MALFORMED\n"
                                           : "s UNDECIDED\n";
}

Verdict check(const Source& game, const Source& certificate, const Demands& demands) try {
  const Game graph = read_game(game);
  Text text(certificate);
  Certificate parsed;
  read_header(text, parsed);
  read_rows(text, graph, parsed);
  read_witness_and_end(text, *parsed.claim);

  Verdict verdict;
  verdict.sum_ = verify(graph, parsed, demands, text);
  verdict.kind_ = parsed.kind->name;
  verdict.report_ = comment("game " + game.name + ": positions " + std::to_string(graph.size()) +
                            ", arcs " + std::to_string(graph.arcs.items.size())) +
                    comment(certificate.name + " gives " + std::string(parsed.kind->meaning));
  if (const std::optional<Sum>& sum = verdict.sum_) {
    const std::string value = sum->value ? "value " + *sum->value + " and " : "";
    verdict.report_ += comment("the sum of the tokens has " + value + "outcome " + sum->outcome);
  }
  verdict.report_ += "s VERIFIED " + verdict.kind_ + '\n';
  verdict.status_ = Status::verified;  // the only place
  return verdict;
} catch (const Failure& failure) {
  return {failure.status, failure.message, failure.condition};
} catch (const std::bad_alloc&) {
  return {Status::undecided, "out of memory"};
}

Verdict check_files(const std::string& game, const std::string& certificate,
                    const Demands& demands) {
  if (game == "-" && certificate == "-")
    return {Status::malformed, "only one of GAME and CERT may be standard input"};
  File game_file(game), certificate_file(certificate);
  std::istream game_text(&game_file), certificate_text(&certificate_file);
  const auto name = [](const std::string& path) { return path == "-" ? "<stdin>" : path; };
  return check({game_text, name(game)}, {certificate_text, name(certificate)}, demands);
}

}  // namespace nimcert::checker
