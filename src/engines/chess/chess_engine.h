#pragma once

#include "engines/chess/chess_state.h"
#include "engines/game_engine.h"

namespace mohreh::engines {

struct ChessSnapshot {
    chess::MappedBoard board;
    std::optional<chess::Operation> last; // the last operation, if it changed the board
    int gameNumber = 0;                   // which changes when another game comes on the board
};

// What the chess tab is to do once.
struct ChessNews {
    struct Place {
        chess::Area area;
        bool centred;
    };

    std::optional<Place> toReveal;
    bool lineAccepted = false;
};

struct ChessView : GameView {
    Shared<ChessSnapshot> board;
    JobStatus working;
    ChessNews news;
};

// Performs operations on the infinite board, on the worker thread. A long jump through the script
// or a large area edit is a job, and until that ends the board takes no other change.
class ChessEngine : public GameEngine {
    Q_OBJECT

public:
    ChessEngine(Workspace& workspace, QObject* hub);

    void goTo(int moves) override;
    // To the next refusal or change of mate; from the end, to the first.
    void runToEvent();

    // From the board. A refusal is said, and logged too at the end of the script.
    void perform(const chess::Operation& operation);
    void performLine(const QString& line);
    void performEdit(const chess::AreaEdit& edit);

    // Says where the step that leaves this many on the board took place, once it is there.
    void locate(int steps);
    void locateCurrent() { locate(cursor()); }
    void locateText(const QString& square);

    // A test for a contestant's solution.
    void exportPythonTest(const QString& path);

signals:
    void viewChanged(const mohreh::engines::ChessView& view);

protected:
    void gameReplaced(const Loaded& loaded) override;
    void publish() override;

private:
    using Change = std::function<void(chess::ScriptRun&, const core::Progress&)>;

    const chess::ScriptRun& script() const {
        return static_cast<const ChessState&>(*document->state()).script;
    }
    bool refusesWhileBusy();
    // Changes a copy of the script, in the background unless that is `quick`, and calls `use`.
    void run(bool quick, const Change& change, void (ChessEngine::*use)(const chess::ScriptRun&));
    void showSought(const chess::ScriptRun& sought);
    void takeStep(const chess::ScriptRun& next);
    void reveal(const chess::Area& area, bool centred);
    ChessSnapshot snapshot() const;

    Job* const working_ = makeJob();
    ChessView view_; // as it was last published, and the news since
    int refusedSteps_ = 0;
    bool busy_ = false;
    bool seeking_ = false; // the one job that another may silently replace
    std::optional<int> toLocate_;
};

} // namespace mohreh::engines
