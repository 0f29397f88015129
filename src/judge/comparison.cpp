#include "judge/comparison.h"

#include <algorithm>

namespace mohreh::judge {
namespace {

constexpr int mostBricksAcross = 12;

// A stored diagram's corner may be any number, and must not overflow.
QString shifted(std::int64_t coordinate, int by) {
    return QString::number(static_cast<std::int64_t>(static_cast<std::uint64_t>(coordinate) + by));
}

} // namespace

bool Comparison::markFirstDifference() {
    const auto differing = std::ranges::mismatch(expected.cells, actual.cells).in1;
    if (differing == expected.cells.end())
        return false;
    expected.marked = actual.marked = static_cast<int>(differing - expected.cells.begin());
    return true;
}

QRect Comparison::closeUpOf(const Diagram& diagram) const {
    const QSize whole(diagram.width, diagram.height());
    if (game != "wall" || diagram.marked < 0)
        return {QPoint(), whole};
    QPoint centre = diagram.placeOf(diagram.marked);
    if (expected.marked >= 0 && actual.marked >= 0) {
        const QRect both =
            QRect::span(expected.placeOf(expected.marked), actual.placeOf(actual.marked));
        if (std::max(both.width(), both.height()) <= mostBricksAcross - 2)
            centre = both.center();
    }
    const QSize size = whole.boundedTo({mostBricksAcross, mostBricksAcross});
    return {QPoint(std::clamp(centre.x() - size.width() / 2, 0, whole.width() - size.width()),
                   std::clamp(centre.y() - size.height() / 2, 0, whole.height() - size.height())),
            size};
}

QString Comparison::nameOfColumn(int column) const {
    if (game == "othello")
        return QChar('A' + column);
    return shifted(left, column);
}

QString Comparison::nameOfRow(const Diagram& diagram, int row) const {
    if (game == "othello")
        return QString::number(row + 1);
    return shifted(game == "wall" ? diagram.height() - 1 : top, -row);
}

} // namespace mohreh::judge
