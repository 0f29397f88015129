#include "gui/othello/explorer_view.h"

#include "gui/look.h"
#include "gui/othello/board_painter.h"

#include <QHeaderView>

namespace mohreh::gui {

ExplorerView::ExplorerView(QWidget* parent) : QTreeWidget(parent) {
    setRootIsDecorated(false);
    setHeaderLabels({tr("Move"), tr("Games"), tr("Score"), tr("Discs")});
    headerItem()->setToolTip(2, tr("The mover’s wins, with half for each draw"));
    headerItem()->setToolTip(3, tr("The mover’s mean final lead"));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setDefaultAlignment(Qt::AlignCenter);
    const auto play = [this](const QTreeWidgetItem* item) {
        emit moveRequested(item->data(0, Qt::UserRole).toInt());
    };
    connect(this, &QTreeWidget::itemClicked, this, play);
    auto* enter = new QAction(this);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    addAction(enter);
    connect(enter, &QAction::triggered, this, [this, play] {
        if (currentItem() != nullptr)
            play(currentItem());
    });
}

void ExplorerView::setBranches(const std::vector<othello::Branch>& branches) {
    clear();
    for (const othello::Branch& branch : branches) {
        const int decided = branch.wins + branch.draws + branch.losses;
        auto* item = new QTreeWidgetItem(
            this,
            {QString::fromStdString(othello::nameOf(branch.move)), grouped(branch.games),
             decided == 0
                 ? QString()
                 : tr("%1%").arg(qRound((100.0 * branch.wins + 50.0 * branch.draws) / decided)),
             branch.counted == 0
                 ? QString()
                 : leftToRight(valueText(qRound(branch.leads / branch.counted * othello::perDisc),
                                         false))});
        item->setData(0, Qt::UserRole, branch.move);
        item->setToolTip(
            2, tr("%1 won, %2 drawn, %3 lost")
                   .arg(grouped(branch.wins), grouped(branch.draws), grouped(branch.losses)));
        for (int column = 0; column < columnCount(); ++column)
            item->setTextAlignment(column, column == 0 ? Qt::AlignCenter
                                                       : Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace mohreh::gui
