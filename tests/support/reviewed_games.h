#pragma once

#include "othello/formats/details.h"
#include "othello/formats/sgf.h"
#include "othello/study/review.h"
#include "othello/study/stored_review.h"
#include "support/othello_games.h"

namespace mohreh::test {

// It ends at the first pass.
inline othello::Moves randomLine(std::mt19937_64& random, othello::Game game) {
    constexpr std::size_t usualLength = 14;
    othello::Moves line;
    for (othello::Side side = game.sideToMove();
         !game.isOver() && game.sideToMove() == side && line.size() < usualLength;) {
        if (const auto square = static_cast<othello::Square>(random() % 64); game.play(square)) {
            line.push_back(square);
            side = side == othello::Side::Dark ? othello::Side::Light : othello::Side::Dark;
        }
    }
    return line;
}

// A game as My games keeps it, with the user as Black. Its review is made up, to save the search:
// about half of the moves lose something, and one in ten is a mistake.
inline othello::Tree gameWithMadeUpReview(std::mt19937_64& random, const othello::Moves& moves,
                                          const othello::Tags& tags = {}) {
    othello::Tree tree = treeOf(othello::Record{{}, moves});
    setDetails(tree, {.tags = tags, .ranks = {}, .ownSides = {{true, false}}});
    othello::GameReview review{{}, moves, {}};
    othello::Game game;
    for (const othello::Square move : moves) {
        othello::MoveReview reviewed{};
        reviewed.side = game.sideToMove();
        reviewed.move = move;
        reviewed.best = move;
        reviewed.stage = othello::settledStage;
        const othello::Moves better = randomLine(random, game);
        game.play(move);
        if (better[0] != move && random() % 2 == 0) {
            const int most = random() % 5 == 0 ? 20 * othello::perDisc : othello::mistake - 1;
            reviewed.best = better[0];
            reviewed.loss = static_cast<othello::Value>(1 + random() % most);
            reviewed.betterLine = better;
            if (game.sideToMove() != reviewed.side)
                reviewed.refutation = randomLine(random, game);
        }
        review.moves.push_back(reviewed);
    }
    storeReview(tree, review);
    return tree;
}

} // namespace mohreh::test
