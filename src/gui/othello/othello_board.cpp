#include "gui/othello/othello_board.h"

#include <QMouseEvent>

namespace mohreh::gui {

using othello::Square;

void OthelloBoard::setSnapshot(const engines::OthelloSnapshot& snapshot) {
    if (const othello::Setup& before = scene_.snapshot.board; before != snapshot.board) {
        turning_ = (before.dark & snapshot.board.light) | (before.light & snapshot.board.dark);
        transition_.restart();
    }
    scene_.snapshot = snapshot;
    squaresChanged();
}

void OthelloBoard::setAdvice(const engines::OthelloAdvice& advice) {
    const auto& moves = advice.analysis.moves;
    scene_.values = advice.allMoves ? moves : std::vector<othello::MoveValue>();
    scene_.fromBook = advice.fromBook;
    scene_.outcomeOnly = advice.outcomeOnly;
    scene_.best = moves.empty() ? std::nullopt : std::optional(moves.front().move);
    update();
}

void OthelloBoard::setNextMoveReview(const std::optional<othello::ReviewedMove>& review,
                                     othello::Squares explained) {
    explained_ = explained;
    nextMoveReview_ = review;
    update();
}

void OthelloBoard::markSquares(std::optional<othello::Squares> squares) {
    marked_ = squares;
    update();
}

void OthelloBoard::preview(const std::optional<LinePreview>& line) {
    scene_.preview = line;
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
        click(8 * rank + *file, Qt::LeftButton);
    update();
}

OthelloScene OthelloBoard::scene() const {
    OthelloScene scene = scene_;
    if (const auto& exercise = scene.snapshot.exercise) {
        scene.mistake = exercise->wrongMove;
        scene.best = exercise->answer;
        scene.explained = squaresOfFirst(exercise->reasons);
    } else if (nextMoveReview_ && nextMoveReview_->loss >= othello::inaccuracy) {
        scene.mistake = nextMoveReview_->move;
        scene.explained = explained_;
        if (!scene.best)
            scene.best = nextMoveReview_->best;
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

Square OthelloBoard::squareOn(QPoint place) const {
    Square square = 0;
    while (othello::turned(square, scene_.symmetry) != 8 * place.y() + place.x())
        ++square;
    return square;
}

QString OthelloBoard::describe(QPoint place) const {
    const Square square = squareOn(place);
    const auto isIn = [square](othello::Squares squares) {
        return (squares & othello::only(square)) != 0;
    };
    const engines::OthelloSnapshot& now = scene_.snapshot;
    const QString content = isIn(now.board.dark)                        ? tr("%1, black disc")
                            : isIn(now.board.light)                     ? tr("%1, white disc")
                            : scene().best == square                    ? tr("%1, the best move")
                            : isIn(now.marksLegalMoves ? now.legal : 0) ? tr("%1, a legal move")
                                                                        : tr("%1, empty");
    QString text = content.arg(QString::fromStdString(othello::nameOf(square)));
    const auto value = std::ranges::find(scene_.values, square, &othello::MoveValue::move);
    if (value == scene_.values.end())
        return text;
    const bool fromBook = (scene_.fromBook & othello::only(square)) != 0;
    return (fromBook ? tr("%1, worth %2 by the book") : tr("%1, worth %2"))
        .arg(text, valueText(*value, scene_.outcomeOnly));
}

void OthelloBoard::paintBoard(QPainter& painter) {
    OthelloScene shown = scene();
    shown.hovered = pointer() ? squareAt(*pointer()) : std::nullopt;
    shown.explained = marked_.value_or(shown.explained);
    if (shown.preview)
        shown.explained = 0;
    shown.typedFile = typedFile_;
    shown.turning = turning_;
    shown.turned = transition_.progress();
    paintOthello(painter, size(), shown);
}

void OthelloBoard::click(Square square, Qt::MouseButtons buttons) {
    typedFile_.reset();
    if (scene_.snapshot.editing)
        emit painted(square, buttons != Qt::LeftButton);
    else if (buttons == Qt::LeftButton)
        emit moveRequested(square);
}

void OthelloBoard::mousePressEvent(QMouseEvent* event) {
    pressed_ = squareAt(event->position());
    if (pressed_)
        click(*pressed_, event->button());
}

void OthelloBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (squareAt(event->position()) != pressed_)
        mousePressEvent(event);
}

void OthelloBoard::mouseMoveEvent(QMouseEvent* event) {
    const auto square = squareAt(event->position());
    if (square && scene_.snapshot.editing && event->buttons() != Qt::NoButton &&
        std::exchange(pressed_, square) != square)
        click(*square, event->buttons());
}

void OthelloBoard::keyPressEvent(QKeyEvent* event) {
    typedFile_.reset();
    update();
    if (stepOf(*event).y() != 0 && !cursorPlace())
        emit variationRequested(stepOf(*event).y());
    else
        BoardView::keyPressEvent(event);
}

} // namespace mohreh::gui
