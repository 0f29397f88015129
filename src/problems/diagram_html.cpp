#include "problems/diagram_html.h"

namespace mohreh::problems {
namespace {

struct Square {
    const char* ground;
    const char* ink = "#1b1e23";
    QString text = "&nbsp;";
    int pixels = 17;
};

// A number tells each colour of a wall, so that it survives a grey printer.
Square brickOf(int colour) {
    constexpr std::array grounds{"#f2a66b", "#8fb8ee", "#b9dd7c", "#f3d675", "#c9aae6", "#7fd6d6",
                                 "#f0a3bd", "#cdb79a", "#c3c9d4", "#a4d8ab", "#f5c9a8", "#b0b2f0"};
    if (colour < 0)
        return {"#f3f3f1"};
    return {grounds.at(colour % grounds.size()), "#1b1e23", QString::number(colour),
            colour < 100 ? 12 : 8};
}

Square squareOf(const Comparison& comparison, int cell, QPoint place) {
    if (comparison.game == "wall")
        return brickOf(cell);
    Square square{"#3f9b76"};
    if (comparison.game == "chess")
        square.ground = ((comparison.left ^ comparison.top ^ place.x() ^ place.y()) & 1) == 0
                            ? "#cfc2a5"
                            : "#eee8d9";
    if (cell >= 0 && comparison.game == "chess") {
        square.text = QStringList{"♔", "♚", "♙", "♟\uFE0E"}.value(cell);
    } else if (cell >= 0) {
        square.text = "●";
        square.ink = cell == 0 ? "#101216" : "#ffffff";
    }
    return square;
}

QString labelOf(const QString& name) {
    return R"(<td align="center" valign="middle" style="font-size:9px; color:#555">)" + name +
           "</td>";
}

} // namespace

QString htmlOf(const Comparison& comparison, const Diagram& diagram) {
    const QRect shown = comparison.closeUpOf(diagram);
    QString html = R"(<table dir="ltr" align="center" cellspacing="1" cellpadding="0">)";
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        html += "<tr>" + labelOf(comparison.nameOfRow(diagram, row) + "&nbsp;");
        for (int column = shown.left(); column <= shown.right(); ++column) {
            const int index = row * diagram.width + column;
            Square square = squareOf(comparison, diagram.cells[index], {column, row});
            if (std::ranges::count(diagram.outlined, index) > 0)
                square.ground = "#f0a92e";
            if (index == diagram.marked)
                square.ground = "#ef6a6a";
            html +=
                QString(
                    R"(<td width="21" height="21" align="center" valign="middle" bgcolor="%1" style="color:%2; font-size:%3px">%4</td>)")
                    .arg(square.ground, square.ink, QString::number(square.pixels), square.text);
        }
        html += "</tr>";
    }
    html += "<tr><td></td>";
    // Far coordinates would stretch their squares.
    for (int column = shown.left(); column <= shown.right(); ++column)
        html +=
            labelOf(comparison.nameOfColumn(column).size() <= 3 ? comparison.nameOfColumn(column)
                                                                : QString());
    return html + "</tr></table>";
}

} // namespace mohreh::problems
