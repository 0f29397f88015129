#include "gui/othello/review_graph.h"

#include "gui/look.h"
#include "gui/othello/value_tones.h"
#include "othello/study/review_text.h"

#include <QMouseEvent>

namespace mohreh::gui {

using othello::ReviewedMove;
using othello::Side;

namespace {

constexpr int lane = 8; // pixels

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

// Black's mistakes lie in a lane above it, and White's below.
QRectF ReviewGraph::area() const {
    const QFontMetrics small(fontOf(TextSize::Small));
    return QRectF(rect()).adjusted(small.horizontalAdvance("+64") + space::margin,
                                   lane + space::margin, -space::margin - 2,
                                   -lane - space::usual - small.height());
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
    painter.setBrush(mortarColour);
    painter.drawRoundedRect(rect(), space::corner, space::corner);
    painter.fillRect(area(), clothColour);

    const double middle = area().center().y();
    QPolygonF course{{area().left(), middle},
                     {area().left(), yOf(forDark(moves_[0].valueBefore(), moves_[0].side))}};
    for (int index = 0; index < std::ssize(moves_); ++index)
        course << pointOf(index);
    course << QPointF(area().right(), middle);
    for (const bool dark : {true, false}) {
        painter.setClipRect(QRectF(0, dark ? 0 : middle, width(), middle));
        painter.setBrush(dark ? darkDiscColour : lightDiscColour);
        painter.drawPolygon(course);
    }
    painter.setClipping(false);
    painter.setPen(translucent(Qt::white, 0.4));
    painter.drawLine(QPointF(area().left(), middle), QPointF(area().right(), middle));
    painter.setPen(inkOnDark(Tone::Plain));
    painter.setFont(fontOf(TextSize::Small));
    paintScale(painter);
    paintNumbers(painter);

    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].from == current_)
            painter.fillRect(QRectF(pointOf(index).x() - 1, area().top(), 2, area().height()),
                             accentColour);
    }
    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].loss >= othello::inaccuracy)
            paintMistake(painter, index);
    }
}

void ReviewGraph::paintScale(QPainter& painter) const {
    const int step = area().height() > 150 ? range_ / 2 : range_;
    for (int lead = -range_; lead <= range_; lead += step) {
        const double y = yOf(lead * othello::perDisc);
        painter.fillRect(QRectF(area().left(), y, area().width(), 1), translucent(Qt::gray, 0.35));
        painter.drawText(QRectF(0, y - 10, area().left() - space::tight, 20),
                         Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter,
                         leftToRight(lead == 0 ? "0" : '+' + QString::number(std::abs(lead))));
    }
    const QRectF inside = area().adjusted(2, 2, -2, -2);
    painter.save();
    drawTag(painter, inside.topLeft(), tr("Black leads"), inside);
    drawTag(painter, inside.bottomLeft(), tr("White leads"), inside);
    painter.restore();
}

void ReviewGraph::paintNumbers(QPainter& painter) const {
    const int step = moves_.size() > 20 ? 10 : 2;
    for (int index = 0; index < std::ssize(moves_); ++index) {
        if (moves_[index].number % step != 0)
            continue;
        const double x = pointOf(index).x();
        painter.fillRect(QRectF(x, area().top(), 1, area().height()), translucent(Qt::gray, 0.35));
        painter.drawText(QRectF(x - 15, area().bottom() + lane + space::tight, 30,
                                painter.fontMetrics().height()),
                         Qt::AlignCenter, QString::number(moves_[index].number));
    }
}

// Narrower than two moves, so that a side's marks do not overlap unless the other has passed.
void ReviewGraph::paintMistake(QPainter& painter, int index) const {
    const ReviewedMove& move = moves_[index];
    const double width =
        std::min<double>(lane, 1.5 * area().width() / static_cast<double>(moves_.size()));
    const double height = move.loss >= othello::blunder ? lane : lane / 2.0;
    const double top = move.side == Side::Dark ? area().top() - 2 - height : area().bottom() + 2;
    painter.fillRect(QRectF(pointOf(index).x() - width / 2, top, width, height),
                     inkOnDark(toneOfLoss(move.loss)));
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
