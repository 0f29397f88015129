#include "gui/chess/chess_board.h"

#include "gui/chess/grid_art.h"
#include "gui/chess/piece_art.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace mohreh::gui {
namespace {

using chess::Operation;
using chess::Piece;
using chess::Position;
using Kind = Operation::Kind;

QRectF atLeast(const QRectF& square, double side) {
    const double grow = std::max(0.0, side - square.width()) / 2;
    return square.adjusted(-grow, -grow, grow, grow);
}

} // namespace

ChessBoard::ChessBoard(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(240, 240);
    setFocusPolicy(Qt::ClickFocus);
}

void ChessBoard::setSnapshot(const engines::ChessSnapshotPtr& snapshot) {
    const auto& last = snapshot->last;
    const bool arrives = last && last->kind == Kind::Move && snapshot_->at(last->piece.position);
    snapshot_ = snapshot;
    selected_.reset();
    transition_.stop();
    if (!std::exchange(dropped_, false) && arrives && view_.shows(last->piece.position))
        transition_.restart();
    if (snapshot->newGame)
        fitAll();
    update();
}

void ChessBoard::setTool(Tool tool) {
    tool_ = tool;
    selected_.reset();
    update();
}

void ChessBoard::zoomBy(double factor) {
    view_.zoomAbout(QRectF(rect()).center(), factor);
    fitted_ = false;
    update();
}

void ChessBoard::fitAll() {
    Position least = snapshot_->white.position;
    Position most = least;
    for (const Piece& piece : snapshot_->pieces) {
        least = {std::min(least.x, piece.position.x), std::min(least.y, piece.position.y)};
        most = {std::max(most.x, piece.position.x), std::max(most.y, piece.position.y)};
    }
    view_.fit(least, most);
    fitted_ = true;
    update();
}

void ChessBoard::goTo(Position position) {
    view_.centreOn(position);
    fitted_ = false;
    update();
}

void ChessBoard::resizeEvent(QResizeEvent* /*event*/) {
    view_.resize(size());
    if (fitted_)
        fitAll();
}

void ChessBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawGrid(painter, view_, rect(), palette());
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter);
    paintPieces(painter);
    painter.setFont(pixelFont(font(), 11));
    drawRulers(painter, view_, rect(), palette());
    if (const auto square = pointer_ ? view_.squareAt(*pointer_) : std::nullopt) {
        painter.setFont(font());
        drawTag(painter, rect().topRight(), nameOf(*square), rect().adjusted(6, 6, -6, -6));
    }
}

void ChessBoard::paintMarks(QPainter& painter) const {
    const auto mark = [&](Position square, const QColor& fill, const QPen& pen = Qt::NoPen) {
        if (!view_.rectOf(square).intersects(rect()) && !view_.shows(square))
            return;
        const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRect(atLeast(view_.rectOf(square), 8).adjusted(inset, inset, -inset, -inset));
    };
    const double line = std::clamp(view_.scale() / 14, 1.5, 4.0);
    if (const auto& last = snapshot_->last) {
        mark(last->piece.position, translucent(accentColour, 0.35));
        if (last->kind == Kind::Move)
            mark(last->to, translucent(accentColour, 0.5));
    }
    for (const auto* king : {&snapshot_->white, &snapshot_->black}) {
        for (const Position pawn : king->matingPawns)
            mark(pawn, translucent(alarmColour, 0.25), QPen(alarmColour, line));
        if (!king->matingPawns.empty())
            mark(king->position, translucent(alarmColour, 0.8));
    }
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    if (selected_)
        mark(selected_->position, translucent(highlight, 0.45), QPen(highlight, line));
    if (const auto square = pointer_ ? view_.squareAt(*pointer_) : std::nullopt)
        mark(*square, Qt::transparent, QPen(highlight, line));
}

void ChessBoard::paintPieces(QPainter& painter) const {
    const auto& pieces = snapshot_->pieces;
    const Position least = view_.nearestSquare(rect().bottomLeft());
    const Position most = view_.nearestSquare(rect().topRight());
    auto piece = std::ranges::lower_bound(pieces, least, {}, &Piece::position);
    for (; piece != pieces.end() && piece->position <= most; ++piece) {
        if (piece->sort == chess::Sort::Pawn && piece->position.y >= least.y &&
            piece->position.y <= most.y)
            paintPiece(painter, *piece);
    }
    // Last, so that a crowd of pawns cannot hide them.
    for (const Position king : {snapshot_->white.position, snapshot_->black.position}) {
        if (snapshot_->at(king) && atLeast(view_.rectOf(king), 1).intersects(rect()))
            paintPiece(painter, *snapshot_->at(king));
    }
    if (press_ && press_->dragged && press_->piece && pointer_) {
        drawPiece(painter,
                  atLeast(QRectF(*pointer_, *pointer_), std::max(28.0, view_.scale() * 1.15)),
                  press_->piece->sort, press_->piece->color);
    }
}

void ChessBoard::paintPiece(QPainter& painter, const Piece& piece) const {
    QRectF square = view_.rectOf(piece.position);
    if (const auto& last = snapshot_->last;
        transition_.progress() < 1 && last->to == piece.position) {
        const double left = std::pow(1 - transition_.progress(), 2);
        square.translate((view_.centreOf(last->piece.position) - square.center()) * left);
    }
    const bool king = piece.sort == chess::Sort::King;
    if (!king && view_.scale() < 8) {
        const bool white = piece.color == chess::Color::White;
        painter.fillRect(atLeast(square, 5), Qt::black);
        if (white)
            painter.fillRect(atLeast(square, 5).adjusted(1, 1, -1, -1), Qt::white);
        return;
    }
    painter.setOpacity(press_ && press_->dragged && press_->piece == piece ? 0.3 : 1);
    drawPiece(painter, atLeast(square, king ? 20 : 0), piece.sort, piece.color);
    painter.setOpacity(1);
}

void ChessBoard::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    press_ = Press{event->position(), std::nullopt};
    const auto square = view_.squareAt(event->position());
    if (square && snapshot_->at(*square) && tool_ == Tool::Move &&
        event->button() == Qt::LeftButton)
        press_->piece = *snapshot_->at(*square);
}

void ChessBoard::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (press_ &&
        (*pointer_ - press_->point).manhattanLength() >= QApplication::startDragDistance())
        press_->dragged = true;
    if (press_ && press_->dragged && !press_->piece) {
        view_.panBy(*pointer_ - std::exchange(press_->point, *pointer_));
        fitted_ = false;
        setCursor(Qt::ClosedHandCursor);
    }
    update();
}

void ChessBoard::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(press_, std::nullopt);
    const auto square = view_.squareAt(event->position());
    unsetCursor();
    update();
    if (!press || !square || !QRectF(rect()).contains(event->position()))
        return;
    if (press->dragged && press->piece && press->piece->position != *square) {
        dropped_ = true;
        requestMove(*press->piece, *square);
    } else if (!press->dragged || press->piece) {
        click(*square, event->button());
    }
}

void ChessBoard::click(Position square, Qt::MouseButton button) {
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return;
    const auto color = tool_ == Tool::AddBlack ? chess::Color::Black : chess::Color::White;
    if (button == Qt::RightButton || tool_ == Tool::Remove)
        emit operationRequested({Kind::Remove, {.position = square}, {}});
    else if (tool_ != Tool::Move)
        emit operationRequested({Kind::Add, {chess::Sort::Pawn, color, square}, {}});
    else if (selected_ && selected_->position != square)
        requestMove(*selected_, square);
    else if (!selected_ && snapshot_->at(square))
        selected_ = *snapshot_->at(square);
    else
        selected_.reset();
}

void ChessBoard::requestMove(const Piece& piece, Position to) {
    emit operationRequested({Kind::Move, piece, to});
    selected_.reset();
}

void ChessBoard::wheelEvent(QWheelEvent* event) {
    view_.zoomAbout(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    fitted_ = false;
    update();
}

void ChessBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    selected_.reset();
    press_.reset();
    update();
}

void ChessBoard::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace mohreh::gui
