// Linked into a second copy of the forgery tests, where it stands between them and the checker. It
// writes down what they ask and what is answered, for test_agreement.py to put to the other
// checker. NIMCERT_RECORD names the file. Past the first 500 cases of a test, one in NIMCERT_STRIDE
// is kept.
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "nimcert/checker/check.hpp"

using nimcert::checker::Demands;
using nimcert::checker::Source;
using nimcert::checker::Verdict;

Verdict real_check(const Source&, const Source&, const Demands&) asm("__real_" NIMCERT_SYMBOL);
Verdict recorded_check(const Source&, const Source&, const Demands&) asm("__wrap_" NIMCERT_SYMBOL);

namespace {

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr) throw std::runtime_error(std::string(name) + " is not set");
  return value;
}

bool is_kept() {
  static const unsigned long stride = std::stoul(setting("NIMCERT_STRIDE"));
  static std::map<const testing::TestInfo*, unsigned long> cases;
  const unsigned long index = cases[testing::UnitTest::GetInstance()->current_test_info()]++;
  return index < 500 || index % stride == 0;
}

std::string contents(const Source& source) {
  return {std::istreambuf_iterator<char>(source.text), {}};
}

}  // namespace

// A case is a line with the sizes of its fields, then the fields: the game, the certificate, the
// exit status, the report and the flags.
Verdict recorded_check(const Source& game, const Source& certificate, const Demands& demands) {
  if (game.name != "the.game" || demands.target != nullptr || !is_kept())
    return real_check(game, certificate, demands);
  std::vector<std::string> fields{contents(game), contents(certificate)};
  std::istringstream game_text(fields[0]), certificate_text(fields[1]);
  Verdict verdict =
      real_check({game_text, game.name}, {certificate_text, certificate.name}, demands);
  const auto add = [&](const std::string& a, const std::string& b) {
    fields.insert(fields.end(), {a, b});
  };
  add(std::to_string(static_cast<int>(verdict.status())), verdict.report());
  if (demands.kind) add("--expect", *demands.kind);
  if (demands.start) add("--start", *demands.start);
  if (demands.upto) add("--upto", *demands.upto);
  for (const std::string& value : demands.settings) add("--set", value);
  if (!demands.tokens.empty()) add("--tokens", "--");
  fields.insert(fields.end(), demands.tokens.begin(), demands.tokens.end());

  static std::ofstream out(setting("NIMCERT_RECORD"), std::ios::binary);
  for (const std::string& field : fields) out << field.size() << ' ';
  out << '\n';
  for (const std::string& field : fields) out << field;
  EXPECT_TRUE(out.good());
  return verdict;
}
