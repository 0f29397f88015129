#include "gui/othello/review_graph.h"

#include "gui/look.h"

#include <QMouseEvent>

namespace mohreh::gui {

using engines::ReviewedMove;
using othello::Side;

namespace {

othello::Value forDark(othello::Value value, Side side) {
    return side == Side::Dark ? value : -value;
}

QString verdictOn(const ReviewedMove& move) {
    const bool dark = move.side == Side::Dark;
    const QString played = QString::fromStdString(othello::nameOf(move.move));
    if (move.loss == 0)
        return (dark ? ReviewGraph::tr("Black’s %1 is best.")
                     : ReviewGraph::tr("White’s %1 is best."))
            .arg(played);
    return (dark ? ReviewGraph::tr("Black’s %1 loses %2 discs; %3 is best.")
                 : ReviewGraph::tr("White’s %1 loses %2 discs; %3 is best."))
        .arg(played, lossText(move.loss, move.exact),
             QString::fromStdString(othello::nameOf(move.best)));
}

} // namespace

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setMoves(const std::vector<ReviewedMove>& moves) {
    moves_ = moves;
    range_ = 8;
    for (const ReviewedMove& move : moves) {
        const int most = std::max(std::abs(move.value), std::abs(move.value + move.loss));
        while (most > range_ * othello::perDisc)
            range_ += 8;
    }
    setVisible(!moves.empty());
    update();
}

void ReviewGraph::setCurrent(othello::Tree::Id node) {
    current_ = node;
    update();
}

QRectF ReviewGraph::area() const {
    return QRectF(rect()).adjusted(62, 7, -8, -7);
}

double ReviewGraph::yOf(othello::Value darksLead) const {
    return area().center().y() - othello::discsOf(darksLead) / range_ * area().height() / 2;
}

QPointF ReviewGraph::pointOf(int index) const {
    return {area().left() + area().width() * (index + 1) / static_cast<double>(moves_.size()),
            yOf(forDark(moves_[index].value, moves_[index].side))};
}

const ReviewedMove& ReviewGraph::moveAt(QPointF point) const {
    const auto count = static_cast<int>(moves_.size());
    return moves_[std::clamp(qRound((point.x() - area().left()) / area().width() * count) - 1, 0,
                             count - 1)];
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    if (moves_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x26, 0x85, 0x61));
    painter.drawRoundedRect(rect(), 6, 6);

    const double middle = area().center().y();
    QPolygonF course{
        {area().left(), middle},
        {area().left(), yOf(forDark(moves_[0].value + moves_[0].loss, moves_[0].side))}};
    for (int index = 0; index < std::ssize(moves_); ++index)
        course << pointOf(index);
    course << QPointF(area().right(), middle);
    for (const bool dark : {true, false}) {
        painter.setClipRect(QRectF(0, dark ? 0 : middle, width(), height() / 2.0));
        painter.setBrush(dark ? QColor(0x1B, 0x1E, 0x23) : QColor(0xF4, 0xF2, 0xEA));
        painter.drawPolygon(course);
    }
    painter.setClipping(false);
    painter.setPen(translucent(Qt::white, 0.4));
    painter.drawLine(QPointF(area().left(), middle), QPointF(area().right(), middle));
    painter.setPen(Qt::white);
    painter.setFont(pixelFont(font(), 10));
    const QRectF legend = QRectF(rect()).adjusted(6, 3, 0, -3);
    painter.drawText(legend, Qt::AlignTop | Qt::AlignAbsolute, tr("Black +%1").arg(range_));
    painter.drawText(legend, Qt::AlignBottom | Qt::AlignAbsolute, tr("White +%1").arg(range_));

    for (int index = 0; index < std::ssize(moves_); ++index) {
        const ReviewedMove& move = moves_[index];
        const QPointF point = pointOf(index);
        if (move.from == current_)
            painter.fillRect(QRectF(point.x() - 1, 0, 2, height()), accentColour);
        if (move.loss >= ReviewedMove::mistake) {
            const double radius = move.loss >= ReviewedMove::blunder ? 5 : 3.2;
            painter.setPen(QPen(Qt::white, 1));
            painter.setBrush(alarmColour);
            painter.drawEllipse(point, radius, radius);
        }
    }
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    if (!moves_.empty())
        emit nodeRequested(moveAt(event->position()).from);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        mousePressEvent(event);
    else if (!moves_.empty())
        setToolTip(sentenceAbout(moveAt(event->position())));
}

QString markOf(const ReviewedMove& move) {
    if (move.loss >= ReviewedMove::mistake)
        return move.loss >= ReviewedMove::blunder ? "??" : "?";
    return move.loss >= ReviewedMove::slip ? "?!" : "";
}

QString lossText(othello::Value loss, bool exact) {
    return QString::number(othello::discsOf(loss), 'f', exact ? 0 : 1);
}

QString sentenceAbout(const ReviewedMove& move) {
    return move.fromBook ? ReviewGraph::tr("Book: %1").arg(verdictOn(move)) : verdictOn(move);
}

} // namespace mohreh::gui
