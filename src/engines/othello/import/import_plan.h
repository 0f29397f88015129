#pragma once

#include "io/game_files.h"

namespace mohreh::engines {

struct ImportOrder {
    QStringList paths = {};
    QString text = {};
    QStringList names = {};                          // the user's
    std::optional<othello::Side> sideIfUnnamed = {}; // theirs, in a game that names no player

    bool operator==(const ImportOrder&) const = default;
};

// What becomes of each game of an import.
struct ImportPlan {
    struct Game {
        int index;
        std::optional<std::array<bool, 2>> ownSides; // none if nothing tells
    };
    struct Name {
        QString spelling;
        int games;
    };

    std::vector<Game> games; // that are to be added
    int unnamed = 0;         // among those
    int known = 0;           // which My games has, or which have come twice
    int others = 0;          // between other players
    int positions = 0;       // with no move
    // Those that stand in most of the games between others, and so may be the user's.
    QList<Name> likelyNames;
};

// `progress` may throw.
ImportPlan planImport(const othello::Collection& found, const othello::Collection& own,
                      const ImportOrder& order, const core::Progress& progress);

// The game as My games is to hold it, with the user's side marked.
std::string importedSgf(const othello::Record& record, const ImportPlan::Game& game);

} // namespace mohreh::engines
