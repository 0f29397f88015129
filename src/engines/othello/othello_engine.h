#pragma once

#include "engines/game_engine.h"
#include "engines/othello/list/list_reviewer.h"
#include "engines/othello/othello_advisor.h"
#include "engines/othello/othello_reviewer.h"
#include "engines/othello/othello_snapshot.h"
#include "engines/othello/practice/practice.h"

namespace mohreh::engines {

// Makes the moves and edits of the Othello game on the board, on the worker thread, and tells its
// parts of them. While an exercise has the board, moves go there, and the game stays as it is.
class OthelloEngine : public GameEngine {
    Q_OBJECT

public:
    using Id = othello::Tree::Id;

    OthelloEngine(Workspace& workspace, QObject* hub);

    OthelloAdvisor* const advisor = new OthelloAdvisor(*this);
    OthelloReviewer* const reviewer = new OthelloReviewer(*this, *document);
    OthelloLibrary* const library = new OthelloLibrary(*this);
    GameFileWriter* const writer = new GameFileWriter(*this);
    MyGames* const myGames;
    ListReviewer* const listReviewer = new ListReviewer(*this, *library, myGames->folder);
    OthelloMatch* const match = new OthelloMatch(*this, *document, *library, *myGames);
    PracticeStore* const practiceStore;
    Practice* const practice = new Practice(*this, *practiceStore, *library);

    void resume() override;
    void publishAll() override;
    QList<Job*> jobsThatSave() const override;

    void newGame() override { match->startOnEmptyBoard(); }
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
    void changed(const mohreh::engines::OthelloSnapshot& snapshot);

protected:
    // In an unfinished game against the computer, these go from turn to turn of the person's.
    int cursorAfterUndo() const override;
    int cursorAfterRedo() const override;
    void gameReplaced(const Loaded& loaded) override;
    void gameChanged() override;
    void emitSnapshot() override;

private:
    const OthelloState& game() const { return othelloIn(*document); }
    const othello::Tree& tree() const { return *game().tree(); }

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
    bool makingMove_ = false;
    std::vector<Id> clickedLine_;
    Id clickedLineFrom_ = othello::Tree::root;
    OthelloState::TreePtr laidOutTree_;
    TreeLayout layout_;
};

} // namespace mohreh::engines
