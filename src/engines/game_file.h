#pragma once

#include "engines/board_state.h"
#include "engines/workspace/file_store.h"

namespace mohreh::engines {

// A game's own file, as its board last read or wrote it. The game and its saves share one, so a
// save that ends after the game has left the board still counts for it. Only the worker thread
// changes it, and only between two writes.
struct GameFile {
    static constexpr int noRevision = -1;

    io::FileVersion version; // with no stamp if it is yet to be made
    int savedRevision = noRevision;
    BoardStatePtr savedState = {}; // if it is known

    // For a write. It refuses if the file holds anything that this board has not read, or would
    // then hold less than the game.
    io::FileVersion save(const BoardState& state, const LockedFile& file) const;
};

// As `BoardState::toFile`, with a line break at the end.
FileContents contentsFor(const BoardState& state, const LockedFile& file);

} // namespace mohreh::engines
