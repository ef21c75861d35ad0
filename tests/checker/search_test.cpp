// The kind `search`: each condition, what is malformed, the demands and the report.
#include <gmock/gmock.h>

#include "search_texts.hpp"

namespace nimcert::checker::search_texts {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

// Move k covers the cells k and k + 1.
constexpr const char* strip = "board {0..6};take {k, k + 1} for k in board";
// Moves 0, 1 and 2 join the cell 0 to the cells 1, 2 and 3; move 3 joins 3 to 4.
constexpr const char* star = "board {0..4};take {0, k} for k in 1..3;take {3, 4}";
constexpr const char* nim = "position n;move (k) for k in 0..n - 1";
constexpr const char* five = "start {0,1,2,3,4};play normal;value 0";
constexpr const char* rows_of_five = "{0,1} 1;{0,1,2,3,4} 0 0>2 3>0;";
constexpr const char* shift = "map 0>3 1>4;";
constexpr const char* nothing = "start {};play normal;value 0";
constexpr std::array great_numbers{"63",         "64",         "65",         "65536",
                                   "4294967295", "4294967296", "4294967297", "9223372036854775807"};

std::string file_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(NIMCERT_SOURCE_DIR + path).rdbuf();
  return text.str();
}

std::string report(const std::string& game, const std::string& head, const std::string& rows,
                   const std::string& maps = "", const Demands& demands = {}) {
  return verdict(game, certificate(head, rows, maps), demands).report();
}

TEST(Search, TheExampleOfTheSpecification) {
  const std::string page = file_text("/certs/SEARCH.md");
  const std::size_t start = page.find("nimcert 2 search");
  const std::string text = page.substr(start, page.find("```", start) - start);
  const std::string game = NIMCERT_SOURCE_DIR "/examples/dominoes.rules";
  EXPECT_EQ(brief(check_native(game, text, {.settings = {"rows=1", "cols=7"}})), "VERIFIED");
  EXPECT_EQ(brief(check_native(game, text, {})), "parameters");
}

TEST(Search, Rows) {
  EXPECT_EQ(judge(strip, nothing), "VERIFIED");
  EXPECT_EQ(judge(strip, nothing, "{} 0;{0,1} 1;{0,1} 1;{0,1,3} 1;"), "VERIFIED");
  EXPECT_EQ(judge(strip, nothing, "{0,1} 1;{0,1} 0;"), "other");
  EXPECT_EQ(judge(strip, nothing, "{7} 0;"), "rows");
  EXPECT_EQ(judge(strip, "start {7};play normal;value 0"), "rows");
  EXPECT_EQ(judge(nim, "start 0,0;play normal;value 0", "0 0;"), "rows");
  const std::string even = "position n where n % 2 == 0;move (n - 2)";
  EXPECT_EQ(judge(even, "start 0;play normal;value 0", "0 0;0 0;"), "VERIFIED");
  EXPECT_EQ(judge(even, "start 0;play normal;value 0", "0 0;1 0;"), "rows");
  EXPECT_EQ(judge(even, "start 3;play misere;outcome N"), "rows");
  EXPECT_EQ(judge("grundy", "start 3;play misere;outcome P", "3 P;2+1 P;"), "rows");
}

TEST(Search, AGameFileIsRejected) {
  const auto with_game_file = [](const std::string& text) {
    std::istringstream game("a:");
    std::istringstream stream(lines(text));
    return brief(check({game, "G"}, {stream, "C"}));
  };
  EXPECT_EQ(with_game_file("nimcert 2 search 1;start a;play normal;value 0;a 0;end"), "rows");
  EXPECT_EQ(with_game_file("nimcert 2 sequence 1;0 0;end"), "UNDECIDED");
  EXPECT_EQ(with_game_file("nimcert 3 search 0;end"), "UNDECIDED");
}

TEST(Search, LowerOtherAndClaimWithoutBoard) {
  EXPECT_EQ(judge(nim, "start 2;play normal;value 2", "0 0;1 1;2 2;"), "VERIFIED");
  EXPECT_EQ(judge(nim, "start 2;play normal;value 3", "0 0;1 1;2 3;"), "lower");
  EXPECT_EQ(judge(nim, "start 2;play normal;value 1", "0 0;1 1;2 1;"), "other");
  EXPECT_EQ(judge(nim, "start 2;play normal;value 2", "0 0;2 2;1 1;"), "other");
  EXPECT_EQ(judge(nim, "start 2;play normal;value 1", "0 0;1 1;2 2;"), "claim");
  EXPECT_EQ(judge(nim, "start 9;play normal;outcome N", "0 0;"), "VERIFIED");
  EXPECT_EQ(judge(nim, "start 9;play normal;outcome N"), "claim");
  EXPECT_EQ(judge(nim, "start 0;play normal;outcome N", "0 0;"), "claim");
  EXPECT_EQ(judge(nim, "start 1;play normal;outcome P", "0 0;1 1;"), "claim");
}

TEST(Search, AnAnswerWithOneValueIsNoAnswerWithAnother) {
  const std::string game = "position n;move (0) if n == 1;move (1) if n > 1;move (0) if n == 3";
  EXPECT_EQ(judge(game, "start 2;play normal;value 0", "0 0;2 0;"), "VERIFIED");
  EXPECT_EQ(judge(game, "start 3;play normal;value 1", "0 0;2 0;3 1;"), "other");
}

TEST(Search, NoRowRestsOnItselfAndNothingCancelsWithoutBoard) {
  const std::string loop = "position n;move (n)";
  EXPECT_EQ(judge(loop, "start 0;play normal;value 0", "0 0;"), "other");
  EXPECT_EQ(judge(loop, "start 0;play misere;outcome P", "0 P;"), "P");
  const std::string two_draws = "position n;move (0) if n == 0;move (0) + (0) if n == 1";
  EXPECT_EQ(judge(two_draws, "start 1;play normal;value 1", "1 1;"), "other");
  const std::string two_ones = "position n;move () if n == 0;move (0) + (0) if n == 1";
  EXPECT_EQ(judge(two_ones, "start 1;play normal;value 0", "1 0;"), "other");
  const std::string way_back = "position n;move (n - 1);move (2) if n == 1";
  EXPECT_EQ(judge(way_back, "start 2;play normal;value 0", "0 0;2 0;"), "VERIFIED");
}

TEST(Search, LowerOtherAndClaimOnABoard) {
  EXPECT_EQ(judge(strip, five, rows_of_five, shift), "VERIFIED");
  EXPECT_EQ(judge(strip, five, "{0,1,2,3,4} 0;{0,1} 1;", shift), "VERIFIED");
  EXPECT_EQ(judge(strip, five, rows_of_five), "VERIFIED");  // the option {3,4} has a reply
  EXPECT_EQ(judge(strip, nothing, "{0,1} 2;"), "lower");
  EXPECT_EQ(judge(strip, nothing, "{0,1,2} 0;"), "other");
  EXPECT_EQ(judge(strip, "start {3,4};play normal;value 1", "{0,1} 1;"), "claim");
  EXPECT_EQ(judge(strip, "start {3,4};play normal;value 1", "{0,1} 1;", shift), "VERIFIED");
  EXPECT_EQ(judge(strip, "start {3,4};play normal;outcome N"), "VERIFIED");
}

TEST(Search, AnOptionWithAReplyIsNotCountedInLower) {
  // The cell 0 alone has the value 1. The option {0} of the row has that total, and a reply to 0.
  const std::string game = "board {0, 1};take {0} clearing {1};take {1}";
  EXPECT_EQ(judge(game, nothing, "{0} 1;{0,1} 2;"), "VERIFIED");
  EXPECT_EQ(judge(game, nothing, "{0} 1;{0,1} 2 1>0;"), "hint");
  // Move 2 leaves a sum of two cells, whose total is 0, and which has a reply to the total 1.
  const std::string apart = "board {0..2};take {k} for k in board";
  EXPECT_EQ(judge(apart, nothing, "{0} 1;{1} 1;{2} 1;{0,1,2} 1 0>1 1>0;"), "VERIFIED");
  EXPECT_EQ(judge(apart, nothing, "{0} 1;{1} 1;{2} 1;{0,1,2} 1 0>1 1>0 2>0;"), "lower");
}

TEST(Search, AGreatNumberIsTakenForNoSmallerOne) {
  for (const std::string n : great_numbers) {
    EXPECT_EQ(judge(strip, nothing, "{0,1} " + n + ';'), "lower");
    EXPECT_EQ(judge(nim, "start 0;play normal;value 0", "0 " + n + ';'), "lower");
    EXPECT_EQ(judge(strip, "start {};play normal;value " + n), "claim");
    EXPECT_EQ(judge(strip, nothing, "{0,1} 1 " + n + ';'), "hint");
    EXPECT_EQ(judge(strip, "start {0,1};play normal;outcome N >" + n), "hint");
    EXPECT_EQ(judge(strip, "start {0,1,2};play normal;outcome N /" + n), "cut-spare");
    EXPECT_EQ(judge(strip, nothing, "", "map " + n + ">0;"), "map-injective");
    EXPECT_EQ(judge(strip, nothing, "", "map 0>" + n + ';'), "map-injective");
  }
}

TEST(Search, Maps) {
  EXPECT_EQ(judge(strip, nothing, "", "map 0>1 0>2;"), "map-injective");
  EXPECT_EQ(judge(strip, nothing, "", "map 0>1 2>1;"), "map-injective");
  EXPECT_EQ(judge(strip, nothing, "", "map 0>7;"), "map-injective");
  EXPECT_EQ(judge(strip, nothing, "", "map 0>0 1>2;"), "map-valid");
  EXPECT_EQ(judge(strip, nothing, "", "map 0>0 2>1;"), "map-valid");
  const std::string one_sided = "board {0, 1};take {0} clearing {1};take {1}";
  EXPECT_EQ(judge(one_sided, nothing, "", "map 0>1 1>0;"), "map-valid");
  EXPECT_EQ(judge(one_sided, nothing, "", "map 0>1;"), "VERIFIED");
}

TEST(Search, MapsAreNeitherComposedNorInverted) {
  EXPECT_EQ(judge(strip, "start {0,1};play normal;value 1", "{3,4} 1;", shift), "claim");
  EXPECT_EQ(judge(strip, "start {5,6};play normal;value 1", "{0,1} 1;", "map 0>3 1>4;map 3>5 4>6;"),
            "claim");
}

TEST(Search, PartsCancelInPairsInTheOrderOfTheirLeastCells) {
  const std::string apart = "board {0..3};take {k} for k in board";
  const auto says_P = [&](const std::string& start, const std::string& maps) {
    return judge(apart, "start " + start + ";play normal;outcome P", "", maps);
  };
  EXPECT_EQ(says_P("{0,1}", ""), "claim");
  EXPECT_EQ(says_P("{0,1}", "map 0>1;"), "VERIFIED");
  EXPECT_EQ(says_P("{0,1}", "map 1>0;"), "VERIFIED");
  EXPECT_EQ(says_P("{0}", "map 0>0;"), "claim");
  EXPECT_EQ(says_P("{0,1,2}", "map 0>1 1>2 2>0;"), "claim");
  EXPECT_EQ(says_P("{0,1,2,3}", "map 0>2 1>3;"), "VERIFIED");
  EXPECT_EQ(says_P("{0,1,2,3}", "map 0>2 1>3;map 0>1;"), "claim");
  EXPECT_EQ(judge(apart, "start {0,1,2};play normal;outcome N", "", "map 0>1;"), "VERIFIED");
  EXPECT_EQ(judge(apart, "start {0,1,2};play normal;outcome N >0", "", "map 1>2;"), "VERIFIED");
}

TEST(Search, ASumWithTwoPartsWithoutARowNeedsAHint) {
  const std::string top = "start {0,1,2,3,5,6};play normal;outcome N";
  EXPECT_EQ(judge(strip, top, "", "map 2>5 3>6;"), "claim");
  EXPECT_EQ(judge(strip, top + " >0", "", "map 2>5 3>6;"), "VERIFIED");
}

TEST(Search, Hint) {
  for (const std::string paths : {"3>0 0>2", "0>2 0>2", "4", "0>0", "0>4", "0>9"})
    EXPECT_EQ(judge(strip, five, "{0,1,2,3,4} 0 " + paths + ';'), "hint") << paths;
  EXPECT_EQ(judge(strip, five, "{0,1,2,3,4} 0 0 1>3 2 3>1;"), "VERIFIED");
  const std::string four = "start {0,1,2,3};play normal;outcome N >";
  EXPECT_EQ(judge(strip, four + '1'), "VERIFIED");
  EXPECT_EQ(judge(strip, four + '0'), "hint");
  EXPECT_EQ(judge(strip, four + '0', "{2,3} 1;"), "hint");
}

TEST(Search, ARepeatedMoveAndANeedOffTheBoardHaveNoNumber) {
  const std::string game =
      "board {0..2};take {0, 9};take {0} clearing {1};take {0} clearing {1, 9};take {2}";
  EXPECT_EQ(judge(game, "start {2};play normal;outcome N >1"), "VERIFIED");
  EXPECT_EQ(judge(game, "start {2};play normal;outcome N >2"), "hint");
}

TEST(Search, Cuts) {
  const std::string rows = "{3,4} 1;{0,1} 1;{0,1,3,4} 2;";
  const std::string top = "start {0,1,2,3,4};play normal;value 2 ";
  EXPECT_EQ(judge(star, top, rows), "claim");
  EXPECT_EQ(judge(star, top + "/1", rows), "VERIFIED");
  for (const std::string cut : {"/0,1", "/2", "/3", "/4", "/1,1", "/1/0", "/1/1"})
    EXPECT_EQ(judge(star, top + cut, rows), "cut-spare") << cut;
  const std::string leaves = "start {0,1,2,3};play normal;value 1 ";
  EXPECT_EQ(judge(star, leaves + "/1,2", "{0,1} 1;"), "VERIFIED");
  EXPECT_EQ(judge(star, leaves + "/2/1", "{0,1} 1;"), "VERIFIED");
  EXPECT_EQ(judge(star, leaves + "/2,1", "{0,1} 1;"), "cut-spare");
  const std::string triangle = "board {0..2};take {0, 1};take {0, 2};take {1, 2}";
  EXPECT_EQ(judge(triangle, "start {0,1,2};play normal;outcome N /0"), "cut-apart");
}

TEST(Search, MisereAndMixedPlay) {
  EXPECT_EQ(judge(nim, "start 1;play misere;outcome P", "1 P;"), "VERIFIED");
  EXPECT_EQ(judge(nim, "start 0;play misere;outcome N"), "VERIFIED");
  EXPECT_EQ(judge(nim, "start 0;play misere;outcome P", "0 P;"), "terminal");
  EXPECT_EQ(judge(nim, "start 2;play misere;outcome P", "1 P;2 P;"), "P");
  EXPECT_EQ(judge(nim, "start 2;play misere;outcome P", "1 P;"), "claim");
  EXPECT_EQ(judge(nim, "start 0;play mixed;outcome N"), "claim");
  const std::string marked = "position n;move (n - 2);terminal N if n == 1";
  EXPECT_EQ(judge(marked, "start 3;play mixed;outcome P", "0 P;3 P;"), "VERIFIED");
  EXPECT_EQ(judge(marked, "start 1;play mixed;outcome P", "1 P;"), "terminal");
  EXPECT_EQ(judge(marked, "start 2;play mixed;outcome P", "2 P;"), "P");

  const std::string four = "start {0,1,2,3};play misere;outcome N";
  EXPECT_EQ(judge(strip, four, "{2,3} P;"), "VERIFIED");
  EXPECT_EQ(judge(strip, four + " >0", "{2,3} P;"), "VERIFIED");
  EXPECT_EQ(judge(strip, four + " >1", "{2,3} P;"), "hint");
  EXPECT_EQ(judge(strip, four + " >3", "{2,3} P;"), "hint");
  EXPECT_EQ(judge(strip, four, "{2,3} P 2>2;"), "hint");
  EXPECT_EQ(judge(strip, four, "{2,3} P;{0,2} P;"), "terminal");
  EXPECT_EQ(judge(strip, four, "{0,1,2,3} P;"), "P");
  EXPECT_EQ(judge(strip, four), "claim");
  EXPECT_EQ(judge(strip, "start {0,2};play mixed;outcome P", "{} P;"), "VERIFIED");
  EXPECT_EQ(judge(strip, "start {0,1};play mixed;outcome P", "{} P;{0,1} P 0>0;"), "hint");
}

TEST(Search, Malformed) {
  for (const std::string head : {"play normal;value 0",
                                 "start {};value 0",
                                 "start {};play normal",
                                 "start {};play any;value 0",
                                 "start {} {};play normal;value 0",
                                 "start {1,0};play normal;value 0",
                                 "start {};play normal normal;value 0",
                                 "start {};play misere;value 0",
                                 "start {};play mixed;value 0",
                                 "start {};play normal;outcome D",
                                 "start {};play normal;value 00",
                                 "start {};play normal;value 9223372036854775808",
                                 "start {};play misere;outcome N /0",
                                 "start {};play normal;value 1 >0",
                                 "start {};play normal;outcome P >0",
                                 "start {};play normal;outcome N 0",
                                 "start {};play normal;outcome N /0 >1",
                                 "start {};play normal;outcome N>0",
                                 "start {};play normal;value 0/1",
                                 "upto {};play normal;value 0"})
    EXPECT_EQ(judge(strip, head), "MALFORMED") << head;
  for (const std::string rest : {"", "P", "?", "-1", "1 >0", "1 /0", "1 0>", "1 0/", "1 0/1,",
                                 "1 0,1", "1 0>1>2", "1 0 >1", "1 0> 1", "1 00", "1 0x", "1 \"0\""})
    EXPECT_EQ(judge(strip, nothing, "{7} 5;{0,1} " + rest + ';'), "MALFORMED") << rest;
  for (const std::string rest : {"0", "N", "P 0/1", "P 0>1/2"})
    EXPECT_EQ(judge(strip, "start {};play misere;outcome N", "{0,1} " + rest + ';'), "MALFORMED");
  for (const std::string map : {"map;", "map 0;", "map 0>;", "map 0 >1;", "map 0>1>2;",
                                "map 0>1,1>2;", "mop 0>1;", "{0,1} 1;", "end;"})
    EXPECT_EQ(judge(strip, nothing, "", map), "MALFORMED") << map;
  for (const std::string header :
       {"nimcert 1 search 0;", "nimcert 2 search 1;", "nimcert 2 search 9223372036854775807;"})
    EXPECT_EQ(brief(verdict(strip, lines(header + nothing + ";end"))), "MALFORMED") << header;
}

TEST(Search, MalformedWithoutBoard) {
  const std::string zero = "start 0;play normal;value 0";
  EXPECT_EQ(judge(nim, zero, "0 0;", "map 0>0;"), "MALFORMED");
  EXPECT_EQ(judge(nim, zero, "0 0;1 1 0;"), "MALFORMED");
  EXPECT_EQ(judge(nim, "start 1;play normal;outcome N >0", "0 0;"), "MALFORMED");
  EXPECT_EQ(judge("grundy", "start 1+2;play misere;outcome N"), "MALFORMED");
  EXPECT_EQ(judge("position n;move (1 / n)", zero, "0 0;"), "MALFORMED");
  EXPECT_EQ(judge("position n;move (n * 2 ** 62 + 2)", zero, "0 0;"), "MALFORMED");
}

TEST(Search, ALongChain) {
  std::string rows;
  for (int n = 0; n <= 200000; n += 2) rows += std::to_string(n) + " 0;";
  EXPECT_EQ(judge("subtraction:1", "start 200000;play normal;value 0", rows), "VERIFIED");
}

TEST(Search, Demands) {
  const auto demanding = [](const Demands& demands) {
    const std::string text = certificate("start 1;play normal;value 1", "0 0;1 1;");
    return brief(verdict(nim, text, demands));
  };
  EXPECT_EQ(demanding({.kind = "search", .tokens = {"1"}, .start = "2 - 1"}), "VERIFIED");
  EXPECT_EQ(demanding({.kind = "gamma"}), "expect");
  EXPECT_EQ(demanding({.start = "0"}), "start");
  EXPECT_EQ(demanding({.tokens = {"0"}}), "tokens");
  EXPECT_EQ(demanding({.tokens = {"1", "1"}}), "tokens");
  EXPECT_EQ(demanding({.upto = "1"}), "upto");
  EXPECT_EQ(demanding({.clauses = "n in 1..1"}), "for");
  const std::string text = certificate(five, rows_of_five);
  EXPECT_EQ(brief(verdict(strip, text, {.start = "{0..4}"})), "VERIFIED");
  for (const std::string start : {"board", "{0,1,2,3,4,6}", "{9}"})
    EXPECT_EQ(brief(verdict(strip, text, {.start = start})), "start");
}

TEST(Search, TheLinesOfAnAcceptance) {
  const std::string of_five = report(strip, five, rows_of_five, shift);
  EXPECT_THAT(of_five,
              HasSubstr("normal play, which is not the whole board: {0,1,2,3,4}; rows 2, maps 1"));
  EXPECT_THAT(of_five, EndsWith("\nc value 0, outcome P\ns VERIFIED search\n"));
  EXPECT_THAT(report("board {0};take {0}", "start {0};play normal;outcome N", ""),
              testing::AllOf(HasSubstr("normal play, the whole board: {0}"),
                             EndsWith("\nc outcome N\ns VERIFIED search\n")));
  EXPECT_THAT(report(nim, "start 1;play normal;value 1", "0 0;1 1;", "", {.tokens = {"1"}}),
              EndsWith("\nc the sum of the tokens has value 1 and outcome N\nc normal play\n"
                       "c value 1, outcome N\ns VERIFIED search\n"));
  EXPECT_THAT(report(nim, "start 1;play misere;outcome P", "1 P;", "", {.tokens = {"1"}}),
              EndsWith("\nc the sum of the tokens has outcome P\nc misere play\nc outcome P\n"
                       "s VERIFIED search\n"));
}

TEST(Search, ARejectionNamesTheLineTheRowTheMoveAndThePart) {
  EXPECT_EQ(report(strip, nothing, "{0,1} 1;{0,1,2,3} 2;"),
            "c C:6: condition other fails at position \"{0,1,2,3}\": after move 0, the option is "
            "not settled: the part \"{2,3}\" has no row\ns REJECTED\n");
  EXPECT_THAT(report(strip, nothing, "", "map 0>0;map 0>0 1>2;"),
              HasSubstr("C:6: condition map-valid fails: move 0"));
  EXPECT_THAT(report(strip, "start {0,1};play normal;outcome N >3", ""),
              HasSubstr("C:4: condition hint fails: the reply 3"));
}

}  // namespace
}  // namespace nimcert::checker::search_texts
