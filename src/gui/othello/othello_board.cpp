#include "gui/othello/othello_board.h"

#include <QMouseEvent>

namespace mohreh::gui {

using othello::Square;

OthelloBoard::OthelloBoard(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(170, 170);
    setFocusPolicy(Qt::StrongFocus);
}

void OthelloBoard::setSnapshot(const engines::OthelloSnapshot& snapshot) {
    if (const othello::Setup& before = scene_.snapshot.board; before != snapshot.board) {
        turning_ = (before.dark & snapshot.board.light) | (before.light & snapshot.board.dark);
        transition_.restart();
    }
    scene_.snapshot = snapshot;
    update();
}

void OthelloBoard::setAdvice(const engines::OthelloAdvice& advice) {
    const auto& moves = advice.analysis.moves;
    scene_.values = advice.allMoves ? moves : std::vector<othello::MoveValue>();
    scene_.best = moves.empty() ? std::nullopt : std::optional(moves.front().move);
    update();
}

void OthelloBoard::setVerdict(const std::optional<engines::ReviewedMove>& verdict) {
    verdict_ = verdict;
    update();
}

void OthelloBoard::showStable(bool shown) {
    scene_.showsStable = shown;
    update();
}

void OthelloBoard::turnView(int symmetry) {
    constexpr Square offEveryAxis = 1;
    const Square place = othello::turned(othello::turned(offEveryAxis, scene_.symmetry), symmetry);
    for (scene_.symmetry = 0; othello::turned(offEveryAxis, scene_.symmetry) != place;)
        ++scene_.symmetry;
    update();
}

void OthelloBoard::typeFile(int file) {
    typedFile_ = file;
    update();
}

void OthelloBoard::typeRank(int rank) {
    if (const auto file = std::exchange(typedFile_, std::nullopt))
        choose(8 * rank + *file, Qt::LeftButton);
    update();
}

OthelloScene OthelloBoard::scene() const {
    OthelloScene scene = scene_;
    if (verdict_ && verdict_->loss >= engines::ReviewedMove::slip) {
        scene.mistake = verdict_->move;
        if (!scene.best && !scene.snapshot.puzzle)
            scene.best = verdict_->best;
    }
    return scene;
}

QRectF OthelloBoard::squareRect(Square square) const {
    return squareRectIn(size(), square, scene_.symmetry);
}

std::optional<Square> OthelloBoard::squareAt(QPointF point) const {
    for (Square square = 0; square < 64; ++square) {
        if (squareRect(square).contains(point + QPointF(0.01, 0.01)))
            return square;
    }
    return std::nullopt;
}

void OthelloBoard::paintEvent(QPaintEvent* /*event*/) {
    OthelloScene shown = scene();
    shown.hovered = hovered_;
    shown.typedFile = typedFile_;
    shown.turning = turning_;
    shown.turned = transition_.progress();
    QPainter painter(this);
    paintOthello(painter, size(), shown);
}

void OthelloBoard::choose(Square square, Qt::MouseButtons buttons) {
    typedFile_.reset();
    if (scene_.snapshot.editing)
        emit painted(square, buttons != Qt::LeftButton);
    else if (buttons == Qt::LeftButton)
        emit moveRequested(square);
}

void OthelloBoard::mousePressEvent(QMouseEvent* event) {
    pressed_ = squareAt(event->position());
    if (pressed_)
        choose(*pressed_, event->button());
}

void OthelloBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (squareAt(event->position()) != pressed_)
        mousePressEvent(event);
}

void OthelloBoard::mouseMoveEvent(QMouseEvent* event) {
    const auto square = squareAt(event->position());
    if (std::exchange(hovered_, square) == square)
        return;
    if (square && scene_.snapshot.editing && event->buttons() != Qt::NoButton)
        choose(*square, event->buttons());
    update();
}

void OthelloBoard::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void OthelloBoard::keyPressEvent(QKeyEvent* event) {
    typedFile_.reset();
    update();
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        emit variationRequested(event->key() == Qt::Key_Up ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace mohreh::gui
