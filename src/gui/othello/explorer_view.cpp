#include "gui/othello/explorer_view.h"

#include "gui/look.h"
#include "othello/study/review_text.h"

#include <QHeaderView>

namespace mohreh::gui {

ExplorerView::ExplorerView(QWidget* parent) : QTreeWidget(parent) {
    setRootIsDecorated(false);
    setHeaderLabels({tr("Move"), tr("Name"), tr("Book"), tr("Games"), tr("Score"), tr("Discs")});
    headerItem()->setToolTip(Book, tr("The book’s value for the mover"));
    headerItem()->setToolTip(Score, tr("The mover’s wins, with half for each draw"));
    headerItem()->setToolTip(Discs, tr("The mover’s mean final lead"));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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

void ExplorerView::setRows(const std::vector<othello::ExplorerRow>& rows) {
    const auto valueText = [](othello::Value value) {
        return leftToRight(QString::fromStdString(othello::valueText(value, false)));
    };
    clear();
    for (const othello::ExplorerRow& row : rows) {
        auto* item = new QTreeWidgetItem(this, {QString::fromStdString(othello::nameOf(row.move))});
        item->setData(Move, Qt::UserRole, row.move);
        item->setSizeHint(Move, {0, fontMetrics().height() + 6});
        item->setTextAlignment(Move, Qt::AlignCenter);
        for (const Column column : {Book, Games, Score, Discs})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (row.opening != nullptr)
            item->setText(Name, QString::fromStdString(row.opening->name));
        item->setToolTip(Name, item->text(Name));
        if (row.bookValue)
            item->setText(Book, valueText(*row.bookValue));
        if (row.games > 0)
            item->setText(Games, grouped(row.games));
        if (row.counted > 0)
            item->setText(Discs, valueText(qRound(row.leads / row.counted * othello::perDisc)));
        if (const int decided = row.wins + row.draws + row.losses; decided > 0) {
            item->setText(Score,
                          tr("%1%").arg(qRound((100.0 * row.wins + 50.0 * row.draws) / decided)));
            QString tip = tr("%1 won, %2 drawn, %3 lost")
                              .arg(grouped(row.wins), grouped(row.draws), grouped(row.losses));
            if (row.counted > 0)
                tip += '\n' + headerItem()->toolTip(Discs) + ": " + item->text(Discs);
            item->setToolTip(Score, tip);
        }
    }
}

void ExplorerView::showStatistics(bool shown) {
    showsStatistics_ = shown;
    fitColumns();
}

void ExplorerView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

// In a narrow panel, the name needs the room more than the mean lead does.
void ExplorerView::fitColumns() {
    setColumnHidden(Games, !showsStatistics_);
    setColumnHidden(Score, !showsStatistics_);
    setColumnHidden(Discs,
                    !showsStatistics_ || width() < 46 * fontMetrics().horizontalAdvance('0'));
}

} // namespace mohreh::gui
