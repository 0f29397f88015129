#pragma once

#include "othello/formats/sgf.h"
#include "support/othello_games.h"

#include <QByteArray>
#include <fmt/format.h>

namespace mohreh::test {

// As SGF. They are random endings, in which both sides go wrong and whose reviews take no time.
// The player has Black in every other one, and meets another opponent in each.
inline QByteArray lateGames(int count, const std::string& player, std::uint64_t seed = 1) {
    std::mt19937_64 random(seed);
    std::string text;
    for (int number = 0; number < count;) {
        const othello::Moves moves = randomGame(random);
        if (moves.size() < 60)
            continue;
        const othello::Game start{std::span(moves).first(51)};
        othello::Record game{start.setup(), {moves.begin() + 51, moves.end()}};
        game.tags.dark = player;
        game.tags.light = fmt::format("Opponent {}", number);
        game.tags.date = fmt::format("2026-{:02}-{:02}", 1 + number / 28 % 12, 1 + number % 28);
        if (number++ % 2 == 1)
            std::swap(game.tags.dark, game.tags.light);
        text += writeSgf(treeOf(game));
    }
    return QByteArray::fromStdString(text);
}

} // namespace mohreh::test
