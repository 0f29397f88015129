#pragma once

#include "engines/engine.h"
#include "engines/game_type.h"
#include "engines/workspace/autosave.h"

#include <deque>

namespace mohreh::engines {

// The game on one board, and where it is kept: its file, whether it is saved, Restore, and its
// copy in the workspace. It lives on the worker thread, and knows nothing of any game's rules.
// It promises that no copy of unsaved work is dropped before another is safe, and that Save never
// writes over a file that it has not read whole.
class Document final : public QObject {
    Q_OBJECT

    Engine& engine_; // which shows its notices

public:
    using Loader = std::function<Loaded(const BoardState& shown, const core::Progress&)>;

    Document(const GameType& type, Engine& engine);

    const GameType& type;
    Autosave* const autosave;
    Job* const loading = engine_.makeJob(core::tr("Opening…"));
    Job* const saving = engine_.makeSavingJob();
    Job* const copying = engine_.makeJob(core::tr("Copying…"));

    const BoardStatePtr& state() const { return current_.game; }
    const QString& path() const { return current_.file.path; }
    const io::FileVersion& file() const { return current_.file; }
    bool isUnsaved() const { return current_.unsaved; }
    // It changes whenever another game comes on the board.
    int gameNumber() const { return gameNumber_; }
    // It changes with each edit too.
    int revision() const { return revision_; }
    // Whether the program could end now, and lose nothing.
    bool isSafe() const;

    // Brings back the stored game. Until it is there, edits are refused and replacements wait.
    void resume();
    // True, with a notice, while the stored game is still being read.
    bool refusesWhileResuming();

    // Each puts another game on the board. An unsaved one goes among the replaced games.
    void replace(const Loaded& loaded);
    // Makes it in the background. An earlier load goes on until this one has succeeded.
    void load(const Loader& loader, const Job::Ended& ended = {});
    void open(const io::Input& input, const Job::Ended& ended = {});
    // The one that was last replaced.
    void restore();

    // The same game, seen at another place.
    void show(BoardStatePtr game);
    void goTo(int moves);
    void edit(BoardStatePtr game);
    // An edit that cuts moves off. The game before it goes among the replaced games.
    void editKeepingCopy(BoardStatePtr game);
    // An edit that adds no move, and that `undoEdit` takes back all the same. Any other edit ends a
    // row of them.
    void editPosition(const BoardStatePtr& next, bool cutsMovesOff = false);
    bool canUndoEdit() const;
    bool canRedoEdit() const;
    // False if there is none.
    bool undoEdit();
    bool redoEdit();
    void forgetEdits() { edits_.clear(); }

    // To the game's own file, unless that would lose anything.
    void save() { requestSave({}); }
    void saveAs(const QString& path) { requestSave(path); }
    void copy();
    // The engine has written the game at this revision to a file, which is now the game's own.
    void adoptFile(const io::FileVersion& file, int gameNumber, int revision);
    // The engine has changed a file in a way that Save may write over.
    void followFile(const io::FileVersion& before, const io::FileVersion& after);

signals:
    // These two come just before `changed`, if the game is another one. The first still has the
    // old.
    void leaving();
    void replaced(const mohreh::engines::Loaded& loaded);
    void changed();
    void saved(const QString& path);

private:
    struct Contents {
        BoardStatePtr game;
        io::FileVersion file = {}; // which Save may write over, as it was last read or written
        bool unsaved = false;
    };
    struct SaveRequest {
        Contents contents;
        QString path; // empty for the game's own file
        int gameNumber;
        int revision;
    };

    bool waitsForResume(const std::function<void()>& action);
    void install(const Contents& contents, const Loaded& loaded);
    void keepCopy();
    void stepThroughEdits(int step);
    void publish();
    StateFolder::Writer stored() const;
    void requestSave(const QString& path);
    void startNextSave();
    void finishSave(const SaveRequest& request, const io::FileVersion& written,
                    const QString& caveat);

    Contents current_;
    Contents toRestore_;
    int gameNumber_ = 1;
    int revision_ = 0;
    std::vector<BoardStatePtr> edits_; // before and after each in a row
    int editShown_ = 0;
    bool awaitsStoredGame_ = false;
    std::vector<std::function<void()>> afterResume_;
    std::deque<SaveRequest> saveRequests_;
};

} // namespace mohreh::engines
