#pragma once

#include "core/progress.h"
#include "engines/workspace/fields.h"

#include <memory>

namespace mohreh::engines {

class BoardState;
class StateFolder;
using BoardStatePtr = std::shared_ptr<const BoardState>;

struct FileContents {
    std::string bytes;
    // If the file would not bring the whole game back: what to say of it, with %1 for its name.
    QString caveat = {};
};

// All that one board holds: the moves of a game, how many of them are played, and whatever else is
// restored, replaced and stored with them. It never changes, so any thread may read it: a move
// makes a new one. Each `progress` may throw, to end the work.
class BoardState {
public:
    virtual ~BoardState() = default;

    virtual int moveCount() const = 0;
    virtual int cursor() const = 0;
    virtual QString moveLabel(int index) const = 0;
    // The move list's columns, and what one move has in them. By default, its label alone.
    virtual QStringList moveHeadings() const;
    virtual QStringList moveCells(int index) const { return {moveLabel(index)}; }
    // The same game with so many moves on the board, from 0 to `moveCount`.
    virtual BoardStatePtr seek(int moves) const = 0;
    // In its own format, with the moves that can be redone. Its type's reader takes it back.
    virtual std::string text(const core::Progress& progress) const = 0;

    // Every move, for a file of this name, whose suffix may choose the format. Throws
    // core::InputError.
    virtual FileContents toFile(const QString& path, const core::Progress& progress) const;
    // The play as far as the board.
    virtual std::string toClipboard(const core::Progress& progress) const;
    // Whether the file holds this very game, but for what Mohreh itself can work out again. False
    // if that is not known.
    virtual bool isInFile(const QString& /*path*/) const { return false; }
    // For the workspace, which adds the cursor. Its type's `load` takes it back.
    virtual Json store(StateFolder& folder) const;
    // False if only `store` can keep it in reasonable room.
    virtual bool fitsInText() const { return true; }
    // False if only `store` keeps all of it.
    virtual bool isWholeInText() const { return fitsInText(); }
    // A few words that tell it from other games of as many moves.
    virtual QString summary() const;
};

} // namespace mohreh::engines
