#include "gui/othello/games_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/player_dialog.h"
#include "gui/page.h"
#include "ui_games_panel.h"

#include <QAction>
#include <QDesktopServices>
#include <QScopedValueRollback>

namespace mohreh::gui {

using engines::GameQuery;
using engines::OthelloEngine;

GamesPanel::GamesPanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::GamesPanel>()) {
    ui_->setupUi(this);
    ui_->close->setIcon(icon("remove"));
    ui_->followBoard->setIcon(icon("follow"));
    ui_->reviewAll->setIcon(icon("review"));
    ui_->sumUp->setIcon(icon("player"));
    ui_->showFolder->setIcon(icon("open"));
    ui_->reviewing->setRunButton(ui_->reviewAll);
    setUpTable();
    for (const QLineEdit* field : {ui_->player, ui_->event, ui_->years})
        connect(field, &QLineEdit::textChanged, this, &GamesPanel::ask);
    for (const QComboBox* box : {ui_->colour, ui_->result})
        connect(box, &QComboBox::currentIndexChanged, this, &GamesPanel::ask);
    connect(ui_->followBoard, &QToolButton::toggled, this, &GamesPanel::ask);
    connect(ui_->showFolder, &QToolButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(myGames_)); });
    sendOn(ui_->close, &QToolButton::clicked, &OthelloEngine::closeList);
    sendOn(ui_->reviewing, &JobBar::runRequested, &OthelloEngine::reviewListed);
    sendOn(ui_->sumUp, &QToolButton::clicked, &OthelloEngine::sumUp);
    connect(ui_->table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GamesPanel::openSelectedGame);
    ui_->reading->setTitle(tr("Reading games…"));
    updateVisibility();
}

void GamesPanel::setUpTable() {
    ui_->table->setModel(&model_);
    ui_->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = ui_->table->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(GameQuery::Number, Qt::AscendingOrder);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    for (const auto column : {GameQuery::Dark, GameQuery::Light, GameQuery::Opening,
                              GameQuery::Moves, GameQuery::Event})
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    for (const auto& [column, digits] : {std::pair(GameQuery::Number, 6), {GameQuery::Outcome, 9}})
        header->resizeSection(column, fontMetrics().horizontalAdvance('0') * digits + 12);
    // The keyboard cannot reach the titles.
    ui_->table->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < GameQuery::ColumnCount; ++column) {
        auto* sort = new QAction(
            tr("Sort by: %1")
                .arg(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()),
            this);
        ui_->table->addAction(sort);
        connect(sort, &QAction::triggered, this, [header, column] {
            const bool again = header->sortIndicatorSection() == column &&
                               header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    connect(header, &QHeaderView::sortIndicatorChanged, this, &GamesPanel::ask);
}

GamesPanel::~GamesPanel() = default;

void GamesPanel::showView(const engines::OthelloView& view) {
    myGames_ = view.myGamesFolder;
    ui_->reading->showStatus(view.list.reading);
    ui_->reviewing->showStatus(view.reviewingList);
    if (view.list.firstQuery)
        showQuery(*view.list.firstQuery);
    if (view.summary) {
        auto* dialog = findChild<PlayerDialog*>();
        (dialog != nullptr ? dialog : new PlayerDialog(this))->showSummary(*view.summary);
    }
    if (view.list.games != list_)
        showList(view.list.games);
    updateVisibility();
}

void GamesPanel::openSelectedGame() {
    if (reselecting_)
        return;
    const io::GameFilesPtr files = model_.files(); // the list may change during a question
    for (const QModelIndex& index : ui_->table->selectionModel()->selectedRows())
        emit gameChosen(files, model_.gameAt(index.row()));
}

void GamesPanel::ask() {
    if (showingQuery_)
        return;
    const QHeaderView* header = ui_->table->horizontalHeader();
    send(this, &OthelloEngine::setQuery,
         GameQuery{ui_->player->text(), ui_->years->text(),
                   static_cast<GameQuery::Result>(ui_->result->currentIndex()),
                   static_cast<GameQuery::Column>(header->sortIndicatorSection()),
                   header->sortIndicatorOrder() == Qt::DescendingOrder,
                   static_cast<GameQuery::Colour>(ui_->colour->currentIndex()), ui_->event->text(),
                   ui_->followBoard->isChecked()});
}

void GamesPanel::showQuery(const GameQuery& query) {
    const QScopedValueRollback quietly(showingQuery_, true);
    setFilters({query.player, static_cast<int>(query.colour), query.event, query.years,
                static_cast<int>(query.result), query.followsBoard});
    ui_->table->horizontalHeader()->setSortIndicator(
        query.sortBy, query.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    emit anotherListOpened();
}

void GamesPanel::showList(const engines::GameList& list) {
    setListKeepingSelection(list);
    list_ = list;
    const int count = list.files->games.size();
    const bool mine = list.files->path == myGames_;
    if (!list.index)
        ui_->summary->setText(tr("Not filtered or sorted"));
    else if (std::ssize(*list.shown) == count && !mine && list.index->hasOnlyPositions())
        ui_->summary->setText(tr("Positions: %1").arg(grouped(count)));
    else if (std::ssize(*list.shown) == count)
        ui_->summary->setText((mine ? tr("My games: %1") : tr("Games: %1")).arg(grouped(count)));
    else
        ui_->summary->setText(tr("%1 of %2").arg(grouped(std::ssize(*list.shown)), grouped(count)));
    ui_->showFolder->setVisible(mine);
    fitColumns();
    ui_->faults->setVisible(list.files->faultCount > 0 || !list.files->notes.isEmpty());
    QStringList remarks = list.files->notes;
    if (list.files->faultCount > 0) {
        remarks.prepend(tr("Left out (%1): %2")
                            .arg(grouped(list.files->faultCount), list.files->faults.join('\n')));
    }
    ui_->faults->setPlainText(remarks.join('\n'));
}

void GamesPanel::setListKeepingSelection(const engines::GameList& list) {
    const QModelIndexList selected = ui_->table->selectionModel()->selectedRows();
    const io::GameFilesPtr before = model_.files();
    const bool readAgain = !before->path.isEmpty() && before->path == list.files->path &&
                           before->games.size() == list.files->games.size();
    int game = -1;
    if (!selected.isEmpty() && (before == list.files || readAgain))
        game = model_.gameAt(selected.first().row());
    model_.setList(list);
    const QScopedValueRollback quietly(reselecting_, true);
    if (const auto row = std::ranges::find(*list.shown, game); row != list.shown->end())
        ui_->table->selectRow(static_cast<int>(row - list.shown->begin()));
}

void GamesPanel::updateVisibility() {
    const bool hasGames = model_.files()->games.size() > 0;
    ui_->listed->setVisible(hasGames);
    const bool shown = hasGames || !ui_->reading->isHidden();
    const bool changes = shown == isHidden();
    setVisible(shown);
    if (changes)
        emit shownChanged(shown);
}

void GamesPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

// In a narrow panel, the players' names come first. A bare list has its openings in their place.
void GamesPanel::fitColumns() {
    const int digit = fontMetrics().horizontalAdvance('0');
    const int digits = width() / digit;
    const bool named = !list_.index || list_.index->hasNames();
    const bool days = list_.files->games.size() > 0 && list_.files->games[0].monthAndDay != 0;
    ui_->table->horizontalHeader()->resizeSection(GameQuery::Date, digit * (days ? 10 : 6) + 12);
    for (const auto& [column, shown] :
         {std::pair(GameQuery::Number, digits >= (named && !days ? 36 : 50)),
          {GameQuery::Dark, named},
          {GameQuery::Light, named},
          {GameQuery::Opening, !named || digits >= 84},
          {GameQuery::Moves, !named && !list_.index->hasOnlyPositions()},
          {GameQuery::Outcome, named || list_.index->hasResults()},
          {GameQuery::Date, named && digits >= 44},
          {GameQuery::Event, named && digits >= (days ? 70 : 54)}})
        ui_->table->setColumnHidden(column, !shown);
}

GameFilters GamesPanel::filters() const {
    return {ui_->player->text(), ui_->colour->currentIndex(), ui_->event->text(),
            ui_->years->text(),  ui_->result->currentIndex(), ui_->followBoard->isChecked()};
}

void GamesPanel::setFilters(const GameFilters& filters) {
    ui_->player->setText(filters.player);
    ui_->colour->setCurrentIndex(filters.colour);
    ui_->event->setText(filters.event);
    ui_->years->setText(filters.years);
    ui_->result->setCurrentIndex(filters.result);
    ui_->followBoard->setChecked(filters.followsBoard);
}

} // namespace mohreh::gui
