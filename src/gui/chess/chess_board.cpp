#include "gui/chess/chess_board.h"

#include "gui/chess/grid_art.h"
#include "gui/chess/piece_art.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace mohreh::gui {
namespace {

using chess::Area;
using chess::Color;
using chess::Operation;
using chess::Piece;
using chess::Position;
using Kind = Operation::Kind;

// The dark board is too blue for the usual one.
QColor selectionColour(const QPalette& palette) {
    const QColor usual = palette.color(QPalette::Active, QPalette::Highlight);
    return isDark(palette) ? mixed(usual, Qt::white, 0.6) : usual;
}

QRectF atLeast(const QRectF& box, double side) {
    const double wider = std::max(0.0, side - box.width()) / 2;
    const double taller = std::max(0.0, side - box.height()) / 2;
    return box.adjusted(-wider, -taller, wider, taller);
}

} // namespace

ChessBoard::ChessBoard(QWidget* parent) : MapView(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ChessBoard::setSnapshot(const engines::ChessSnapshot& snapshot) {
    const bool newGame = snapshot.gameNumber != snapshot_.gameNumber;
    const auto& last = snapshot.last;
    const bool arrives = last && last->kind == Kind::Move && board().at(last->piece.position);
    snapshot_ = snapshot;
    selected_.reset();
    revealed_.reset();
    transition_.stop();
    if (!std::exchange(dropped_, false) && arrives && view().shows(last->piece.position) &&
        view().shows(last->to))
        transition_.restart();
    if (newGame) {
        select({});
        fitAll();
    }
    squaresChanged();
}

void ChessBoard::setTool(Tool tool) {
    tool_ = tool;
    selected_.reset();
    select({});
}

void ChessBoard::select(const std::optional<Area>& area) {
    area_ = area;
    emit areaChanged();
    update();
}

void ChessBoard::fitAll() {
    fit(board().pawns().boundsWith(
        Area::between(board().king(Color::White), board().king(Color::Black))));
}

void ChessBoard::reveal(const Area& area, bool centred) {
    revealed_ = area;
    const QRectF open = insideRulers(view(), fontOf(TextSize::Small));
    const bool inSight =
        open.contains(view().centreOf(area.least)) && open.contains(view().centreOf(area.most));
    if (area.least == area.most && (centred || !inSight || view().scale() < 8))
        goTo(area.least);
    else if (!inSight)
        fit(area);
    update();
}

std::vector<Signpost> ChessBoard::signposts() const {
    const QFont small = fontOf(TextSize::Small);
    return signpostsFor(board(), view(), insideRulers(view(), small).adjusted(4, 4, -4, -4), small);
}

QString ChessBoard::describe(QPoint place) const {
    const Position square = squareAt(place);
    const auto piece = board().at(square);
    if (!piece)
        return tr("%1, empty").arg(nameOf(square));
    const bool white = piece->color == Color::White;
    const QString name = piece->sort == chess::Sort::Pawn
                             ? (white ? tr("%1, white pawn") : tr("%1, black pawn"))
                         : white ? tr("%1, white king")
                                 : tr("%1, black king");
    return (piece == selected_ ? tr("%1, picked up") : QString("%1")).arg(name.arg(nameOf(square)));
}

void ChessBoard::choose(QPoint place, Qt::MouseButton button) {
    const Position square = squareAt(place);
    if (tool_ != Tool::Select || button != Qt::LeftButton)
        click(square, button);
    else // the first corner, and then the second
        select(area_ && area_->least == area_->most ? area_->including(square)
                                                    : Area{square, square});
    squaresChanged();
}

void ChessBoard::moveCursor(QPoint step, bool selecting) {
    cursorCorner_ =
        selecting ? std::optional(cursorCorner_.value_or(squareAt(placeOfCursor()))) : std::nullopt;
    MapView::moveCursor(step, selecting);
    if (cursorCorner_)
        select(Area::between(*cursorCorner_, squareAt(placeOfCursor())));
}

void ChessBoard::paintBoard(QPainter& painter) {
    drawGrid(painter, view(), rect(), palette());
    paintMarks(painter);
    paintPieces(painter);
    const QColor highlight = selectionColour(palette());
    if (area_)
        paintFrame(painter, *area_, Qt::transparent, QPen(highlight, 3));
    if (revealed_)
        paintFrame(painter, *revealed_, Qt::transparent, QPen(accentColour, 3));
    painter.setFont(fontOf(TextSize::Small));
    drawRulers(painter, view(), rect(), palette());
    for (const Signpost& signpost : signposts())
        drawSignpost(painter, signpost);
    if (const auto square =
            pointer() && !signpostAt(*pointer()) ? view().squareAt(*pointer()) : std::nullopt) {
        paintFrame(painter, {*square, *square}, Qt::transparent, QPen(highlight, 2));
        painter.setFont(font());
        drawTag(painter, *pointer() + QPointF(0, 34), nameOf(*square),
                rect().adjusted(6, 6, -6, -6));
    }
}

void ChessBoard::paintFrame(QPainter& painter, const Area& area, const QColor& fill,
                            const QPen& pen) const {
    const QRectF box = atLeast(QRectF(view().rectOf({area.least.x, area.most.y}).topLeft(),
                                      view().rectOf({area.most.x, area.least.y}).bottomRight()),
                               8);
    // Far corners are brought near, where a painter's numbers are exact.
    const auto near = [&](QPointF point) {
        return QPointF(std::clamp<double>(point.x(), -20, width() + 20),
                       std::clamp<double>(point.y(), -20, height() + 20));
    };
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(fill.alpha() == 0 ? QBrush() : fill);
    painter.drawRect(QRectF(near(box.topLeft()), near(box.bottomRight()))
                         .adjusted(inset, inset, -inset, -inset));
}

void ChessBoard::paintMarks(QPainter& painter) const {
    const auto mark = [&](Position square, const QColor& fill, const QPen& pen = Qt::NoPen) {
        paintFrame(painter, {square, square}, fill, pen);
    };
    const double line = std::clamp(view().scale() / 14, 1.5, 4.0);
    const QColor highlight = selectionColour(palette());
    if (area_)
        paintFrame(painter, *area_, translucent(highlight, 0.2), Qt::NoPen);
    if (const auto& last = snapshot_.last) {
        mark(last->piece.position, translucent(accentColour, 0.35));
        if (last->kind == Kind::Move)
            mark(last->to, translucent(accentColour, 0.5));
    }
    for (const Color color : {Color::White, Color::Black}) {
        for (const Position pawn : board().matingPawns(color))
            mark(pawn, translucent(alarmColour, 0.25), QPen(alarmColour, line));
        if (board().isMate(color))
            mark(board().king(color), translucent(alarmColour, 0.8));
    }
    if (selected_)
        mark(selected_->position, translucent(highlight, 0.45), QPen(highlight, line));
}

// Larger than its square while that is too small to grab, but not so as to hide the pawns round it.
QRectF ChessBoard::boxOfKing(Color color) const {
    return atLeast(view().rectOf(board().king(color)),
                   std::clamp(1.6 * view().scale(), 20.0, 40.0));
}

void ChessBoard::paintPieces(QPainter& painter) {
    std::optional<Piece> lifted;
    QRectF place;
    if (press_ && press_->dragged && press_->piece && pointer()) {
        lifted = press_->piece;
        place = atLeast(QRectF(*pointer(), *pointer()), std::max(40.0, view().scale() * 1.15));
    } else if (transition_.progress() < 1) {
        lifted = board().at(snapshot_.last->to);
        const QPointF way =
            view().centreOf(snapshot_.last->piece.position) - view().centreOf(lifted->position);
        place = view()
                    .rectOf(lifted->position)
                    .translated(way * std::pow(1 - transition_.progress(), 2));
    }
    pawns_.paint(painter, view(), board().pawns(),
                 lifted ? std::optional(lifted->position) : std::nullopt);
    painter.setRenderHint(QPainter::Antialiasing);
    // Last, and never small, so that a crowd of pawns cannot hide them.
    for (const Color color : {Color::White, Color::Black}) {
        const Position king = board().king(color);
        if (!view().visible().contains(king) || lifted == board().at(king))
            continue;
        const QRectF box = boxOfKing(color);
        if (view().scale() < 12) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(board().isMate(color) ? alarmColour : accentColour);
            painter.drawEllipse(box.adjusted(-2, -2, 2, 2));
        }
        drawPiece(painter, box, chess::Sort::King, color);
    }
    if (lifted)
        drawPiece(painter, place, lifted->sort, lifted->color);
}

std::optional<Position> ChessBoard::signpostAt(QPointF point) const {
    for (const Signpost& signpost : signposts()) {
        if (signpost.box.contains(point))
            return signpost.piece.position;
    }
    return std::nullopt;
}

// From afar, a drag on a crowd of pawns must still pan.
std::optional<Piece> ChessBoard::pieceAt(QPointF point) const {
    const auto square = view().scale() >= 8 ? view().squareAt(point) : std::nullopt;
    if (const auto piece = square ? board().at(*square) : std::nullopt)
        return piece;
    for (const Color color : {Color::White, Color::Black}) {
        if (view().shows(board().king(color)) && boxOfKing(color).contains(point))
            return board().at(board().king(color));
    }
    return std::nullopt;
}

void ChessBoard::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    if (const auto target = left ? signpostAt(*pointer()) : std::nullopt)
        return reveal({*target, *target}, true);
    press_ = Press{*pointer()};
    if (left && (tool_ == Tool::Select || event->modifiers().testFlag(Qt::ShiftModifier)))
        press_->corner = view().nearestSquare(*pointer());
    else if (left && tool_ == Tool::Move)
        press_->piece = pieceAt(*pointer());
}

void ChessBoard::mouseMoveEvent(QMouseEvent* /*event*/) {
    if (press_ &&
        (*pointer() - press_->point).manhattanLength() >= QApplication::startDragDistance())
        press_->dragged = true;
    if (press_ && press_->corner) {
        select(Area::between(*press_->corner, view().nearestSquare(*pointer())));
    } else if (press_ && press_->dragged && !press_->piece) {
        panBy(*pointer() - std::exchange(press_->point, *pointer()));
        setCursor(Qt::ClosedHandCursor);
    }
    update();
}

void ChessBoard::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(press_, std::nullopt);
    const auto square = view().squareAt(event->position());
    unsetCursor();
    update();
    if (press && press->corner)
        return select(Area::between(*press->corner, view().nearestSquare(event->position())));
    if (!press || !square || !QRectF(rect()).contains(event->position()))
        return;
    if (press->dragged && press->piece && press->piece->position != *square) {
        dropped_ = true;
        requestMove(*press->piece, *square);
    } else if (press->piece && !selected_) {
        click(press->piece->position, event->button());
    } else if (!press->dragged || press->piece) {
        click(*square, event->button());
    }
}

void ChessBoard::click(Position square, Qt::MouseButton button) {
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return;
    select({});
    const Color color = tool_ == Tool::AddBlack ? Color::Black : Color::White;
    if (button == Qt::RightButton || tool_ == Tool::Remove)
        emit operationRequested({Kind::Remove, {.position = square}, {}});
    else if (tool_ != Tool::Move)
        emit operationRequested({Kind::Add, {chess::Sort::Pawn, color, square}, {}});
    else if (selected_ && selected_->position != square)
        requestMove(*selected_, square);
    else
        selected_ = selected_ ? std::nullopt : board().at(square);
}

void ChessBoard::requestMove(const Piece& piece, Position to) {
    emit operationRequested({Kind::Move, piece, to});
    selected_.reset();
}

void ChessBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || !(selected_ || press_ || area_))
        return MapView::keyPressEvent(event);
    selected_.reset();
    press_.reset();
    select({});
}

} // namespace mohreh::gui
