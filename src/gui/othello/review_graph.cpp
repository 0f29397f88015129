#include "gui/othello/review_graph.h"

#include "gui/look.h"
#include "othello/study/review_text.h"

#include <QMouseEvent>

namespace mohreh::gui {

using othello::ReviewedMove;
using othello::Side;

namespace {

othello::Value forDark(othello::Value value, Side side) {
    return side == Side::Dark ? value : -value;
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
    update();
}

void ReviewGraph::setCurrent(othello::Tree::Id node) {
    current_ = node;
    update();
}

QRectF ReviewGraph::area() const {
    return QRectF(rect()).adjusted(58, 7, -10, -17);
}

double ReviewGraph::yOf(othello::Value darksLead) const {
    return area().center().y() - othello::discsOf(darksLead) / range_ * area().height() / 2;
}

QPointF ReviewGraph::pointOf(int index) const {
    return {area().left() + area().width() * (index + 1) / static_cast<double>(moves_.size()),
            yOf(moves_[index].darksLead())};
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
    painter.setBrush(clothColour);
    painter.drawRoundedRect(rect(), 6, 6);

    const double middle = area().center().y();
    QPolygonF course{{area().left(), middle},
                     {area().left(), yOf(forDark(moves_[0].valueBefore(), moves_[0].side))}};
    for (int index = 0; index < std::ssize(moves_); ++index)
        course << pointOf(index);
    course << QPointF(area().right(), middle);
    for (const bool dark : {true, false}) {
        painter.setClipRect(QRectF(0, dark ? 0 : middle, width(), middle));
        painter.setBrush(dark ? QColor(0x1B, 0x1E, 0x23) : QColor(0xF4, 0xF2, 0xEA));
        painter.drawPolygon(course);
    }
    painter.setClipping(false);
    painter.setPen(translucent(Qt::white, 0.4));
    painter.drawLine(QPointF(area().left(), middle), QPointF(area().right(), middle));
    painter.setPen(Qt::white);
    painter.setFont(pixelFont(font(), 10));
    const QRectF legend = QRectF(rect()).adjusted(6, 3, 0, -13);
    painter.drawText(legend, Qt::AlignTop | Qt::AlignAbsolute, tr("Black +%1").arg(range_));
    painter.drawText(legend, Qt::AlignBottom | Qt::AlignAbsolute, tr("White +%1").arg(range_));
    paintNumbers(painter);

    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].from == current_)
            painter.fillRect(QRectF(pointOf(index).x() - 1, 0, 2, area().bottom()), accentColour);
    }
    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].loss >= othello::mistake)
            paintMistake(painter, index);
    }
}

void ReviewGraph::paintNumbers(QPainter& painter) const {
    const int step = moves_.size() > 20 ? 10 : 2;
    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].number % step != 0)
            continue;
        const double x = pointOf(index).x();
        painter.fillRect(QRectF(x, area().top(), 1, area().height()), translucent(Qt::gray, 0.35));
        painter.drawText(QRectF(x - 15, area().bottom() + 2, 30, 13), Qt::AlignCenter,
                         QString::number(moves_[index].number));
    }
}

// It points the way that the mistake moved the lead.
void ReviewGraph::paintMistake(QPainter& painter, int index) const {
    const bool dark = moves_[index].side == Side::Dark;
    const double size = (moves_[index].loss >= othello::blunder ? 5.5 : 3.8) * (dark ? 1 : -1);
    painter.setPen(QPen(QColor(0xFF, 0x5A, 0x4D), 1.3));
    painter.setBrush(dark ? Qt::black : Qt::white);
    painter.drawPolygon(
        QPolygonF{{-size, -0.8 * size}, {size, -0.8 * size}, {0, size}}.translated(pointOf(index)));
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    if (!moves_.empty())
        emit nodeRequested(moveAt(event->position()).from);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        mousePressEvent(event);
    else if (!moves_.empty())
        setToolTip(QString::fromStdString(sentenceAbout(moveAt(event->position()))));
}

} // namespace mohreh::gui
