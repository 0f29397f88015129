#include "gui/othello/loss_table.h"

#include "gui/look.h"
#include "othello/study/review_text.h"

#include <QGridLayout>

namespace mohreh::gui {

LossTable::LossTable(QWidget* parent) : QFrame(parent) {
    setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(this);
    grid->setAlignment(Qt::AlignTop);
    const auto addCell = [grid](int row, int column, const QString& text) {
        auto* cell = new QLabel(text);
        if (column > 0)
            cell->setAlignment(Qt::AlignCenter);
        if (row == 0)
            makeQuiet(cell);
        grid->addWidget(cell, row, column);
        return cell;
    };
    for (int column = 0; const QString& title : {tr("Discs lost"), tr("Black"), tr("White")})
        addCell(0, column++, title);
    for (int phase = 0; phase < othello::phases; ++phase) {
        addCell(1 + phase, 0, QString::fromStdString(othello::phaseName(phase)));
        for (const int side : {0, 1})
            cells_[side][phase] = addCell(1 + phase, 1 + side, {});
    }
}

void LossTable::setReview(const engines::OthelloReview& review) {
    const auto losses = othello::lossesIn(review);
    for (const int side : {0, 1}) {
        for (int phase = 0; phase < othello::phases; ++phase) {
            const auto loss = static_cast<othello::Value>(losses[side].byPhase[phase]);
            cells_[side][phase]->setText(QString::fromStdString(othello::lossText(loss, true)));
        }
    }
}

} // namespace mohreh::gui
