#include "gui/move_panel.h"

#include "ui_move_panel.h"

namespace mohreh::gui {

MovePanel::MovePanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::MovePanel>()) {
    ui_->setupUi(this);
    ui_->list->setModel(&model_);
    setLinesPerRow(1);
    ui_->list->horizontalHeader()->setMinimumSectionSize(0);
    ui_->list->horizontalHeader()->setSectionsClickable(false);
    ui_->list->horizontalHeader()->setHighlightSections(false);
    ui_->list->viewport()->installEventFilter(this);

    connect(ui_->list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (ui_->list->hasFocus())
                    ui_->replay->goTo(index.row());
            });
    connect(ui_->list, &QTableView::clicked, this, [this](const QModelIndex& index) {
        ui_->replay->goTo(index.row());
        emit picked(index.row());
    });
    connect(ui_->list, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit picked(index.row()); });
    connect(ui_->replay, &ReplayBar::gameShown, this, &MovePanel::showGame);
}

MovePanel::~MovePanel() = default;

void MovePanel::setLinesPerRow(int lines) {
    ui_->list->setWordWrap(lines > 1);
    ui_->list->verticalHeader()->setDefaultSectionSize(lines * fontMetrics().height() + 6 / lines);
}

void MovePanel::keepLeftToRight() {
    ui_->list->setLayoutDirection(Qt::LeftToRight);
    model_.setCellAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
}

void MovePanel::setNotes(const QList<MoveListModel::Note>& notes) {
    noteWidth_ = 0;
    for (const MoveListModel::Note& note : notes)
        noteWidth_ = std::max(noteWidth_, fontMetrics().horizontalAdvance(note.text) + 10);
    model_.setNotes(notes);
    fitColumns();
}

void MovePanel::fitColumns() {
    if (model_.columnCount() == 0)
        return;
    QHeaderView* header = ui_->list->horizontalHeader();
    const int last = model_.noteColumn();
    for (int column = 0; column < model_.columnCount(); ++column) {
        header->setSectionResizeMode(column, column == 0 || column >= last ? QHeaderView::Fixed
                                                                           : QHeaderView::Stretch);
    }
    const int digits = fontMetrics().horizontalAdvance(QString::number(model_.rowCount())) + 14;
    header->resizeSection(0, std::max(digits, header->sectionSizeHint(0) + 8));
    header->setSectionHidden(last, noteWidth_ == 0);
    if (noteWidth_ > 0)
        header->resizeSection(last, std::max(noteWidth_, header->sectionSizeHint(last)));
}

// The list shrinks when a panel above it appears.
bool MovePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                fitColumns();
                ui_->list->scrollTo(ui_->list->currentIndex());
            },
            Qt::QueuedConnection);
    }
    return false;
}

void MovePanel::startPlaying() {
    ui_->replay->startPlaying();
}

void MovePanel::showView(const engines::GameView& view) {
    ui_->replay->showView(view);
}

void MovePanel::showGame(const engines::BoardStatePtr& game) {
    model_.setGame(game);
    fitColumns();
    ui_->list->setCurrentIndex(model_.index(game->cursor(), 1));
    ui_->list->scrollTo(ui_->list->currentIndex());
}

} // namespace mohreh::gui
