// The checker's readers, demands and messages. Expected values follow certs/SPECIFICATION.md.
#include "nimcert/checker/check.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

#include "checker/src/games/game_file.hpp"

namespace nimcert::checker {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const std::string corpus = NIMCERT_SOURCE_DIR "/tests/checker/corpus/";

Verdict check_text(const std::string& game, const std::string& certificate,
                   const Demands& demands = {}) {
  std::istringstream game_text(game), certificate_text(certificate);
  return check({game_text, "G"}, {certificate_text, "C"}, demands);
}

Verdict check_cycle(const std::string& kind, const Demands& demands) {
  return check_files(corpus + "v1/cycle.game", corpus + "v1/cycle." + kind + ".cert", demands);
}

Game game_of(const std::string& text) {
  std::istringstream stream(text);
  return read_game({stream, "G"});
}

std::vector<Position> options(const Game& game, Position u) {
  return {game.options(u).begin(), game.options(u).end()};
}

struct Defect {
  const char* file;
  int line;
  const char* cause;
  Status status = Status::malformed;
};

const Defect defects[] = {
    {"game/empty.game", 1, "no positions"},
    {"game/only-comments.game", 1, "no positions"},
    {"game/only-header.game", 1, "no positions"},
    {"game/missing-colon.game", 2, R"(expected ":" or "=")"},
    {"game/missing-name.game", 2, "expected a name"},
    {"game/second-colon.game", 1, R"(expected a name, found ":")"},
    {"game/option-without-line.game", 3, R"("c" has no line)"},
    {"game/second-line.game", 2, R"(second line for "a")"},
    {"game/second-line-then-bad-syntax.game", 2, "second line"},
    {"game/mark-missing.game", 1, "expected N or P"},
    {"game/mark-unknown.game", 1, "expected N or P"},
    {"game/mark-quoted.game", 1, "found a quote"},
    {"game/mark-with-options.game", 1, "expected the end of the line"},
    {"game/header-on-line-2.game", 2, R"(expected ":")"},
    {"game/header-quoted.game", 1, R"(expected ":")"},
    {"game/header-version-0.game", 1, "at least 1"},
    {"game/header-of-certificate.game", 1, "not the header of a game"},
    {"game/header-too-long.game", 1, "expected the end of the line"},
    {"game/newer-version.game", 1, "newer version", Status::undecided},
    {"game/quote-unclosed.game", 1, "closing quote is missing"},
    {"game/quote-after-word.game", 1, "no white space"},
    {"game/word-after-quote.game", 1, "no white space"},
    {"game/quote-after-quote.game", 1, "no white space"},
    {"game/unknown-escape.game", 1, "backslash"},
    {"game/lone-cr.game", 1, "CR without"},
    {"game/cr-at-end.game", 1, "CR without"},
    {"game/cr-in-comment.game", 1, "CR without"},
    {"game/cr-in-quotes.game", 1, "CR without"},
    {"game/nul-in-word.game", 2, "NUL"},
    {"game/nul-in-comment.game", 1, "NUL"},
    {"game/nul-in-quotes.game", 1, "NUL"},
    {"game/control-c0.game", 1, "control character"},
    {"game/control-delete.game", 1, "control character"},
    {"game/control-c1.game", 1, "control character"},
    {"game/utf8-stray-byte.game", 1, "invalid UTF-8"},
    {"game/utf8-overlong-2.game", 1, "invalid UTF-8"},
    {"game/utf8-overlong-3.game", 1, "invalid UTF-8"},
    {"game/utf8-overlong-4.game", 1, "invalid UTF-8"},
    {"game/utf8-surrogate.game", 1, "invalid UTF-8"},
    {"game/utf8-too-great.game", 1, "invalid UTF-8"},
    {"game/utf8-cut-short.game", 1, "invalid UTF-8"},
    {"game/latin1-comment.game", 2, "invalid UTF-8"},
    {"game/utf16-little-endian.game", 1, "UTF-16"},
    {"game/utf16-big-endian.game", 1, "UTF-16"},
    {"game/utf16-without-mark.game", 1, "UTF-16"},
    {"certificate/empty.cert", 1, "empty"},
    {"certificate/header-missing.cert", 1, "nimcert VERSION KIND COUNT"},
    {"certificate/header-version-0.cert", 1, "at least 1"},
    {"certificate/header-count-0.cert", 1, "at least 1"},
    {"certificate/header-count-missing.cert", 1, "expected the number of rows"},
    {"certificate/header-kind-quoted.cert", 1, "found a quote"},
    {"certificate/header-too-long.cert", 1, "expected the end of the line"},
    {"certificate/newer-version.cert", 1, "newer version", Status::undecided},
    {"certificate/unknown-kind.cert", 1, R"(unknown kind "novel")", Status::undecided},
    {"certificate/too-few-rows.cert", 3, "fewer rows"},
    {"certificate/too-many-rows.cert", 3, "more rows"},
    {"certificate/end-missing.cert", 2, R"("end" is missing)"},
    {"certificate/end-quoted.cert", 3, R"(expected "end")"},
    {"certificate/data-after-end.cert", 5, "data after"},
    {"certificate/data-beside-end.cert", 3, "data after"},
    {"certificate/wrong-and-malformed.cert", 4, "data after"},
    {"certificate/number-leading-zero.cert", 2, "leading zero"},
    {"certificate/number-negative.cert", 2, "expected a counter"},
    {"certificate/number-quoted.cert", 2, "found a quote"},
    {"certificate/number-with-letters.cert", 2, "after a number"},
    {"certificate/number-2-to-63.cert", 2, "greater than 2^63 - 1"},
    {"certificate/number-2-to-64.cert", 2, "greater than 2^63 - 1"},
    {"certificate/value-missing.cert", 2, "expected a value"},
    {"certificate/counter-missing.cert", 2, "expected a counter"},
    {"certificate/row-too-long.cert", 2, "expected the end of the line"},
    {"certificate/inf-without-set.cert", 2, "inf(K)"},
    {"certificate/inf-with-counter.cert", 2, "expected the end of the line"},
    {"certificate/set-unclosed.cert", 2, R"-(expected "," or ")")-"},
    {"certificate/set-with-space.cert", 2, "found white space"},
    {"certificate/set-trailing-comma.cert", 2, "expected a number"},
    {"certificate/set-descending.cert", 2, "ascending"},
    {"certificate/set-repeated.cert", 2, "ascending"},
    {"certificate/outcome-unknown.cert", 2, "expected P, N or D"},
    {"certificate/remoteness-missing.cert", 2, "expected a remoteness"},
    {"certificate/draw-with-remoteness.cert", 2, "expected the end of the line"},
    {"certificate/class-missing.cert", 2, "expected a class"},
    {"certificate/split-reason-missing.cert", 3, "expected a reason"},
    {"certificate/split-in-gamma.cert", 3, R"(expected "end")"},
};

TEST(CheckerCorpus, EachDefectGivesItsVerdictLineAndCause) {
  for (const auto& [file, line, cause, status] : defects) {
    const std::string path = corpus + file, start = "c " + path + ':' + std::to_string(line) + ": ";
    const Verdict verdict = path.ends_with(".game")
                                ? check_files(path, corpus + "v1/cycle.gamma.cert")
                                : check_files(corpus + "v1/cycle.game", path);
    EXPECT_EQ(verdict.status(), status) << file;
    ASSERT_THAT(verdict.report(), StartsWith(start));
    EXPECT_THAT(verdict.report().substr(start.size()), HasSubstr(cause)) << file;
    EXPECT_THAT(verdict.report(),
                EndsWith(status == Status::malformed ? "\ns MALFORMED\n" : "\ns UNDECIDED\n"));
  }
}

TEST(CheckerCorpus, EveryDefectiveFileIsListed) {
  std::set<std::string> listed, found;
  for (const Defect& defect : defects) listed.insert(defect.file);
  for (const std::string folder : {"game/", "certificate/"})
    for (const auto& entry : std::filesystem::directory_iterator(corpus + folder))
      found.insert(folder + entry.path().filename().string());
  EXPECT_EQ(listed, found);
}

// NAME.KIND.cert goes with NAME.game or NAME.rules, or a period with its native game. The target
// of a map is NAME.target.game. These files never change.
TEST(CheckerCorpus, SamplesOfVersion1AreVerified) {
  std::set<std::string> kinds;
  for (const auto& entry : std::filesystem::directory_iterator(corpus + "v1")) {
    if (entry.path().extension() != ".cert") continue;
    const std::filesystem::path stem = entry.path().stem();
    const std::string kind = stem.extension().string().substr(1);
    std::string game = corpus + "v1/" + stem.stem().string();
    const auto target = kind == "map" ? std::optional(game + ".target.game") : std::nullopt;
    game += std::filesystem::exists(game + ".game") ? ".game" : ".rules";
    const Verdict verdict = check_files(kind == "period" ? "subtraction:1,3,4" : game,
                                        entry.path().string(), {}, target);
    EXPECT_THAT(verdict.report(), EndsWith("\ns VERIFIED " + kind + "\n"));
    EXPECT_TRUE(verdict.verified());
    kinds.insert(verdict.kind());
  }
  EXPECT_THAT(kinds, ElementsAre("gamma", "map", "monoid", "outcome-misere", "outcome-mixed",
                                 "outcome-normal", "partial-gamma", "partial-outcome-misere",
                                 "partial-outcome-mixed", "partial-outcome-normal", "period",
                                 "quotient", "sequence"));
}

TEST(CheckerCorpus, SamplesOfVersion2AreVerified) {
  std::set<std::string> kinds;
  for (const auto& entry : std::filesystem::directory_iterator(corpus + "v2")) {
    if (entry.path().extension() != ".cert") continue;
    const std::string game = corpus + "v2/" + entry.path().stem().stem().string() + ".rules";
    const Verdict verdict = check_files(game, entry.path().string());
    EXPECT_TRUE(verdict.verified()) << verdict.report();
    kinds.insert(verdict.kind());
  }
  EXPECT_THAT(kinds, ElementsAre("gamma", "monoid", "outcome-misere", "partial-outcome-normal",
                                 "period", "quotient"));
}

TEST(CheckerGame, KeepsLineOrderAndMarksAndDropsRepeats) {
  const Game game = game_of("a: c \"b b\" \"c\" a\n\"b b\" = N\nc=P\n");
  ASSERT_EQ(game.size(), 3U);
  EXPECT_EQ(game.name(1), "b b");
  EXPECT_THAT(options(game, 0), ElementsAre(2, 1, 0));
  EXPECT_THAT(game.marks, ElementsAre(Mark::none, Mark::N, Mark::P));
}

TEST(CheckerGame, ACommentMayTouchAWord) {
  const Game game = game_of("a: b#a\nb:#a\n");
  ASSERT_EQ(game.size(), 2U);
  EXPECT_THAT(options(game, 0), ElementsAre(1));
  EXPECT_TRUE(game.terminal(1));
}

// Lines of varying length put every sort of token across a boundary between blocks.
TEST(CheckerGame, ReadsManyBlocksOfShortAndLongNames) {
  constexpr Position size = 60000;
  const auto name = [](Position u) {
    return std::string(u % 19, 'x') + std::to_string(u) + (u % 3 ? "" : "∞");
  };
  std::string text;
  for (Position u = 0; u < size; ++u)
    text += name(u) + ": \"" + name((u + 7) % size) + "\" " + name(u / 2) + " #😀\r\n";
  const Game game = game_of(text);
  ASSERT_EQ(game.size(), size);
  for (const Position u : game.positions()) {
    ASSERT_EQ(game.name(u), name(u));
    ASSERT_EQ(options(game, u), (std::vector<Position>{(u + 7) % size, u / 2}));
  }
}

TEST(CheckerLimits, ANameHasAtMost65535Bytes) {
  for (const std::size_t size : {65535U, 65536U})
    for (const std::string& name :
         {std::string(size, 'a'), '"' + std::string(2 * size, '\\') + '"'})
      EXPECT_EQ(check_text(name + ":", "nimcert 1 gamma 1\n" + name + " 0 0\nend").status(),
                size == 65535 ? Status::verified : Status::undecided);
}

TEST(CheckerLimits, ASetMayBeLongerThanAName) {
  std::string set = "0";
  for (int k = 1; k < 20000; ++k) set += ',' + std::to_string(k);
  EXPECT_EQ(check_text("a: a", "nimcert 1 gamma 1\na inf(" + set + ")\nend").condition(), "K");
}

// Gives a start, then one byte for ever.
class Endless : public std::streambuf {
 public:
  Endless(std::string start, char byte) : text_(std::move(start)), byte_(byte) { rewind(); }

 private:
  void rewind() { setg(text_.data(), text_.data(), text_.data() + text_.size()); }
  int_type underflow() override {
    text_.assign(4096, byte_);
    rewind();
    return traits_type::to_int_type(byte_);
  }
  std::string text_;
  char byte_;
};

TEST(CheckerLimits, EndlessTokensAreRefused) {
  const auto status = [](const std::string& start, char byte) {
    Endless buffer(start, byte);
    std::istream certificate(&buffer);
    std::istringstream game("a:");
    return check({game, "G"}, {certificate, "C"}).status();
  };
  EXPECT_EQ(status("", '\0'), Status::malformed);
  EXPECT_EQ(status("", 'a'), Status::malformed);
  EXPECT_EQ(status("nimcert 1 gamma 1\n", 'a'), Status::undecided);
  EXPECT_EQ(status("nimcert 1 gamma 1\n\"", ' '), Status::undecided);
  EXPECT_EQ(status("nimcert 1 gamma 1\na ", '1'), Status::malformed);
  EXPECT_EQ(status("nimcert 1 gamma 1\na inf(", '0'), Status::malformed);
}

template <class Error>
Verdict check_failing_stream(const Error& error) {
  struct Failing : std::streambuf {
    const Error* thrown = nullptr;
    int_type underflow() override { throw Error(*thrown); }
  } buffer;
  buffer.thrown = &error;
  std::istream text(&buffer);
  return check({text, "G"}, {text, "C"});
}

TEST(CheckerFiles, TroubleInReadingGetsAMessage) {
  EXPECT_EQ(check_failing_stream(std::runtime_error("bad disk")).report(),
            "c G:1: cannot read the file: bad disk\ns MALFORMED\n");
  EXPECT_THAT(check_failing_stream(std::bad_alloc()).report(),
              testing::MatchesRegex("c out of memory[^\n]*\ns UNDECIDED\n"));
  EXPECT_THAT(check_files(corpus, corpus).report(), HasSubstr("directory"));
  EXPECT_THAT(check_files(corpus + "absent", corpus).report(), HasSubstr("No such file"));
  EXPECT_EQ(check_files("-", "-").status(), Status::malformed);
}

TEST(CheckerFiles, ATargetIsAGameFileThatCanBeRead) {
  const std::string game = corpus + "v1/cycle.game", map = corpus + "v1/cycle.map.cert";
  EXPECT_EQ(check_files(game, map, {}, corpus + "absent").status(), Status::malformed);
  EXPECT_EQ(check_files(game, map, {}, "").status(), Status::malformed);
  EXPECT_EQ(check_files(game, "-", {}, "-").status(), Status::malformed);
  EXPECT_EQ(check_files("-", map, {}, "-").status(), Status::malformed);
  for (const std::string& rules : {corpus + "v1/climb.rules", std::string("grundy")}) {
    EXPECT_EQ(check_files(game, map, {}, rules).condition(), "target");
    EXPECT_EQ(check_files(rules, map, {}, game).condition(), "target");
    EXPECT_EQ(check_files(rules, map).condition(), "target");
  }
}

TEST(CheckerMessages, NamesCannotForgeALine) {
  const std::string forged = "x\ns VERIFIED gamma\r\u0085\u2028";
  for (const Verdict& verdict :
       {check_files(forged, forged), check_cycle("gamma", {.kind = forged}),
        check_cycle("gamma", {.tokens = {forged}})}) {
    EXPECT_EQ(std::ranges::count(verdict.report(), '\n'), 2);
    EXPECT_THAT(verdict.report(), HasSubstr(R"(x\x0As VERIFIED gamma\x0D\xC2\x85\xE2\x80\xA8)"));
  }
}

TEST(CheckerMessages, ARejectionNamesConditionPositionAndLine) {
  const Verdict verdict = check_text("a:\nb: a\n", "nimcert 1 gamma 2\na 0 0\n\nb 2 1\nend\n");
  EXPECT_EQ(verdict.status(), Status::rejected);
  EXPECT_THAT(verdict.report(), StartsWith("c C:4: condition A fails at position \"b\""));
  EXPECT_THAT(verdict.report(), EndsWith("\ns REJECTED\n"));
}

TEST(CheckerMessages, AcyclicNamesAPositionOnTheCycle) {
  EXPECT_THAT(check_text("home:\nin: loop home\nloop: loop home\n",
                         "nimcert 1 quotient 3\nhome 0\nin 1\nloop 1\nend")
                  .report(),
              HasSubstr("acyclic fails at position \"loop\""));
}

TEST(CheckerMessages, AGameFileIsSaidToBeAnExplicitGraph) {
  EXPECT_THAT(check_cycle("gamma", {}).report(), HasSubstr("rests on an explicit graph"));
}

TEST(CheckerDemands, Expect) {
  EXPECT_TRUE(check_cycle("gamma", {.kind = "gamma"}).verified());
  EXPECT_EQ(check_cycle("quotient", {.kind = "gamma"}).condition(), "expect");
}

TEST(CheckerDemands, TokensAddByTheGeneralizedNimSum) {
  const auto says = [](const std::vector<std::string>& tokens, const std::string& words) {
    EXPECT_THAT(check_cycle("gamma", {.tokens = tokens}).report(),
                HasSubstr("\nc the sum of the tokens has value " + words + "\n"));
  };
  says({"left", "home"}, "1 and outcome N");
  says({"left", "left"}, "0 and outcome P");
  says({"right"}, "inf(1) and outcome D");
  says({"right", "left"}, "inf(0) and outcome N");
  says({"right", "left", "opening"}, "inf() and outcome D");
}

TEST(CheckerDemands, TokensMustBePositionsWhoseSumIsSettled) {
  EXPECT_EQ(check_cycle("outcome-misere", {.tokens = {"left"}}).sum().value().outcome, 'P');
  EXPECT_EQ(check_cycle("outcome-normal", {.tokens = {"left", "left"}}).condition(), "tokens");
  EXPECT_EQ(check_cycle("quotient", {.tokens = {"left"}}).condition(), "tokens");
  EXPECT_EQ(check_cycle("gamma", {.tokens = {"\"left\""}}).condition(), "tokens");
}

}  // namespace
}  // namespace nimcert::checker
