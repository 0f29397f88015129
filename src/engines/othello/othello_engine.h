#pragma once

#include "engines/othello/list/list_reviewer.h"
#include "engines/othello/othello_view.h"
#include "engines/othello/practice/practice.h"

namespace mohreh::engines {

// Makes the moves and edits of the Othello game on the board, on the worker thread, and tells its
// parts of them. While an exercise has the board, moves go there, and the game stays as it is.
class OthelloEngine : public GameEngine {
    Q_OBJECT

public:
    using Id = othello::Tree::Id;

    OthelloEngine(Workspace& workspace, QObject* hub);

    OthelloAdvisor advisor{*this};
    OthelloReviewer* const reviewer = new OthelloReviewer(*this, *document);
    OthelloLibrary* const library = new OthelloLibrary(*this);
    GameFileWriter* const writer = new GameFileWriter(*this);
    MyGames* const myGames;
    ListReviewer* const listReviewer = new ListReviewer(*this, *library, myGames->folder);
    OthelloMatch* const match = new OthelloMatch(*this, *document, *library, *myGames);
    PracticeStore* const practiceStore;
    Practice* const practice = new Practice(*this, *practiceStore, *library);

    void resume() override;
    OthelloView view();
    QList<Job*> jobsThatSave() const override;

    void newGame() override { match->startOnEmptyBoard(); }
    void startMatch(const MatchSettings& settings) { match->start(settings); }
    void playComputer() { match->playComputer(); }
    void rematch() { match->rematch(); }
    void startFromRandomOpening() { match->startFromRandomOpening(); }
    void resign() { match->resign(); }
    void setPlayer(othello::Side side, int level) { match->setPlayer(side, level); }
    void moveNow() { match->moveNow(); }

    void showValues(bool shown) { advisor.showValues(shown); }
    void showOutcomesOnly(bool only) { advisor.showOutcomesOnly(only); }
    void review() { reviewer->review(); }
    void setDetails(int gameNumber, const othello::GameDetails& details, bool add) {
        myGames->setDetails(gameNumber, details, add);
    }

    void setQuery(const GameQuery& query) { library->setQuery(query); }
    void closeList() { library->close(); }
    void reviewListed() { listReviewer->reviewAll(); }
    void sumUp() { listReviewer->sumUp(); }

    void readOwnFiles() { myGames->read(); }
    void startSitting() { practice->startSitting(); }
    void startEndgames(int empties) { practice->startEndgames(empties); }
    void startDrill(othello::Side side, bool surprises) { practice->startDrill(side, surprises); }
    void showAnswer() { practice->command(&Exercise::showAnswer); }
    void retryExercise() { practice->command(&Exercise::retry); }
    void nextTask() { practice->command(&Exercise::next); }
    void showExerciseLine(const othello::Moves& moves) { practice->showLine(moves); }
    void endExercise() { practice->stop(); }

    void undo() override;
    void redo() override;
    void goTo(int moves) override;
    void play(othello::Square square);
    // The same, but outside a contest the computer does not answer.
    void explore(othello::Square square);
    // Adds the moves as a variation, and goes to its end. It is for looking, so the computer does
    // not answer. A line from a game that has left the board is passed over.
    void playLine(int gameNumber, Id from, const othello::Moves& moves);
    void hint();

    void goToNode(Id node);
    // To the next variation of the last move, or with -1 to the one before.
    void switchVariation(int step);
    void promoteVariation();
    void deleteFromHere();
    void setComment(int gameNumber, Id node, const QString& comment);

    // Edits go into a node of their own, so the game before them is kept.
    void setEditing(bool editing);
    void putDiscs(othello::Squares squares, std::optional<othello::Side> side);
    void setSideToMove(othello::Side side);

    // A sitting with the user's mistakes in the reviewed game.
    void tryAgain();
    // Ends the exercise, and brings its position on the real board.
    void studyExercise();
    // The moves up to the position that is shown.
    void addToRepertoire(othello::Side side);

    void listMyGames();
    // One that has a file to itself is read from there, as it is now.
    void openListedGame(const io::GameFilesPtr& files, int index);
    void copyJudgeInput();
    void copyJudgeOutput();

signals:
    void viewChanged(const mohreh::engines::OthelloView& view);

protected:
    // In an unfinished game against the computer, these go from turn to turn of the person's.
    int cursorAfterUndo() const;
    int cursorAfterRedo() const;
    void gameReplaced(const Loaded& loaded) override;
    void stateChanged() override;
    void publish() override;

private:
    const OthelloState& game() const { return othelloIn(*document); }
    const othello::Tree& tree() const { return *game().tree(); }

    OthelloCommands allowed() const;
    void connectParts();
    void fileWritten(const QString& path);
    void storeSettings();
    bool stepsByTurns() const;
    bool isPersonsTurnAfter(int moves) const;
    void makeMove(othello::Square square);
    void followExercise();
    // Gives the advisor the position, if advice is wanted there.
    void followAdvice();
    void editSetup(const std::function<void(othello::Setup&)>& change);

    // The position that the searches are about.
    Id followedNode_ = othello::Tree::root;
    othello::Game followedBoard_;
    std::optional<othello::Position> advisedPosition_;
    bool editing_ = false;
    std::vector<Id> clickedLine_;
    Id clickedLineFrom_ = othello::Tree::root;
    OthelloState::TreePtr laidOutTree_;
    TreeLayout layout_;
};

} // namespace mohreh::engines
