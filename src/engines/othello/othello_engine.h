#pragma once

#include "engines/game_engine.h"
#include "engines/othello/othello_advisor.h"
#include "engines/othello/othello_library.h"
#include "engines/othello/othello_opponent.h"
#include "engines/othello/othello_snapshot.h"

namespace mohreh::engines {

// The Othello game on the board, with its variations. The move list is one line of its tree.
class OthelloEngine : public GameEngine {
    Q_OBJECT

public:
    static constexpr int person = 0; // in place of a level

    explicit OthelloEngine(QObject* parent);

    OthelloAdvisor* const advisor = new OthelloAdvisor(this);
    OthelloReviewer* const reviewer = new OthelloReviewer(this);
    OthelloLibrary* const library = new OthelloLibrary(this);

    void newGame() override;
    void startFromRandomOpening();
    void play(othello::Square square);
    // Against the computer, back to the person's turn.
    void undo() override;

    void setPlayer(othello::Side side, int level);
    // Hurries the computer, or has it move for whoever is to.
    void moveNow();

    void goToNode(othello::Tree::Id node);
    // To the next variation of the last move, or with -1 to the one before.
    void switchVariation(int step);
    void promoteVariation();
    void deleteFromHere();
    void setComment(int gameNumber, othello::Tree::Id node, const QString& comment);

    // Edits go into a node of their own, so the game before them is kept.
    void setEditing(bool editing);
    void putDiscs(othello::Squares squares, std::optional<othello::Side> side);
    void setSideToMove(othello::Side side);

    void review();
    // Sets up the review's next mistake as a puzzle.
    void tryAgain();

    // It takes a folder too.
    void stream(const QString& file, const QString& path) override;
    void showRecord(const othello::Record& record);
    void copyJudgeInput();
    void copyJudgeOutput();
    void saveImage(const QString& path, const QByteArray& bytes);

    void resume(const QJsonObject& state, const PartFolder& folder) override;
    void announce() override;

signals:
    // Only in `announce`: otherwise the window knows them first.
    void playersAnnounced(int dark, int light);
    void changed(const mohreh::engines::OthelloSnapshot& snapshot);

protected:
    int moveCount() const override { return static_cast<int>(line_.size()) - 1; }
    int cursor() const override { return cursor_; }
    QString moveLabel(int index) const override;
    void seek(int moves) override;
    void emitSnapshot() override;
    std::string text() const override;
    std::string clipboardText() const override;
    Export exportTo(const QString& path) const override;
    void load(const std::string& text) override;
    std::function<std::string()> wholeText() const override;
    PartFolder::Writer storedGame() const override;
    std::function<void()> keeper() override;

private:
    othello::Tree::Id node() const { return line_[cursor_]; }
    const othello::Game& game() const { return tree_[node()].game; }
    int levelToMove() const { return levels_[static_cast<int>(game().sideToMove())]; }
    othello::Record record() const;

    // Makes the line through a node the move list. Gives the number of its moves that stay.
    int select(othello::Tree::Id id);
    void makeMove(othello::Square square);
    void answerPuzzle(othello::Square square);
    void think(int level);
    void edit(const std::function<void(othello::Setup&)>& change);
    // At the end of its main line, unless a node is given.
    void install(const othello::Tree& tree, std::optional<othello::Tree::Id> at = {});
    void showGames(LoadedGames loaded, const QString& path);

    othello::Tree tree_;
    std::vector<othello::Tree::Id> line_{othello::Tree::root};
    int cursor_ = 0;
    int gameNumber_ = 0;
    bool moved_ = true;       // to another position, since the last snapshot
    bool replyIsDue_ = false; // even where the tree has one already
    bool editing_ = false;
    std::optional<ReviewedMove> puzzle_;
    int lastPuzzle_ = 0;
    std::array<int, 2> levels_{person, person};
    OthelloOpponent opponent_{this};
};

} // namespace mohreh::engines
