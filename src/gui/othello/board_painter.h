#pragma once

#include "engines/othello/othello_snapshot.h"

#include <QPainter>

namespace mohreh::gui {

// A line that is being pointed at, which the board shows in place of its own position.
struct LinePreview {
    othello::Game end;
    int firstNumber = 1;
    othello::Moves moves = {}; // without passes
};

// All that an Othello board shows.
struct OthelloScene {
    engines::OthelloSnapshot snapshot;
    int symmetry = 0; // of the view
    bool showsStable = false;
    std::vector<othello::MoveValue> values;
    othello::Squares fromBook = 0; // among the values
    bool outcomeOnly = false;
    std::optional<othello::Square> best;
    std::optional<othello::Square> mistake;
    othello::Squares explained = 0; // that the reasons against it speak of

    std::optional<LinePreview> preview;

    std::optional<othello::Square> hovered;
    std::optional<int> typedFile;
    othello::Squares turning = 0;
    double turned = 1; // from 0 to 1
};

// Where a square lies on a board that fills an area of this size.
QRectF squareRectIn(QSize size, othello::Square square, int symmetry);
void paintOthello(QPainter& painter, QSize size, const OthelloScene& scene);

// A file's bytes.
QByteArray othelloPng(const OthelloScene& scene);
QByteArray othelloSvg(const OthelloScene& scene);

// "+4" if it is exact, or else "+3.6"; or "Win", from a search for the outcome only.
QString valueText(const othello::MoveValue& move, bool outcomeOnly);

} // namespace mohreh::gui
