#pragma once

#include "engines/check_job.h"
#include "engines/chess/chess_engine.h"
#include "engines/folder_job.h"
#include "engines/othello/othello_engine.h"
#include "engines/wall_engine.h"

namespace mohreh::engines {

enum class GameKind { Othello, Chess, Wall };

// The game that a text is about, by its first lines; none if it could be about several.
std::optional<GameKind> gameKindOf(std::string_view text);

// Owns everything that lives on the worker thread, and sends a text to the right game.
class EngineHub : public QObject {
    Q_OBJECT

public:
    OthelloEngine* const othello = new OthelloEngine(this);
    ChessEngine* const chess = new ChessEngine(this);
    WallEngine* const wall = new WallEngine(this);
    const std::array<PartJob*, 3> parts{new PartJob(this), new PartJob(this), new PartJob(this)};
    FolderJob* const folder = new FolderJob(this);
    CheckJob* const check = new CheckJob(this);

    GameEngine* engine(GameKind kind) const;

    // `shown` is the board that gets a text which could be for any.
    void openFile(const QString& path, GameKind shown);
    void paste(const QString& text, GameKind shown);

    // At the first step where the program goes wrong. A shrunk game or script ends with it.
    void showCase(judge::ProblemKind problem, const judge::Report& report);

signals:
    // Comes before anything that the game's engine says about the text.
    void opening(mohreh::engines::GameKind kind);
    void noticed(const mohreh::engines::Notice& notice);

private:
    void route(const std::string& text, GameKind shown, const QString& source, const QString& path);
};

} // namespace mohreh::engines
