// What the commands share that are given congruences or maps, and test them first.
#pragma once

#include "commands.hpp"
#include "nimcert/api/congruence.hpp"

namespace nimcert::cli {

inline constexpr const char* congruence_help =
    "Its classes, as 'congruences' prints them: '0,2|3,4', '(1,2),(2,1)' or 'diagonal'";

/// Gives the witness on standard error, and as JSON on standard output. No file is written.
Exit report_refutation(const Arguments& arguments, const api::Refuted& refuted, const Game& from,
                       const Game& to);

/// Writes the quotient, and a certificate if one is asked for.
Exit finish_with_quotient(Outputs& outputs, const api::Congruence& found);

}  // namespace nimcert::cli
