#pragma once

#include "engines/othello/othello_state.h"
#include "gui/look.h"

#include <QAbstractTableModel>

namespace mohreh::gui {

// What a review says of one move.
struct MoveNote {
    QString cost;
    QString value; // Black's lead after it
    QString sentence;
    Tone tone = Tone::Plain;
};

// The line on the board, with Black's moves in one column and White's in the other. A step is the
// number of moves on the board; one that is no move, such as the start, has a row to itself.
class MovePairsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGame(const engines::BoardStatePtr& game);
    // One for each of the first steps after the start.
    void setNotes(QList<MoveNote> notes);

    const engines::OthelloState& game() const {
        return static_cast<const engines::OthelloState&>(*game_);
    }
    // None for a pass, or an empty cell.
    std::optional<int> stepAt(const QModelIndex& index) const;
    QModelIndex indexOf(int step) const;
    MoveNote noteOn(int step) const { return notes_.value(step - 1); }
    // The square, or what the step is if it is no move.
    QString nameOf(int step) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    engines::BoardStatePtr game_;
    std::vector<int> cells_; // row by row: a step, or one of the two marks
    QList<MoveNote> notes_;
};

} // namespace mohreh::gui
