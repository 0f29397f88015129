#pragma once

#include "engines/board_state.h"
#include "engines/notice.h"
#include "engines/workspace/fields.h"
#include "io/game_files.h"

#include <span>

namespace mohreh::engines {

// What a reader gives.
struct Loaded {
    BoardStatePtr state;
    Notice notice = {}; // about whatever it left out
    // Whether writing the game back would lose nothing of its source. If not, Save asks for a name.
    bool canOverwriteSource = false;
    io::FileVersion source = {}; // the input's, unless the reader says otherwise
    io::GameFilesPtr list = {};  // if the input has more games than this one
    std::shared_ptr<const std::string> pastedText = {}; // if it came from no file
    bool isNextRound = false; // so that replacing the finished game is not worth a notice
};

// How sure a game is that an input is its own.
enum class Likelihood { None, Possible, Likely, Certain };

// All that the hub, the workspace and the tabs know of a game. The
// functions that read are called on a job's thread, and throw core::InputError.
struct GameType {
    const char* name;     // in lower-case letters; the workspace, its icon and its tab go by it
    const char* title;    // to be translated, as is the next
    const char* menuText; // with its access key
    BoardStatePtr (*newGame)();
    Likelihood (*recognise)(const io::Input& input);
    // `shown` is the game on the board, which lends what the input does not say.
    Loaded (*read)(const io::Input& input, const BoardState& shown, const core::Progress& progress);
    // Takes back what `BoardState::store` gave. Null for a game that stores its text.
    Loaded (*load)(JsonValue state, StateFolder& folder, const core::Progress& progress) = nullptr;

    QString translatedTitle() const { return QCoreApplication::translate("games", title); }
    // `read`, within the limit of size. Its errors name the input. One whose encoding had to be
    // assumed gets a note, and is not to be written over.
    Loaded readInput(const io::Input& input, const BoardState& shown,
                     const core::Progress& progress) const;
    // `load` or `read`, with the stored cursor.
    Loaded readStored(JsonValue state, StateFolder& folder, const core::Progress& progress) const;
};

// For `GameType::recognise`: up to four lines, in lower case. Comments are passed over, but for
// `heading`. They end early at what is not text, which the game's own reader will report.
QStringList firstLinesOf(const io::Input& input, std::string_view heading = {});

} // namespace mohreh::engines
