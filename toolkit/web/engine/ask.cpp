// The engine's one entry. The page writes a request into a file of the module's own file system,
// calls nimcert_ask(), and reads the reply from another.
#include <fstream>

#include "answer.hpp"
#include "nimcert/support/memory.hpp"
#include "turns.hpp"

namespace nimcert::web {
namespace {

constexpr const char* request_file = "/tmp/request";
constexpr const char* reply_file = "/tmp/reply";
constexpr const char* download_file = "/tmp/download";

/// The last answer is kept, so that turning a page of its table costs nothing.
const Answer& answer_for(const Json& request) {
  static Json last_asked;
  static Answer last_answer;
  const Json asked = Json::array({request.at("game"), request.at("question")});
  if (asked == last_asked) return last_answer;
  last_asked = Json();
  last_answer = Answer();
  last_answer = answer_of(asked[0], asked[1]);
  last_asked = asked;
  return last_answer;
}

Json reply_to(const Json& request) {
  const std::string ask = request.at("ask");
  if (ask == "describe") return description_of(request.at("game"));
  if (ask == "moves") return moves_of(request);
  if (ask == "judge") return judgement_of(request);
  const Answer& answer = answer_for(request);
  if (ask == "answer") return overview_of(answer);
  if (ask == "window") return window_of(answer, request);
  std::ofstream out;
  out.exceptions(std::ios::badbit | std::ios::failbit);
  out.open(download_file, std::ios::binary);
  write_file(out, answer, request);
  out.close();
  return download_file;
}

Json failure(const char* kind, const std::string& message) {
  return {{"failure", {{"kind", kind}, {"message", message}}}};
}

std::string words_of(const Error& error) {
  if (error.hint().text.empty()) return error.cause();
  return error.cause() + "; " + error.hint().worded(label_of);
}

Json reply_or_failure() try {
  return {{"reply", reply_to(Json::parse(std::ifstream(request_file)))}};
} catch (const InputError& error) {
  return failure("input", words_of(error));
} catch (const LimitError& error) {
  return failure("limit", words_of(error));
} catch (const OutOfMemory& error) {
  return failure("memory", error.what());
} catch (const std::bad_alloc&) {
  return failure("memory", "out of memory");
} catch (const std::length_error&) {
  return failure("memory", "out of memory");
} catch (const std::exception& error) {
  return failure("internal", error.what());
}

}  // namespace
}  // namespace nimcert::web

extern "C" void nimcert_ask() {
  using namespace nimcert::web;
  const Json reply = reply_or_failure();
  // A message may quote a line that is cut inside a character.
  std::ofstream(reply_file) << reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}
