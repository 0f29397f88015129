#pragma once

#include "engines/game_type.h"
#include "engines/othello/review_service.h"
#include "engines/workspace/fields.h"

namespace mohreh::engines {

extern const GameType othelloType;

// One game of a list, with any review that is stored for it. It stands where it first reaches
// `position`, in any symmetry, or else at its end.
Loaded readListedGame(const io::GameFiles& files, int index,
                      const std::optional<othello::Game>& position, const ReviewService& reviews,
                      const core::Progress& progress);

} // namespace mohreh::engines
