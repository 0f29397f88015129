#pragma once

#include "engines/file_opener.h"

namespace mohreh::engines {

class BatchEngine;
class ChessEngine;
class OthelloEngine;
class ProgramBeside;
class WallEngine;

// What the window shows around its tabs.
struct WindowView {
    QStringList notSaved;
    QStringList warnings;
    Shared<QList<ReplacedGame>> replaced;
    std::vector<JobStatus> jobs; // those with a title that are running
    WindowNews news;
};

// What the end of the program would lose.
struct Unfinished {
    bool failedSave = false; // one that was asked for, and has failed just now
    bool games = false;      // that are unsaved, and cannot be stored
    QStringList files = {};  // that the disk has refused
    bool exports = false;    // that are still being made

    bool isNothing() const { return !failedSave && !games && files.isEmpty() && !exports; }
};

// Owns everything that lives on the worker thread, and publishes the views. Its pointers never
// change, so the window's thread may read them.
class EngineHub : public QObject {
    Q_OBJECT

public:
    // `home` is the folder for all that is stored. Each of `moreGames` gets a plain GameEngine.
    explicit EngineHub(
        const QString& home, std::span<const GameType> moreGames = {},
        const Clock& clock = [] { return QDateTime::currentDateTime(); });
    ~EngineHub() override;

    Workspace* const workspace;
    OthelloEngine* const othello;
    ChessEngine* const chess;
    WallEngine* const wall;
    const std::vector<GameEngine*> games; // all of them, in the order of their tabs
    ProgramBeside* const besideOthello;
    ProgramBeside* const besideChess;
    BatchEngine* const batch;
    CheckEngine* const check;
    FileOpener* const opener;

    void resume();
    // For a new window.
    void updateAll();

    // For the end of the program. It gives the exports a moment, tries every write that is left,
    // stores the workspace, and waits for those.
    Unfinished flush();

public slots:
    // Emits each view that is out of date, and the window's last. It follows any change by itself.
    void publish();

signals:
    void viewChanged(const mohreh::engines::WindowView& view);

private:
    std::vector<GameEngine*> makeGames(std::span<const GameType> more);
    void publishSoon();

    const QList<Engine*> engines_ = findChildren<Engine*>();
    const QList<Job*> jobs_ = findChildren<Job*>();
    QTimer publishing_{this};
};

} // namespace mohreh::engines
