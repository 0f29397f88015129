#pragma once

#include "core/message.h"

#include <QRect>
#include <QString>

#include <cstdint>

namespace mohreh::judge {

// A picture of a board.
struct Diagram {
    static constexpr int empty = -1;

    int width = 0;
    // Row by row from the top. What a number stands for is the game's own matter.
    std::vector<int> cells = {};
    int marked = -1; // an index into `cells`
    core::Message caption = {};
    std::vector<int> outlined = {}; // more cells that matter, such as the discs that should flip

    QPoint placeOf(int cell) const { return {cell % width, cell / width}; }
    int height() const { return width == 0 ? 0 : static_cast<int>(cells.size()) / width; }
};

// The first place where a program goes wrong, on the right board and on its own.
struct Comparison {
    QString game = "none"; // by which the window knows how to draw it
    core::Message title = {};
    Diagram expected = {};
    Diagram actual = {}; // it has no cells if nothing tells what the program's board is
    int rightSteps = 0;  // of a game that can be stepped through
    // The top left square of a diagram that shows a part of its board.
    std::int64_t left = 0;
    std::int64_t top = 0;
    int step = 0;        // the move or the line at which it is first seen to go wrong, from 1
    Diagram before = {}; // the right board before that step
    std::vector<core::Message> explanation = {};

    // In both diagrams, which have one size. False if they are the same.
    bool markFirstDifference();
    // The cells of a diagram that are worth showing: of a large wall, those around its mark. They
    // are the same for both walls if they can hold both marks.
    QRect closeUpOf(const Diagram& diagram) const;
    // As that game names them, counted from the diagram's top left.
    QString nameOfColumn(int column) const;
    QString nameOfRow(const Diagram& diagram, int row) const;
};

} // namespace mohreh::judge
