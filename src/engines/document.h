#pragma once

#include "engines/engine.h"
#include "engines/game_file.h"
#include "engines/game_type.h"
#include "engines/workspace/autosave.h"

namespace mohreh::engines {

// The state of one board, and where it is kept: its file, whether it is saved, Restore, and its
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
    Job* const copying = engine_.makeJob(core::tr("Copying…"));

    const BoardStatePtr& state() const { return current_.state; }
    QString path() const { return current_.path(); }
    // What its reader said of the game that came last.
    const QString& remark() const { return remark_; }
    bool isUnsaved() const { return current_.isUnsaved(); }
    // It changes whenever another game comes on the board.
    int gameNumber() const { return gameNumber_; }
    // It changes with each edit.
    int revision() const { return current_.revision; }
    // Whether the program could end now, and lose nothing.
    bool isSafe() const;

    // Brings back the stored game. Until it is there, edits are refused and replacements wait.
    void resume();
    // True, with a notice, while the stored game is still being read.
    bool refusesWhileResuming();

    // Each puts another game on the board. An unsaved or pasted one goes among the replaced games.
    void replace(const Loaded& loaded);
    // Makes it in the background. An earlier load goes on until this one has succeeded.
    void load(const Loader& loader, const Job::Ended& ended = {});
    void open(io::Input input, const Job::Ended& ended = {});
    // The one that was last replaced, or cut short.
    void restore();

    // A change that its file would not hold, such as the place that is shown.
    void show(BoardStatePtr state);
    void goTo(int moves);
    void edit(BoardStatePtr state);
    // An edit that cuts moves off. The game before it goes among the replaced games.
    void editKeepingCopy(BoardStatePtr state);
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
    void save();
    void saveAs(const QString& path);
    void copy();
    // From now on, each edit of a game whose file passes this test is saved at once.
    void saveEachEditIf(std::function<bool(const QString& path)> test) {
        savesEachEdit_ = std::move(test);
    }
    bool savesEachEdit() const { return current_.file && savesEachEdit_(path()); }
    // Gives the game a file that passes that test, and that is not there yet.
    void saveToNewFile(const QString& path);

signals:
    // These two come just before `changed`, if the game is another one. The first still has the
    // old.
    void leaving();
    void replaced(const mohreh::engines::Loaded& loaded);
    void changed();

private:
    struct Contents {
        BoardStatePtr state;
        std::shared_ptr<GameFile> file = {}; // which Save may write over
        int revision = 0;                    // 0 until the first edit
        bool isPasted = false;

        QString path() const { return file ? file->version.path : QString(); }
        bool isUnsaved() const { return revision != (file ? file->savedRevision : 0); }
    };

    static Contents contentsOf(const Loaded& loaded);
    static Contents contentsIn(JsonValue stored, const BoardStatePtr& state);
    void takeStoredGame(const Contents& contents);
    bool waitsForResume(const std::function<void()>& action);
    void install(const Contents& contents, const Loaded& loaded);
    // True if it has kept an unsaved game.
    bool keepLeavingGame();
    void keepCopy(const Contents& contents);
    void stepThroughEdits(int step);
    void noteChange();
    StateFolder::Writer stored() const;

    void writeOwnFile(FileWrite::Kind kind);
    void finishSaveAs(const GameFile& written, int gameNumber, const QString& caveat);
    void reportSaved(const QString& path, const QString& caveat);

    Contents current_;
    Contents toRestore_;
    QString remark_;
    int gameNumber_ = 1;
    int lastRevision_ = 1;             // which is that of a stored game that was unsaved
    std::vector<BoardStatePtr> edits_; // before and after each in a row
    int editShown_ = 0;
    bool awaitsStoredGame_ = false;
    std::vector<std::function<void()>> afterResume_;
    std::function<bool(const QString&)> savesEachEdit_ = [](const QString&) { return false; };
    std::vector<ReplacedGames::Copy> copiesBeforeSave_; // of what only its file holds till then
    QStringList pathsTried_;                            // by the saves of this game
};

} // namespace mohreh::engines
