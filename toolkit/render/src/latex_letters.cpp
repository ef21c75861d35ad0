#include "latex_letters.hpp"

#include <iomanip>
#include <map>
#include <sstream>

namespace nimcert::render {
namespace {

/// LaTeX knows these, but its default fonts lack them.
constexpr std::string_view only_in_t1 = "«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›";

const std::map<std::string_view, std::string_view> in_mathematics{
    {"α", "alpha"},  {"β", "beta"},   {"γ", "gamma"}, {"δ", "delta"},   {"ε", "varepsilon"},
    {"ζ", "zeta"},   {"η", "eta"},    {"θ", "theta"}, {"ι", "iota"},    {"κ", "kappa"},
    {"λ", "lambda"}, {"μ", "mu"},     {"ν", "nu"},    {"ξ", "xi"},      {"π", "pi"},
    {"ρ", "rho"},    {"σ", "sigma"},  {"τ", "tau"},   {"υ", "upsilon"}, {"φ", "varphi"},
    {"χ", "chi"},    {"ψ", "psi"},    {"ω", "omega"}, {"Γ", "Gamma"},   {"Δ", "Delta"},
    {"Θ", "Theta"},  {"Λ", "Lambda"}, {"Ξ", "Xi"},    {"Π", "Pi"},      {"Σ", "Sigma"},
    {"Φ", "Phi"},    {"Ψ", "Psi"},    {"Ω", "Omega"}, {"∞", "infty"},   {"∅", "emptyset"},
    {"⊕", "oplus"},  {"∗", "ast"},    {"≤", "le"},    {"≥", "ge"}};

std::uint32_t code_point(std::string_view character) {
  std::uint32_t code = static_cast<unsigned char>(character[0]) & (0x7fU >> character.size());
  for (const char byte : character.substr(1))
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
  return code;
}

}  // namespace

std::string latex_letter(std::string_view character) {
  std::string letter(character);
  if (const auto command = in_mathematics.find(character); command != in_mathematics.end())
    return "$\\" + std::string(command->second) + '$';
  if (only_in_t1.find(character) != std::string_view::npos)
    return R"({\ifdefined\Umathcode\else\fontencoding{T1}\selectfont\fi )" + letter + '}';
  const std::uint32_t code = code_point(character);
  if (code >= U'À' && code <= U'ÿ') return letter;
  std::ostringstream digits;
  digits << std::hex << std::uppercase << std::setfill('0') << std::setw(4) << code;
  return "\\nimcertletter{" + letter + "}{" + digits.str() + '}';
}

/// The command sets its character if the document can, and otherwise the code point. Only XeTeX and
/// LuaTeX have \Umathcode.
std::string_view latex_definitions(std::string_view latex) {
  if (latex.find("\\nimcertletter{") == std::string_view::npos) return {};
  return R"(\providecommand{\nimcertletter}[2]{%
  \ifdefined\Umathcode\iffontchar\font"#2 #1\else[U+#2]\fi
  \else\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}%
)";
}

}  // namespace nimcert::render
