// Opening a game, and writing it to a file or a picture.
#include "bindings.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/draw/picture.hpp"

namespace nimcert::python {
namespace {

using api::Subject;

using NamedKind = std::pair<std::string, render::PictureKind>;

const std::vector<NamedKind>& picture_kinds() {
  using render::PictureKind;
  static const std::vector<NamedKind> kinds{{"graph", PictureKind::graph},
                                            {"lattice", PictureKind::lattice},
                                            {"values", PictureKind::values},
                                            {"outcomes", PictureKind::outcomes},
                                            {"sequence", PictureKind::sequence}};
  return kinds;
}

std::string keyword_for(const Hint::Term& term) {
  const py::gil_scoped_acquire lock;
  const py::object worded = py::module_::import("nimcert._errors").attr("worded");
  return worded(term.name, term.value, term.is_question).cast<std::string>();
}

/// With the notes of its reader.
std::pair<Subject, Texts> open(const std::string& name, const Text& format,
                               const std::string& first_line, const std::string& undirected,
                               std::optional<std::uint64_t> graph, const Texts& settings,
                               bool for_search, const std::string& comments, const Text& names) {
  Texts notes;
  LoadOptions options{.settings = settings, .graph = graph, .word = keyword_for};
  options.first_line = choice<FirstLine>(
      "first_line", first_line,
      {{"ask", FirstLine::ask}, {"arc", FirstLine::arc}, {"header", FirstLine::header}});
  options.undirected = choice<Undirected>(
      "undirected", undirected,
      {{"ask", Undirected::ask}, {"both", Undirected::both}, {"forward", Undirected::forward}});
  options.comments = choice<Comments>(
      "comments", comments,
      {{"ask", Comments::ask}, {"skip", Comments::skip}, {"none", Comments::none}});
  if (names) {
    options.names = choice<NodeNames>(
        "names", *names,
        {{"id", NodeNames::id}, {"name", NodeNames::name}, {"label", NodeNames::label}});
  }
  options.note = [&](const std::string& note) { notes.push_back(note); };
  if (format) options.format = format_named(*format);
  if (format && !options.format) throw InputError("there is no format " + *format);
  Subject subject = (for_search ? api::open_for_search : api::open)(name, options, budget());
  return {std::move(subject), notes};
}

std::pair<Subject, Texts> of_rules(const std::string& text, const Texts& settings) {
  Texts notes;
  const LoadOptions options{.settings = settings,
                            .note = [&](const std::string& note) { notes.push_back(note); },
                            .word = keyword_for};
  Subject subject = api::of_rules(text, options, budget());
  return {std::move(subject), notes};
}

Subject within(const Subject& subject, const Text& start, const std::optional<Tuple>& upto,
               std::optional<std::uint64_t> limit, const Text& clauses, const Text& at,
               const Texts& rows) {
  Scope scope{.upto = upto, .limit = limit, .start_at = start, .tokens_at = rows};
  if (clauses) scope.family = {*clauses, at};
  return api::within(subject, scope);
}

/// Of the position that an expression gives.
std::string spelling(const Subject& subject, const std::string& text) {
  return api::spell(api::position_named(subject, text));
}

/// The positions that these expressions give.
py::list positions_given(const Subject& subject, const Texts& texts) {
  const Budget allowed = budget();
  py::list positions;
  for (const std::string& text : texts) {
    positions.append(to_python(api::position_named(subject, text)));
    allowed.spend(256);
  }
  return positions;
}

/// The position of a search, as the checker knows it.
std::string position_for_checker(const Subject& subject, const Text& position) {
  return position ? api::for_the_rules(subject, *position) : api::spell(api::start_of(subject));
}

Texts settings_in(const Subject& subject) {
  return subject.rules() != nullptr ? api::settings_of(*subject.rules()) : Texts();
}

Text rules_of(const Subject& subject) {
  return subject.rules() != nullptr ? Text(subject.rules()->text()) : Text();
}

/// The name by which the checker knows the game, if it does.
Text native_name(const Subject& subject) {
  return api::basis_for(subject) == api::Basis::native ? Text(subject.heap_game->name()) : Text();
}

bool has_marks(const Subject& subject) { return subject.default_play() == Play::mixed; }

Subject renamed(const Subject& subject, const Texts& names) {
  return api::renamed(subject, names, budget());
}

/// By default in the format of the path's extension.
std::string graph_text(const Subject& subject, const std::string& path, const Text& to) {
  const std::optional<GameFormat> format = to ? format_named(*to) : format_of(path);
  if (!format) throw InputError("there is no format " + to.value());
  const Game game = api::write_out(subject, budget()).game;
  return text_of([&](std::ostream& out) { write_game(out, game, *format); });
}

std::string usual_picture_of(const Subject& subject, const std::string& play) {
  const render::PictureKind kind = render::usual_picture(subject, play_named(play));
  return std::ranges::find(picture_kinds(), kind, &NamedKind::second)->first;
}

py::bytes draw_subject(const Subject& subject, const std::string& path, const std::string& kind,
                       const std::string& game, const std::string& play, bool classes,
                       const Text& near, std::uint64_t radius, const Text& title) {
  const render::GraphView view{play_named(play), classes, near, radius};
  const render::Picture picture{choice("the kind of picture", kind, picture_kinds()),
                                render::picture_format(path), game, view, title};
  return natively([&] { return render::draw(subject, picture, budget()); });
}

}  // namespace

void define_subjects(Subjects& subjects) {
  subjects.def_static("open", open, Native());
  subjects.def_static("is_built_in", is_built_in);
  subjects.def_static("of_rules", of_rules, Native());
  subjects.def("spelling", spelling, Native());
  subjects.def("within", within);
  subjects.def("rules", rules_of);
  subjects.def("native_name", native_name);
  subjects.def("has_marks", has_marks);
  subjects.def("renamed", renamed, Native());
  subjects.def("graph_text", graph_text, Native());
  subjects.def("positions_given", positions_given);
  subjects.def("settings", settings_in);
  subjects.def("family", [](const api::Subject& subject) -> py::tuple {
    const std::optional<PositionFamily>& family = subject.scope.family;
    if (!family) return py::make_tuple(py::none(), py::none());
    return py::make_tuple(family->clauses, family->at);
  });
  subjects.def("position_for_checker", position_for_checker);
  subjects.def("usual_picture", usual_picture_of, Native());
  subjects.def("draw", draw_subject);
}

}  // namespace nimcert::python
