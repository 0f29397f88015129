#include "gui/board_page.h"

#include "engines/post.h"
#include "gui/icons.h"

#include <QLayout>

namespace mohreh::gui {

void BoardPage::startNewGame() {
    engines::post(engine_, &engines::GameEngine::newGame);
}

void BoardPage::zoom(Zoom how) {
    if (how == Zoom::Fit)
        board_->fitAll();
    else
        board_->zoomBy(how == Zoom::In ? 1.5 : 1 / 1.5);
}

void BoardPage::setColumns(QWidget* tools, QWidget* board, QWidget* moves) {
    columns_ = new BoardColumns(tools, board, moves);
    layout()->addWidget(columns_);
}

void BoardPage::attachEngine(engines::GameEngine* engine, BoardView* board) {
    board_ = board;
    connect(engine, &engines::GameEngine::stateChanged, this,
            [this](const engines::GameView& state) {
                const engines::GameView before = std::exchange(state_, state);
                emit stateChanged();
                if (before.game && before.game != state.game && !state.resuming)
                    emit gameChanged();
            });
}

void BoardPage::attachZoomButtons(QAbstractButton* in, QAbstractButton* out, QAbstractButton* fit) {
    const auto attach = [this](QAbstractButton* button, const char* name, Zoom how) {
        button->setIcon(icon(name));
        connect(button, &QAbstractButton::clicked, this, [this, how] { zoom(how); });
    };
    attach(in, "zoom-in", Zoom::In);
    attach(out, "zoom-out", Zoom::Out);
    attach(fit, "fit", Zoom::Fit);
}

} // namespace mohreh::gui
