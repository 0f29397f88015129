#include "gui/othello/board_painter.h"

#include "gui/look.h"
#include "gui/othello/disc_art.h"
#include "gui/othello/value_tones.h"
#include "othello/study/review_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QSvgGenerator>

#include <cmath>
#include <numbers>

namespace mohreh::gui {
namespace {

using othello::only;
using othello::Side;
using othello::Square;

constexpr double rim = 0.42; // of a square, for the coordinates
constexpr QColor paperColour(0xF3, 0xE9, 0xCF);
constexpr QSize exportSize(708, 708);

class BoardPainter {
public:
    BoardPainter(QPainter& painter, QSize size, const OthelloScene& scene)
        : painter_(painter), size_(size), scene_(scene), now_(scene.snapshot),
          field_(squareRectIn(size, 0, 0).united(squareRectIn(size, 63, 0))),
          side_(field_.width() / 8) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setLayoutDirection(Qt::LeftToRight);
        paintTable();
        paintCoordinates();
        if (scene_.preview)
            return paintPreview(*scene_.preview);
        for (const Square square : othello::each(now_.board.dark | now_.board.light))
            paintDisc(square);
        for (const Square square : othello::each(now_.legal))
            paintMove(square);
    }

private:
    QRectF cellOf(Square square) const {
        return squareRectIn(size_, square, scene_.symmetry).translated(0.5, 0.5);
    }
    QRectF inset(Square square, double fraction) const {
        return cellOf(square).adjusted(side_ * fraction, side_ * fraction, -side_ * fraction,
                                       -side_ * fraction);
    }
    double edge() const { return std::floor(side_ * rim); }

    void paintTable() {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(boardFrameColour);
        painter_.drawRoundedRect(field_.adjusted(-edge(), -edge(), edge(), edge()), edge() / 2,
                                 edge() / 2);
        QLinearGradient cloth(field_.topLeft(), field_.bottomRight());
        cloth.setColorAt(0, QColor(0x2F, 0x93, 0x6B));
        cloth.setColorAt(1, QColor(0x22, 0x7C, 0x5A));
        painter_.fillRect(field_, cloth);
        for (int rank = 0; scene_.typedFile && rank < 8; ++rank)
            painter_.fillRect(cellOf(8 * rank + *scene_.typedFile), translucent(Qt::white, 0.15));

        for (const Square square : othello::each(now_.exercise ? now_.exercise->hinted : 0))
            painter_.fillRect(cellOf(square), translucent(accentColour, 0.35));
        for (const Square square : othello::each(scene_.explained))
            painter_.fillRect(cellOf(square), translucent(QColor(0xFF, 0xD9, 0x7A), 0.55));

        const int line = side_ > 90 ? 2 : 1;
        const QColor ink = translucent(boardFrameColour, 0.65);
        for (int i = 0; i < 8; ++i) {
            painter_.fillRect(
                QRectF(field_.left() + i * side_, field_.top(), line, field_.height()), ink);
            painter_.fillRect(QRectF(field_.left(), field_.top() + i * side_, field_.width(), line),
                              ink);
        }
        for (const Square star : {18, 22, 50, 54})
            painter_.drawEllipse(squareRectIn(size_, star, 0).topLeft() + QPointF(line, line) / 2,
                                 side_ / 18, side_ / 18);
    }

    void paintCoordinates() {
        painter_.setFont(pixelFont(painter_.font(), std::max(9.0, side_ * 0.22), true));
        painter_.setPen(QColor(0xB9, 0xD6, 0xC9));
        const bool filesAcross = (scene_.symmetry & 4) == 0;
        for (int i = 0; i < 8; ++i) {
            const QRectF diagonal = cellOf(9 * i).translated(-0.5, -0.5);
            const QChar file('A' + i);
            const QChar rank('1' + i);
            painter_.drawText(QRectF(diagonal.left(), field_.top() - edge(), side_, edge()),
                              Qt::AlignCenter, filesAcross ? file : rank);
            painter_.drawText(QRectF(field_.left() - edge(), diagonal.top(), edge(), side_),
                              Qt::AlignCenter, filesAcross ? rank : file);
        }
    }

    void paintPreview(const LinePreview& line) {
        for (const Side side : {Side::Dark, Side::Light}) {
            for (const Square square : othello::each(line.end.discs(side)))
                drawDisc(painter_, inset(square, 0.1), side);
        }
        painter_.setFont(pixelFont(painter_.font(), side_ * 0.32, true));
        for (int number = line.firstNumber; const Square move : line.moves) {
            painter_.setPen(QPen(accentColour, side_ / (move == line.moves.back() ? 12 : 30)));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(inset(move, 0.1));
            painter_.setPen((line.end.discs(Side::Dark) & only(move)) != 0 ? lightDiscColour
                                                                           : darkDiscColour);
            painter_.drawText(cellOf(move), Qt::AlignCenter, QString::number(number++));
        }
    }

    void paintDisc(Square square) {
        QRectF box = inset(square, 0.1);
        const QPointF centre = box.center();
        Side shown = (now_.board.dark & only(square)) != 0 ? Side::Dark : Side::Light;
        if ((scene_.turning & only(square)) != 0) {
            const double turn = std::cos(scene_.turned * std::numbers::pi);
            shown = turn > 0 ? opposite(shown) : shown;
            box.setWidth(box.width() * std::max(0.06, std::abs(turn)));
            box.moveCenter(centre);
        }
        drawDisc(painter_, box, shown);
        if (scene_.showsStable && now_.marksLegalMoves && (now_.stable & only(square)) != 0) {
            painter_.setPen(QPen(QColor(0x4F, 0x9D, 0xDE), side_ / 22));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(inset(square, 0.35));
        }
        if (now_.lastMove == square) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(accentColour);
            painter_.drawEllipse(centre, side_ * 0.09, side_ * 0.09);
        }
    }

    void paintMove(Square square) {
        if (!now_.marksLegalMoves)
            return;
        const QColor ink = now_.board.toMove == Side::Dark ? Qt::black : Qt::white;
        if (scene_.hovered == square) {
            painter_.setOpacity(0.5);
            drawDisc(painter_, inset(square, 0.1), now_.board.toMove);
            painter_.setOpacity(1);
        }
        painter_.setBrush(Qt::NoBrush);
        const auto value = std::ranges::find(scene_.values, square, &othello::MoveValue::move);
        if (scene_.best == square) {
            painter_.setPen(QPen(accentColour, side_ / 16));
            if (value == scene_.values.end())
                painter_.drawEllipse(inset(square, 0.12));
            else // a ring would cut through the value's sign
                painter_.drawRoundedRect(inset(square, 0.04), side_ / 10, side_ / 10);
        }
        if (scene_.mistake == square) {
            // It must reach out from under a value's plate.
            const QRectF cross = inset(square, value == scene_.values.end() ? 0.28 : 0.15);
            painter_.setPen(
                QPen(QColor(0xFF, 0x6B, 0x5E), side_ / 12, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(cross.topLeft(), cross.bottomRight());
            painter_.drawLine(cross.topRight(), cross.bottomLeft());
        } else if (value == scene_.values.end()) {
            painter_.setPen(QPen(translucent(ink, 0.5), side_ / 24));
            if ((now_.tried & only(square)) != 0)
                painter_.setBrush(translucent(ink, 0.4));
            painter_.drawEllipse(inset(square, 0.37));
        }
        if (value != scene_.values.end())
            paintValue(*value);
    }

    // A value from the book stands on a light plate, and an exact one has a rim.
    void paintValue(const othello::MoveValue& move) {
        const bool exact = move.draft.exact();
        const QRectF cell = cellOf(move.move);
        const bool fromBook = (scene_.fromBook & only(move.move)) != 0;
        const Tone tone = toneOfValue(move.value, exact);
        const QColor ink = fromBook ? inkOnLight(tone) : inkOnDark(tone);
        const double margin = side_ * (exact && !scene_.outcomeOnly ? 0.18 : 0.11);
        painter_.setPen(exact ? QPen(ink, side_ / 40) : Qt::NoPen);
        painter_.setBrush(fromBook ? paperColour : boardFrameColour);
        painter_.drawRoundedRect(cell.adjusted(margin, side_ * 0.31, -margin, -side_ * 0.31),
                                 side_ / 10, side_ / 10);
        painter_.setFont(pixelFont(painter_.font(),
                                   std::max(9.0, side_ * (side_ < 50 ? 0.28 : 0.24)),
                                   exact || scene_.best == move.move));
        painter_.setPen(ink);
        QString text = valueText(move, scene_.outcomeOnly);
        if (std::abs(move.value) >= 10 * othello::perDisc) // a decimal would not fit
            text = QString::fromStdString(othello::valueText(move.value, true));
        painter_.drawText(cell, Qt::AlignCenter, text);
    }

    QPainter& painter_;
    QSize size_;
    const OthelloScene& scene_;
    const engines::OthelloSnapshot& now_;
    QRectF field_;
    double side_;
};

} // namespace

QRectF squareRectIn(QSize size, Square square, int symmetry) {
    // Whole pixels keep the grid sharp.
    const int side = static_cast<int>(std::min(size.width(), size.height()) / (8 + 2 * rim));
    const Square place = othello::turned(square, symmetry);
    return QRect((size.width() - 8 * side) / 2 + place % 8 * side,
                 (size.height() - 8 * side) / 2 + place / 8 * side, side, side);
}

void paintOthello(QPainter& painter, QSize size, const OthelloScene& scene) {
    BoardPainter(painter, size, scene).paint();
}

QByteArray othelloPng(const OthelloScene& scene) {
    QImage image(exportSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintOthello(painter, exportSize, scene);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray othelloSvg(const OthelloScene& scene) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRect({}, exportSize));
    generator.setTitle("Othello");
    generator.setDescription("Mohreh");
    QPainter painter(&generator);
    paintOthello(painter, exportSize, scene);
    painter.end();
    return buffer.data();
}

QString valueText(const othello::MoveValue& move, bool outcomeOnly) {
    if (!outcomeOnly || move.draft.depth != othello::Draft::toTheEnd)
        return QString::fromStdString(othello::valueText(move.value, move.draft.exact()));
    if (move.value == 0)
        return QCoreApplication::translate("gui", "Draw");
    return move.value > 0 ? QCoreApplication::translate("gui", "Win")
                          : QCoreApplication::translate("gui", "Loss");
}

} // namespace mohreh::gui
