#include "gui/move_panel.h"

#include "gui/icons.h"
#include "gui/page.h"
#include "ui_move_panel.h"

#include <QScopedValueRollback>

namespace mohreh::gui {

using engines::GameEngine;

MovePanel::MovePanel(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::MovePanel>()) {
    ui_->setupUi(this);
    ui_->back->setIcon(icon("back"));
    ui_->play->setIcon(icon("play"));
    ui_->forward->setIcon(icon("forward"));
    // The row runs left to right like time, but each label keeps to its icon.
    for (QToolButton* button : {ui_->back, ui_->play, ui_->forward})
        button->setLayoutDirection(layoutDirection());
    ui_->list->setModel(&model_);
    setLinesPerRow(1);
    ui_->list->horizontalHeader()->setMinimumSectionSize(0);
    ui_->list->horizontalHeader()->setSectionsClickable(false);
    ui_->list->horizontalHeader()->setHighlightSections(false);
    ui_->list->viewport()->installEventFilter(this);

    const auto goTo = [this](int moves) {
        if (applying_)
            return;
        ui_->play->setChecked(false);
        send(this, &GameEngine::goTo, moves);
    };
    connect(ui_->list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, goTo](const QModelIndex& index) {
                if (ui_->list->hasFocus())
                    goTo(index.row());
            });
    connect(ui_->list, &QTableView::clicked, this, [this, goTo](const QModelIndex& index) {
        goTo(index.row());
        emit picked(index.row());
    });
    connect(ui_->list, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit picked(index.row()); });
    connect(ui_->slider, &QSlider::valueChanged, this, goTo);
    sendOn(ui_->back, &QToolButton::clicked, &GameEngine::undo);
    sendOn(ui_->forward, &QToolButton::clicked, &GameEngine::redo);
    connect(ui_->play, &QToolButton::toggled, this, &MovePanel::setPlaying);
    connect(&timer_, &QTimer::timeout, this, [this] { send(this, &GameEngine::redo); });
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
    const auto widthOf = [&](QString MoveListModel::Note::* cell) {
        int width = 0;
        for (const auto& note : notes) {
            if (!(note.*cell).isEmpty())
                width = std::max(width, fontMetrics().horizontalAdvance(note.*cell) + 10);
        }
        return width;
    };
    noteWidth_ = widthOf(&MoveListModel::Note::text);
    valueWidth_ = widthOf(&MoveListModel::Note::value);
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
    const int shortMove = 11 * fontMetrics().horizontalAdvance('0');
    int room = header->width() - header->sectionSize(0);
    for (const auto& [column, needed] : {std::pair(last, noteWidth_), {last + 1, valueWidth_}}) {
        // In a narrow list, the move matters more than the value.
        const bool shown = needed > 0 && (column == last || room - needed >= shortMove);
        header->setSectionHidden(column, !shown);
        if (shown)
            header->resizeSection(column, std::max(needed, header->sectionSizeHint(column)));
        room -= header->sectionSize(column);
    }
    if (last == 3) { // a move and a remark on it, of which the move matters more
        header->setSectionResizeMode(1, QHeaderView::Fixed);
        const bool fitsRemark =
            room >= shortMove +
                        fontMetrics().horizontalAdvance(
                            model_.headerData(2, Qt::Horizontal, Qt::DisplayRole).toString()) +
                        10;
        header->setSectionHidden(2, !fitsRemark);
        header->resizeSection(1, fitsRemark ? std::max(room * 3 / 5, shortMove) : room);
    }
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
    ui_->play->setChecked(true);
}

void MovePanel::showView(const engines::GameView& view) {
    const engines::GameView before = std::exchange(shown_, view);
    ui_->back->setEnabled(view.canUndo);
    ui_->forward->setEnabled(view.canRedo);
    if (view.state == before.state && view.refusedSteps == before.refusedSteps)
        return;
    const int cursor = view.state->cursor();
    const QScopedValueRollback guard(applying_, true);
    model_.setGame(view.state);
    const int count = model_.rowCount() - 1;
    const bool goesOn =
        view.gameNumber == before.gameNumber && (cursor >= cursor_ || (rewinding_ && cursor == 0));
    rewinding_ = false;
    if (!goesOn || cursor == count)
        ui_->play->setChecked(false);
    cursor_ = cursor;
    // A long game plays faster, so that it ends within a few minutes.
    timer_.setInterval(std::clamp(60'000 / std::max(1, count), 60, 600));

    fitColumns();
    ui_->list->setCurrentIndex(model_.index(cursor_, 1));
    ui_->list->scrollTo(ui_->list->currentIndex());
    ui_->slider->setMaximum(count);
    if (!ui_->slider->isSliderDown())
        ui_->slider->setValue(cursor_);
    ui_->play->setEnabled(count > 0);
}

void MovePanel::setPlaying(bool playing) {
    ui_->play->setIcon(icon(playing ? "pause" : "play"));
    ui_->play->setText(playing ? tr("Pause") : tr("Replay"));
    if (!playing)
        return timer_.stop();
    rewinding_ = cursor_ == model_.rowCount() - 1;
    if (rewinding_)
        send(this, &GameEngine::goTo, 0);
    timer_.start();
}

} // namespace mohreh::gui
