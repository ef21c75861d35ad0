// The two ways into a check. The second opens the files that the arguments of nimcert-check name.
#include <filesystem>
#include <system_error>

#include "games/native.hpp"
#include "text/file.hpp"

namespace nimcert::checker {
namespace {

bool is_native(const std::string& argument) {
  std::error_code ignored;
  return NativeGame::is_named(argument) && !std::filesystem::exists(argument, ignored);
}

// Like kayles or 0.77, which only the solver knows.
bool is_only_a_name(const std::string& argument) {
  std::error_code ignored;
  const bool is_a_code = argument.find_first_not_of("0123456789.") == argument.npos;
  const bool is_a_word = argument.size() > 1 &&
                         argument.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == argument.npos;
  return (is_a_code || is_a_word) && !NativeGame::is_named(argument) &&
         !std::filesystem::exists(argument, ignored);
}

std::string warning_on_name(const std::string& argument) {
  if (!NativeGame::is_named(argument) || is_native(argument)) return {};
  return warning("the file " + cite(argument) +
                 " hides a native name: it is read in place of the checker's own game");
}

}  // namespace

Verdict Verdict::reach(const Source& game, bool native, const Source& certificate,
                       const Demands& demands, bool native_target) {
  std::string warnings;
  Verdict verdict = judge(game, native, certificate, demands, native_target, warnings);
  verdict.report_.insert(0, warnings);
  return verdict;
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
  File game_file(game);
  File certificate_file(certificate);
  std::optional<File> target_file;
  Demands all = demands;
  if (target) all.target = &target_file.emplace(*target).source();
  Verdict verdict = Verdict::reach(game_file.source(), is_native(game), certificate_file.source(),
                                   all, target && is_native(*target));
  verdict.report_.insert(0, warning_on_name(game) + warning_on_name(target.value_or("")));
  if (is_only_a_name(game)) {
    verdict.report_.insert(0,
                           "c a game without a file is octal:CODE, subtraction:SET or grundy; "
                           "\"nimcert verify\" takes any built-in name\n");
  }
  if (certificate.ends_with(".v") && !verdict.verified())
    verdict.report_.insert(
        0, "c a proof in Coq is for nimcert-check-coq, which \"nimcert verify\" runs\n");
  return verdict;
}

}  // namespace nimcert::checker
