#include "gui/board_page.h"

#include "engines/post.h"
#include "gui/icons.h"

#include <QApplication>
#include <QLayout>

namespace mohreh::gui {

void BoardPage::startNewGame() {
    engines::post(engine_, &engines::GameEngine::newGame);
}

void BoardPage::openSample(const QString& fileName) {
    awaitsSample_ = true;
    emit exampleRequested(fileName);
}

void BoardPage::leaveSample() {
    if (sampleNumber_ == gameView_.gameNumber && !gameView_.unsaved && gameView_.path.isEmpty())
        BoardPage::startNewGame();
}

void BoardPage::zoom(Zoom how) {
    if (how == Zoom::Fit)
        board_->fitAll();
    else
        board_->zoomBy(how == Zoom::In ? 1.5 : 1 / 1.5);
}

void BoardPage::setColumns(BoardColumns* columns) {
    columns_ = columns;
    layout()->setContentsMargins(space::margin, space::margin, space::margin, 0);
    layout()->addWidget(columns_);
}

void BoardPage::switchMode(ModeRail& rail, int mode) {
    if (mode == rail.mode())
        return;
    if (isAncestorOf(QApplication::focusWidget())) // its widget may be about to go
        focusBoard();
    rail.setMode(mode);
}

void BoardPage::showGame(const engines::GameView& view) {
    const engines::GameView before = std::exchange(gameView_, view);
    emit gameViewChanged();
    if (!before.state || before.resuming)
        return;
    if (view.gameNumber != before.gameNumber || view.state->cursor() != before.state->cursor())
        emit gameChanged();
    if (view.gameNumber == before.gameNumber)
        return;
    if (std::exchange(awaitsSample_, false))
        sampleNumber_ = view.gameNumber;
    emit anotherGameCame();
}

void BoardPage::setZoomButtons(QAbstractButton* in, QAbstractButton* out, QAbstractButton* fit) {
    const auto setUp = [this](QAbstractButton* button, const char* name, Zoom how) {
        button->setIcon(icon(name));
        connect(button, &QAbstractButton::clicked, this, [this, how] { zoom(how); });
    };
    setUp(in, "zoom-in", Zoom::In);
    setUp(out, "zoom-out", Zoom::Out);
    setUp(fit, "fit", Zoom::Fit);
}

} // namespace mohreh::gui
