#pragma once

#include "engines/game_type.h"
#include "engines/workspace/fields.h"
#include "othello/study/stored_review.h"

namespace mohreh::engines {

extern const GameType othelloType;

// One game of a list, with `review` if it is not null. It stands where it first reaches `position`,
// in any symmetry, or else at its end.
Loaded readListedGame(const io::GameFiles& files, int index,
                      const std::optional<othello::Game>& position,
                      const othello::GameReview* review, const core::Progress& progress);

} // namespace mohreh::engines
