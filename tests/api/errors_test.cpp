// An error carries its cause and its hint apart, and neither names a flag.
#include <gtest/gtest.h>

#include "nimcert/api/solve.hpp"
#include "subjects.hpp"

namespace nimcert::api {
namespace {

InputError error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error;
  }
  throw std::logic_error("nothing was refused");
}

TEST(Errors, LeaveTheWordsOfAHintToTheFrontEnd) {
  std::istringstream file("3 2\n1 2\n2 3\n");
  const InputError error = error_of([&] { (void)read_game(file, "g", GameFormat::edges); });
  EXPECT_EQ(error.cause(), "g:1: this line may be an arc or a count of positions and arcs");
  const auto in_brackets = [](const Hint::Term& term) {
    return '[' + term.name + ' ' + term.value + ']';
  };
  EXPECT_EQ(error.hint().worded(in_brackets), "pass [first_line arc] or [first_line header]");
  EXPECT_EQ(error.what(), error.cause() + "; pass --first-line arc or --first-line header");
}

TEST(Errors, WordSettingsAndQuestionsForTheShell) {
  const Hint hint{"{}, {}, {} or {}",
                  {{"format", "dot"}, {"params"}, {"start_a"}, Hint::question("games")}};
  EXPECT_STREQ(LimitError("why", hint).what(),
               "why; --from dot, --set, --start-a or 'nimcert games'");
  EXPECT_STREQ(InputError("why").what(), "why");
}

TEST(Errors, KeepTheirHintInsideABuiltInGame) {
  const InputError error = error_of([] { built_in("node-kayles:no-such-thing"); });
  EXPECT_TRUE(error.cause().starts_with("node-kayles:no-such-thing: "));
  ASSERT_EQ(error.hint().terms.size(), 1);
  EXPECT_TRUE(error.hint().terms[0].is_question);
}

TEST(Errors, NameTheSettingThatIsMissing) {
  const InputError error =
      error_of([] { (void)solve(built_in("wythoff"), Play::normal, Budget()); });
  EXPECT_EQ(error.cause(), "wythoff has no start");
  EXPECT_EQ(error.hint().terms.at(0).name, "upto");
}

}  // namespace
}  // namespace nimcert::api
