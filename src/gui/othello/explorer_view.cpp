#include "gui/othello/explorer_view.h"

#include "gui/empty_note.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/disc_art.h"
#include "othello/study/review_text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace mohreh::gui {

namespace {

constexpr int resultsRole = Qt::UserRole; // the mover's wins, draws and losses
using Results = std::array<int, 3>;

// The score, and after it a bar of those three.
class ResultsBar final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        const bool hasRoom = option.widget->width() > 8 * scoreWidth(option);
        return {hasRoom ? 2 * scoreWidth(option) + space::wide : 3 * scoreWidth(option) / 2, 0};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                              option.widget);
        painter->setPen(option.palette.color(option.state.testFlag(QStyle::State_Selected)
                                                 ? QPalette::HighlightedText
                                                 : QPalette::Text));
        const QRect score(option.rect.topLeft(),
                          QSize(scoreWidth(option) - space::usual, option.rect.height()));
        painter->drawText(QStyle::visualRect(option.direction, option.rect, score),
                          Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
        const auto results = index.data(resultsRole).value<Results>();
        const int games = results[0] + results[1] + results[2];
        const QRect bar =
            option.rect.adjusted(scoreWidth(option), space::usual, -space::tight, -space::usual);
        const std::array inks{inkOf(Tone::Good, option.palette), outlineInk(option.palette),
                              inkOf(Tone::Bad, option.palette)};
        for (int kind = 0, before = 0; games > 0 && kind < 3; before += results[kind++]) {
            QRect part = bar;
            part.setLeft(bar.left() + qRound(1.0 * bar.width() * before / games));
            part.setRight(bar.left() +
                          qRound(1.0 * bar.width() * (before + results[kind]) / games) - 2);
            if (part.isValid())
                painter->fillRect(QStyle::visualRect(option.direction, option.rect, part),
                                  inks.at(kind));
        }
    }

private:
    static int scoreWidth(const QStyleOptionViewItem& option) {
        return option.fontMetrics.horizontalAdvance("100%") + space::wide;
    }
};

} // namespace

ExplorerView::ExplorerView(QWidget* parent) : QTreeWidget(parent) {
    setItemDelegateForColumn(Score, new ResultsBar(this));
    new EmptyNote(this, tr("Neither the book nor the listed games go on from this position."));
    setRootIsDecorated(false);
    setIconSize({fontMetrics().ascent(), fontMetrics().ascent()});
    setHeaderLabels(
        {tr("Move"), tr("Name"), tr("Book"), tr("Games"), tr("Score"), tr("Discs"), tr("Mine")});
    headerItem()->setToolTip(Own, tr("How many of My games have this move"));
    headerItem()->setToolTip(Book, tr("The book’s value for the mover"));
    headerItem()->setToolTip(
        Score, tr("The mover’s wins, with half for each draw; the bar has wins, draws and losses"));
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
    const auto isPrepared = [](const othello::ExplorerRow& row) {
        return row.isPrepared[0] || row.isPrepared[1];
    };
    const int iconWidth =
        std::ranges::any_of(rows, isPrepared) ? iconSize().width() + space::usual : 0;
    clear();
    for (const othello::ExplorerRow& row : rows) {
        auto* item = new QTreeWidgetItem(this, {QString::fromStdString(othello::nameOf(row.move))});
        item->setData(Move, Qt::UserRole, row.move);
        item->setSizeHint(Move,
                          {iconWidth + 3 * fontMetrics().horizontalAdvance('0') + space::usual,
                           fontMetrics().height() + 6});
        item->setTextAlignment(Move, Qt::AlignCenter);
        for (const Column column : {Book, Games, Discs, Own})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (row.opening != nullptr)
            item->setText(Name, QString::fromStdString(row.opening->name));
        item->setToolTip(Name, item->text(Name));
        if (row.bookValue)
            item->setText(Book, valueText(*row.bookValue));
        if (row.games > 0)
            item->setText(Games, grouped(row.games));
        describeOwn(*item, row);
        if (row.counted > 0)
            item->setText(Discs, valueText(qRound(row.leads / row.counted * othello::perDisc)));
        if (const int decided = row.wins + row.draws + row.losses; decided > 0) {
            item->setText(Score,
                          tr("%1%").arg(qRound((100.0 * row.wins + 50.0 * row.draws) / decided)));
            item->setData(Score, resultsRole,
                          QVariant::fromValue(Results{row.wins, row.draws, row.losses}));
            QString tip = tr("%1 won, %2 drawn, %3 lost")
                              .arg(grouped(row.wins), grouped(row.draws), grouped(row.losses));
            if (row.counted > 0)
                tip += '\n' + headerItem()->toolTip(Discs) + ": " + item->text(Discs);
            item->setToolTip(Score, tip);
        }
    }
}

void ExplorerView::describeOwn(QTreeWidgetItem& item, const othello::ExplorerRow& row) {
    if (const othello::Branch& own = row.own; own.games > 0) {
        item.setText(Own, grouped(own.games));
        item.setToolTip(Own, tr("%1 won, %2 drawn, %3 lost")
                                 .arg(grouped(own.wins), grouped(own.draws), grouped(own.losses)));
    }
    const auto [dark, light] = row.isPrepared;
    if (!dark && !light)
        return;
    QString mark = dark ? tr("In your repertoire as Black") : tr("In your repertoire as White");
    if (dark && light)
        mark = tr("In your repertoire with both colours");
    item.setIcon(Move, dark && light ? icon("othello")
                                     : discIcon(dark ? othello::Side::Dark : othello::Side::Light));
    item.setToolTip(Move, mark);
    item.setData(Move, Qt::AccessibleDescriptionRole, mark);
}

void ExplorerView::setGames(const engines::ExploredGames& games) {
    games_ = games;
    headerItem()->setText(Games, games.areFiltered ? tr("Filtered") : tr("Games"));
    headerItem()->setToolTip(
        Games, (games.areReference ? tr("Of %1 reference games") : tr("Of %1 listed games"))
                   .arg(grouped(games.count)));
    fitColumns();
}

void ExplorerView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

// In a narrow panel, the name needs the room more than the mean lead does.
void ExplorerView::fitColumns() {
    const int digits = width() / fontMetrics().horizontalAdvance('0');
    setColumnHidden(Games, games_.count == 0);
    setColumnHidden(Score, games_.count == 0);
    setColumnHidden(Discs, games_.count == 0 || digits < (games_.own > 0 ? 66 : 58));
    setColumnHidden(Own, games_.own == 0);
}

} // namespace mohreh::gui
