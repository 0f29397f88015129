#include "gui/replay_bar.h"

#include "gui/icons.h"
#include "gui/page.h"
#include "ui_replay_bar.h"

#include <QScopedValueRollback>

namespace mohreh::gui {

using engines::GameEngine;

ReplayBar::ReplayBar(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ReplayBar>()) {
    ui_->setupUi(this);
    ui_->back->setIcon(icon("back"));
    ui_->play->setIcon(icon("play"));
    ui_->forward->setIcon(icon("forward"));
    // The row runs left to right like time, but each label keeps to its icon.
    for (QToolButton* button : {ui_->back, ui_->play, ui_->forward})
        button->setLayoutDirection(QGuiApplication::layoutDirection());
    connect(ui_->slider, &QSlider::valueChanged, this, &ReplayBar::goTo);
    sendOn(ui_->back, &QToolButton::clicked, &GameEngine::undo);
    sendOn(ui_->forward, &QToolButton::clicked, &GameEngine::redo);
    connect(ui_->play, &QToolButton::toggled, this, &ReplayBar::setPlaying);
    connect(&timer_, &QTimer::timeout, this, [this] { send(this, &GameEngine::redo); });
}

ReplayBar::~ReplayBar() = default;

void ReplayBar::goTo(int moves) {
    if (applying_)
        return;
    ui_->play->setChecked(false);
    send(this, &GameEngine::goTo, moves);
}

void ReplayBar::startPlaying() {
    ui_->play->setChecked(true);
}

void ReplayBar::showView(const engines::GameView& view) {
    const engines::GameView before = std::exchange(shown_, view);
    ui_->back->setEnabled(view.canUndo);
    ui_->forward->setEnabled(view.canRedo);
    if (view.state == before.state && view.refusedSteps == before.refusedSteps)
        return;
    const int cursor = view.state->cursor();
    const int count = view.state->moveCount();
    const QScopedValueRollback guard(applying_, true);
    const bool goesOn =
        view.gameNumber == before.gameNumber && (cursor >= cursor_ || (rewinding_ && cursor == 0));
    rewinding_ = false;
    if (!goesOn || cursor == count)
        ui_->play->setChecked(false);
    cursor_ = cursor;
    // A long game plays faster, so that it ends within a few minutes.
    timer_.setInterval(std::clamp(60'000 / std::max(1, count), 60, 600));
    ui_->slider->setMaximum(count);
    if (!ui_->slider->isSliderDown())
        ui_->slider->setValue(cursor_);
    ui_->play->setEnabled(count > 0);
    emit gameShown(view.state);
}

void ReplayBar::setPlaying(bool playing) {
    ui_->play->setIcon(icon(playing ? "pause" : "play"));
    ui_->play->setText(playing ? tr("Pause") : tr("Replay"));
    if (!playing)
        return timer_.stop();
    rewinding_ = cursor_ == ui_->slider->maximum();
    if (rewinding_)
        send(this, &GameEngine::goTo, 0);
    timer_.start();
}

} // namespace mohreh::gui
