// What the page needs to show a game, and to play it.
#pragma once

#include "request.hpp"

namespace nimcert::web {

Json description_of(const Json& game);
/// The tokens as the game spells them, and their moves.
Json moves_of(const Json& request);
/// Who wins, and how. What is not found in the request's seconds is unknown.
Json judgement_of(const Json& request);

}  // namespace nimcert::web
