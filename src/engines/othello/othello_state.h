#pragma once

#include "engines/board_state.h"
#include "engines/othello/play/match.h"
#include "engines/workspace/fields.h"
#include "othello/formats/record.h"
#include "othello/tree.h"

#include <QCoreApplication>

namespace mohreh::engines {

// A tree of variations, one line through it, which is the move list, and the match that is played
// in it.
class OthelloState final : public BoardState {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::OthelloState)

public:
    using Id = othello::Tree::Id;
    using TreePtr = std::shared_ptr<const othello::Tree>;

    // At this node, or else at the end of the main line. It is as a game that was opened.
    explicit OthelloState(othello::Tree tree = othello::Tree(), std::optional<Id> at = {});
    BoardStatePtr shared() const { return std::make_shared<OthelloState>(*this); }

    // The line stays if the node is on it.
    OthelloState at(Id id) const;
    OthelloState withMatch(const Match& match) const;
    // The same line and place, in a tree that still has them.
    OthelloState withTree(othello::Tree changed) const;
    // At the end of these legal moves. The tree stays the same one if it has them.
    OthelloState withLine(Id from, const othello::Moves& moves) const;
    OthelloState withLinePromoted() const;
    // Without the board's node, which is not the root, and all that follows it.
    OthelloState withoutNode() const;

    const Match& match() const { return match_; }
    const TreePtr& tree() const { return tree_; }
    const std::vector<Id>& line() const { return line_; }
    Id node() const { return line_[cursor_]; }
    const othello::Game& board() const { return (*tree_)[node()].game; }
    // Of the line.
    std::optional<othello::Square> nextMove() const {
        return cursor_ < moveCount() ? (*tree_)[line_[cursor_ + 1]].move : std::nullopt;
    }
    // The play up to the board.
    othello::Record record() const;

    int moveCount() const override { return static_cast<int>(line_.size()) - 1; }
    int cursor() const override { return cursor_; }
    QString moveLabel(int index) const override;
    QStringList moveHeadings() const override;
    QStringList moveCells(int index) const override;
    BoardStatePtr seek(int moves) const override { return at(line_[moves]).shared(); }
    std::string text(const core::Progress& progress) const override;
    FileContents toFile(const QString& path, const core::Progress& progress) const override;
    std::string toClipboard(const core::Progress& progress) const override;
    bool isInFile(const QString& path) const override;
    Json store(StateFolder& folder) const override;
    bool isWholeInText() const override { return match_.people() == 2 && !match_.isCompetitive(); }
    QString summary() const override;

private:
    void moveTo(Id id);

    TreePtr tree_;
    std::vector<Id> line_;
    int cursor_ = 0;
    Match match_;
};

// "F5"
QString textOf(othello::Square square);

class Document;
// Of Othello's document.
const OthelloState& othelloIn(const Document& document);

} // namespace mohreh::engines
