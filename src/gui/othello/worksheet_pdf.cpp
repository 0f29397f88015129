#include "gui/othello/worksheet_pdf.h"

#include "gui/check/pdf.h"
#include "gui/shell/language.h"
#include "othello/share/diagram.h"
#include "othello/study/review_text.h"

#include <QPainter>
#include <QPdfWriter>
#include <QStyle>
#include <QSvgRenderer>

namespace mohreh::gui {
namespace {

using engines::Worksheet;
using othello::Puzzle;

// In dots, of which an A4 page has 794 by 1123.
constexpr QRect header(48, 42, 698, 50);
constexpr QRect body(48, 104, 698, 984);
constexpr int columns = 2;
constexpr int rows = Worksheet::puzzlesOnPage / columns;
constexpr int gutter = 48;
constexpr int boardHeight = 250;
constexpr int lineHeight = 22;

QRect roomFor(int index) {
    const QSize size((body.width() - gutter) / columns, body.height() / rows);
    const int place = index % Worksheet::puzzlesOnPage;
    const QPoint offset(place % columns * (size.width() + gutter), place / columns * size.height());
    return {body.topLeft() + offset, size};
}

std::string sideToMoveIn(const Puzzle& puzzle) {
    if (puzzle.position.sideToMove() == othello::Side::Dark)
        return core::tr("Black to move");
    return core::tr("White to move");
}

// Places are given as in English, and are mirrored for Persian. The boards never are.
class SheetPainter {
public:
    SheetPainter(QPdfWriter& writer, bool isPersian) : painter_(&writer) {
        painter_.setLayoutDirection(isPersian ? Qt::RightToLeft : Qt::LeftToRight);
        if (isPersian)
            font_ = withPersianLetters(font_);
    }

    void drawHeader(const Worksheet& sheet, int page, int pages) {
        const QRect title = header.adjusted(0, 0, 0, -lineHeight);
        write(title, core::tr("Othello: {0}").with(sheet.subject), 19, QFont::Bold);
        QRect line = header.adjusted(0, title.height(), 0, 0);
        write(line, core::tr("Sheet {0}, page {1} of {2}").with(sheet.number, page, pages), 12);
        line.setLeft(roomFor(1).left());
        drawBlank(line, core::tr("Name:"));
    }

    void drawPuzzle(const Puzzle& puzzle, int index) {
        const QRect room = roomFor(index);
        QRect line(room.topLeft(), QSize(room.width(), lineHeight));
        write(line, core::tr("{0}. {1}").with(index + 1, sideToMoveIn(puzzle)), 14, QFont::Bold);
        drawBlank(line.adjusted(room.width() * 3 / 5, 0, 0, 0), core::tr("Answer:"));
        const QRect board(room.left(), line.bottom() + 4, room.width(), boardHeight);
        drawBoard(board, puzzle);
        write(QRect(board.bottomLeft() + QPoint(0, 6), room.bottomRight()), puzzle.task, 12,
              QFont::Normal, Qt::AlignHCenter | Qt::AlignTop);
    }

private:
    QRect mirrored(const QRect& place) const {
        return QStyle::visualRect(painter_.layoutDirection(), body, place);
    }

    // Gives the width that it took.
    int write(const QRect& place, const std::string& text, int dots,
              QFont::Weight weight = QFont::Normal,
              Qt::Alignment alignment = Qt::AlignLeading | Qt::AlignVCenter) {
        font_.setPixelSize(dots);
        font_.setWeight(weight);
        painter_.setFont(font_);
        QRect taken;
        painter_.drawText(mirrored(place),
                          static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip,
                          QString::fromStdString(text), &taken);
        return taken.width();
    }

    // A line to write on, after its label.
    void drawBlank(const QRect& place, const std::string& label) {
        const int taken = write(place, label, 12);
        const QRect rest = mirrored(place.adjusted(taken + 6, 0, 0, -4));
        painter_.setPen(QPen(Qt::black, 0.5));
        painter_.drawLine(rest.bottomLeft(), rest.bottomRight());
    }

    void drawBoard(const QRect& place, const Puzzle& puzzle) {
        QSvgRenderer svg(
            QByteArray::fromStdString(boardDiagram(puzzle.position.setup(), puzzle.crossed)));
        QRectF fitted({}, QSizeF(svg.defaultSize()).scaled(place.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(mirrored(place).center());
        painter_.setFont({}); // or its letters would be as bold as the last text
        svg.render(&painter_, fitted);
    }

    QPainter painter_;
    QFont font_;
};

std::string namesOf(othello::Squares squares) {
    othello::Moves moves;
    for (const othello::Square square : othello::each(squares))
        moves.push_back(square);
    return othello::lineText(moves);
}

// As HTML.
std::string keyTo(const Puzzle& puzzle, int number) {
    const std::string answer =
        core::tr("{0} plays {1}.")
            .with(othello::sideName(puzzle.position.sideToMove()), othello::nameOf(puzzle.answer));
    std::string text = "<b>" + core::tr("{0}. {1}").with(number, answer) + "</b>";
    if (puzzle.asGood != 0)
        text += ' ' + core::tr("As good: {0}.").with(namesOf(puzzle.asGood));
    if (puzzle.playable != 0)
        text += ' ' + core::tr("Also playable: {0}.").with(namesOf(puzzle.playable));
    if (!puzzle.explanation.empty())
        text += "<br>" + othello::escapedForXml(puzzle.explanation);
    if (puzzle.line.size() > 1)
        text += "<br>" + core::tr("Best play: {0}").with(othello::lineText(puzzle.line));
    return text;
}

} // namespace

std::string worksheetPdf(const Worksheet& sheet, const QString& language) {
    constexpr int onPage = Worksheet::puzzlesOnPage;
    const auto count = static_cast<int>(sheet.puzzles.size());
    return pdfOfDrawing(QString::fromStdString(sheet.subject), [&](QPdfWriter& writer) {
        SheetPainter painter(writer, language == "fa");
        for (int index = 0; index < count; ++index) {
            if (index % onPage == 0) {
                if (index > 0)
                    writer.newPage();
                painter.drawHeader(sheet, index / onPage + 1, (count + onPage - 1) / onPage);
            }
            painter.drawPuzzle(sheet.puzzles[index], index);
        }
    });
}

std::string worksheetKeyPdf(const Worksheet& sheet, const QString& language) {
    const char* direction = language == "fa" ? "rtl" : "ltr";
    const std::string title =
        othello::escapedForXml(core::tr("Key to sheet {0}: {1}").with(sheet.number, sheet.subject));
    std::string html = fmt::format(
        R"(<html lang="{0}"><head><title>{1}</title></head><body><h3 dir="{2}">{1}</h3>)",
        language.toStdString(), title, direction);
    for (int number = 0; const Puzzle& puzzle : sheet.puzzles)
        html += fmt::format(R"(<p dir="{}">{}</p>)", direction, keyTo(puzzle, ++number));
    return pdfOfHtml(QString::fromStdString(html + "</body></html>"));
}

} // namespace mohreh::gui
