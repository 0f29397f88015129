#include "gui/othello/games_panel.h"

#include "engines/othello/othello_engine.h"
#include "gui/empty_note.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/player_dialog.h"
#include "gui/page.h"
#include "ui_games_panel.h"

#include <QAction>
#include <QDesktopServices>
#include <QScopedValueRollback>

#include <set>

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
    ui_->summary->setFont(fontOf(TextSize::Heading));
    makeQuiet(ui_->nothingListed);
    setUpTable();
    connect(ui_->gameSources, &GameSources::wanted, this, &GamesPanel::wanted);
    for (const QLineEdit* field : {ui_->player, ui_->event, ui_->years})
        connect(field, &QLineEdit::textChanged, this, &GamesPanel::ask);
    for (const QComboBox* box : {ui_->colour, ui_->result})
        connect(box, &QComboBox::currentIndexChanged, this, &GamesPanel::ask);
    connect(ui_->followBoard, &QToolButton::toggled, this, &GamesPanel::ask);
    connect(ui_->showFolder, &QToolButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(myGames_)); });
    sendOn(ui_->close, &QToolButton::clicked, &OthelloEngine::closeList);
    connect(ui_->reviewing, &JobBar::runRequested, this,
            [this] { send(this, &OthelloEngine::reviewListed, gamesInHand()); });
    connect(ui_->sumUp, &QToolButton::clicked, this,
            [this] { send(this, &OthelloEngine::sumUp, gamesInHand()); });
    connect(ui_->table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GamesPanel::followSelection);
    connect(ui_->table, &QTableView::doubleClicked, this, &GamesPanel::analysisRequested);
    connect(ui_->analyseGame, &QPushButton::clicked, this, &GamesPanel::analysisRequested);
    ui_->reading->setTitle(tr("Reading games…"));
    updateVisibility();
}

GameSources* GamesPanel::sources() const {
    return ui_->gameSources;
}

void GamesPanel::listSomething() {
    if (model_.files()->games.size() == 0 && !isReference_ && !ui_->reading->status().isRunning())
        send(this, &OthelloEngine::listMyGames);
}

void GamesPanel::setUpTable() {
    ui_->table->setModel(&model_);
    new EmptyNote(ui_->table, tr("No game fits these filters."));
    ui_->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = ui_->table->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(GameQuery::Number, Qt::AscendingOrder);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    for (const auto column : {GameQuery::Opening, GameQuery::Moves, GameQuery::Event})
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
    isReference_ = view.list.isReference;
    ui_->gameSources->showView(view);
    ui_->reading->showStatus(view.list.reading);
    ui_->reviewing->showStatus(view.reviewingList);
    if (view.list.firstQuery)
        showQuery(*view.list.firstQuery);
    if (view.list.isJustOpened)
        emit wanted();
    if (view.summary) {
        auto* dialog = findChild<PlayerDialog*>();
        if (dialog == nullptr) {
            dialog = new PlayerDialog(this);
            connect(dialog, &PlayerDialog::lineChosen, this, &GamesPanel::lineChosen);
        }
        dialog->showSummary(*view.summary);
    }
    if (view.list.games != list_)
        showList(view.list.games);
    updateVisibility();
}

std::vector<int> GamesPanel::selectedGames() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : ui_->table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
    }
    std::vector<int> games;
    games.reserve(rows.size());
    for (const int row : rows)
        games.push_back(model_.gameAt(row));
    return games;
}

engines::GameList GamesPanel::gamesInHand() const {
    engines::GameList list = list_;
    if (std::vector<int> games = selectedGames(); games.size() > 1)
        list.shown = std::make_shared<std::vector<int>>(std::move(games));
    return list;
}

void GamesPanel::followSelection() {
    if (reselecting_)
        return;
    showSummary();
    const io::GameFilesPtr files = model_.files(); // the list may change during a question
    if (const std::vector<int> games = selectedGames(); games.size() == 1)
        emit gameChosen(files, games.front());
}

void GamesPanel::ask() {
    if (showingQuery_)
        return;
    const GameFilters shown = filters();
    send(this, &OthelloEngine::setQuery,
         GameQuery{shown.player, shown.years, static_cast<GameQuery::Result>(shown.result),
                   static_cast<GameQuery::Column>(shown.sortBy), shown.descending,
                   static_cast<GameQuery::Colour>(shown.colour), shown.event, shown.followsBoard});
}

void GamesPanel::showQuery(const GameQuery& query) {
    const QScopedValueRollback quietly(showingQuery_, true);
    setFilters({query.player, static_cast<int>(query.colour), query.event, query.years,
                static_cast<int>(query.result), query.followsBoard, query.sortBy,
                query.descending});
}

void GamesPanel::showSummary() {
    const int count = list_.files->games.size();
    const bool mine = list_.files->path == myGames_;
    if (const auto selected = std::ssize(selectedGames()); selected > 1)
        ui_->summary->setText(
            tr("Selected: %1 of %2").arg(grouped(selected), grouped(std::ssize(*list_.shown))));
    else if (!list_.index)
        ui_->summary->setText(tr("Not filtered or sorted"));
    else if (std::ssize(*list_.shown) == count && !mine && list_.index->hasOnlyPositions())
        ui_->summary->setText(tr("Positions: %1").arg(grouped(count)));
    else if (std::ssize(*list_.shown) == count && isReference_)
        ui_->summary->setText(tr("Reference games: %1").arg(grouped(count)));
    else if (std::ssize(*list_.shown) == count)
        ui_->summary->setText((mine ? tr("My games: %1") : tr("Games: %1")).arg(grouped(count)));
    else
        ui_->summary->setText(
            tr("%1 of %2").arg(grouped(std::ssize(*list_.shown)), grouped(count)));
}

void GamesPanel::showList(const engines::GameList& list) {
    setListKeepingSelection(list);
    list_ = list;
    showSummary();
    ui_->showFolder->setVisible(list.files->path == myGames_);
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
    const io::GameFilesPtr before = model_.files();
    const bool readAgain = !before->path.isEmpty() && before->path == list.files->path &&
                           before->games.size() == list.files->games.size();
    std::vector<int> games;
    if (before == list.files || readAgain)
        games = selectedGames();
    std::ranges::sort(games);
    model_.setList(list);
    const auto isSelected = [&](int row) {
        return row < model_.rowCount() && std::ranges::binary_search(games, model_.gameAt(row));
    };
    QItemSelection selection;
    for (int row = 0; !games.empty() && row < model_.rowCount(); ++row) {
        const int first = row;
        while (isSelected(row))
            ++row;
        if (row > first)
            selection.select(model_.index(first, 0),
                             model_.index(row - 1, GameQuery::ColumnCount - 1));
    }
    const QScopedValueRollback quietly(reselecting_, true);
    ui_->table->selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!selection.isEmpty())
        ui_->table->selectionModel()->setCurrentIndex(selection.first().topLeft(),
                                                      QItemSelectionModel::NoUpdate);
}

void GamesPanel::updateVisibility() {
    const bool hasGames = model_.files()->games.size() > 0;
    ui_->listed->setVisible(hasGames);
    ui_->nothingListed->setVisible(!hasGames && !ui_->reading->status().isRunning());
    ui_->nothingListed->setText(
        isReference_ ? tr("Add WTHOR or other collections here once. They stay, and the Explorer "
                          "and your repertoire’s gaps count them.")
                     : tr("Each game that you finish here goes to My games by itself. Import those "
                          "that you have played elsewhere, or enter a score sheet."));
}

void GamesPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

// That of the longest among some rows from all over the list.
int GamesPanel::widthOfNames() const {
    int widest = fontMetrics().horizontalAdvance('0') * 12;
    for (int row = 0; row < model_.rowCount(); row += 1 + model_.rowCount() / 100) {
        for (const auto column : {GameQuery::Dark, GameQuery::Light})
            widest = std::max(widest, fontMetrics().horizontalAdvance(
                                          model_.index(row, column).data().toString().left(40)));
    }
    return widest + space::wide;
}

// The players' names come first, and the other columns get what they leave. A bare list has its
// openings in their place.
void GamesPanel::fitColumns() {
    QHeaderView* header = ui_->table->horizontalHeader();
    const int digit = fontMetrics().horizontalAdvance('0');
    const bool named = !list_.index || list_.index->hasNames();
    const othello::Collection& games = list_.files->games;
    const bool days = games.size() > 0 && (games.row(0).monthAndDay != 0 ||
                                           games.row(games.size() - 1).monthAndDay != 0);
    int room = width() - 2 * space::margin - space::tight - (9 * digit + 12);
    const int names = named ? std::min(widthOfNames(), room / 2) : 0;
    room -= 2 * names;
    const auto showIfRoom = [&](GameQuery::Column column, bool wanted, int digits) {
        const int needed = digits * digit + 12;
        ui_->table->setColumnHidden(column, !wanted || room < needed);
        if (wanted && room >= needed)
            room -= needed;
    };
    header->resizeSection(GameQuery::Date, digit * (days ? 10 : 6) + 12);
    showIfRoom(GameQuery::Date, named, days ? 10 : 6);
    showIfRoom(GameQuery::Number, true, 6);
    showIfRoom(GameQuery::Event, named, 12);
    showIfRoom(GameQuery::Opening, true, named ? 30 : 0);
    ui_->table->setColumnHidden(GameQuery::Moves, named || list_.index->hasOnlyPositions());
    ui_->table->setColumnHidden(GameQuery::Outcome, !named && !list_.index->hasResults());
    const bool namesTakeTheRest = ui_->table->isColumnHidden(GameQuery::Event);
    for (const auto column : {GameQuery::Dark, GameQuery::Light}) {
        ui_->table->setColumnHidden(column, !named);
        header->setSectionResizeMode(column, namesTakeTheRest ? QHeaderView::Stretch
                                                              : QHeaderView::Interactive);
        header->resizeSection(column, names);
    }
}

GameFilters GamesPanel::filters() const {
    const QHeaderView* header = ui_->table->horizontalHeader();
    return {ui_->player->text(),
            ui_->colour->currentIndex(),
            ui_->event->text(),
            ui_->years->text(),
            ui_->result->currentIndex(),
            ui_->followBoard->isChecked(),
            header->sortIndicatorSection(),
            header->sortIndicatorOrder() == Qt::DescendingOrder};
}

void GamesPanel::setFilters(const GameFilters& filters) {
    ui_->player->setText(filters.player);
    ui_->colour->setCurrentIndex(filters.colour);
    ui_->event->setText(filters.event);
    ui_->years->setText(filters.years);
    ui_->result->setCurrentIndex(filters.result);
    ui_->followBoard->setChecked(filters.followsBoard);
    ui_->table->horizontalHeader()->setSortIndicator(
        std::clamp(filters.sortBy, 0, GameQuery::ColumnCount - 1),
        filters.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

} // namespace mohreh::gui
