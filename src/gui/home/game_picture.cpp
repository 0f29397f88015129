#include "gui/home/game_picture.h"

#include "gui/chess/grid_art.h"
#include "gui/chess/piece_art.h"
#include "gui/look.h"
#include "gui/othello/board_painter.h"
#include "gui/wall/brick_art.h"
#include "othello/formats/move_line.h"
#include "wall/generators.h"

#include <QPainterPath>

namespace mohreh::gui {
namespace {

void drawOthello(QPainter& painter, const QRect& area) {
    const othello::Moves moves = othello::movesIn({0, "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4"});
    const othello::Game game(moves);
    OthelloScene scene;
    scene.snapshot.board = game.setup();
    scene.snapshot.legal = game.position().moves();
    scene.snapshot.lastMove = moves.back();
    const int side = std::max(area.width(), area.height()) * 9 / 8; // so that no frame is left
    painter.translate((area.width() - side) / 2.0, (area.height() - side) / 2.0 - side / 24.0);
    paintOthello(painter, {side, side}, scene);
}

void drawChess(QPainter& painter, const QRect& area) {
    using chess::Color;
    using chess::Sort;
    Viewport view;
    view.resize(area.size());
    view.zoomAbout(QRectF(area).center(), area.height() / 6.0 / view.scale());
    painter.save();
    drawGrid(painter, view, area, lightPalette());
    painter.restore();
    painter.fillRect(view.rectOf({1, 1}), translucent(alarmColour, 0.8));
    for (const chess::Piece& piece :
         std::initializer_list<chess::Piece>{{Sort::King, Color::Black, {1, 1}},
                                             {Sort::Pawn, Color::White, {0, 0}},
                                             {Sort::King, Color::White, {-2, -2}},
                                             {Sort::Pawn, Color::White, {-3, 1}},
                                             {Sort::Pawn, Color::Black, {3, -1}},
                                             {Sort::Pawn, Color::Black, {2, 2}},
                                             {Sort::Pawn, Color::White, {1, -2}},
                                             {Sort::Pawn, Color::Black, {-2, 2}}})
        drawPiece(painter, view.rectOf(piece.position), piece.sort, piece.color);
}

void drawWall(QPainter& painter, const QRect& area) {
    constexpr std::array heights{5, 6, 6, 4, 5, 3, 4, 2};
    constexpr int rows = 7;
    const int side = std::max(1, area.height() / rows);
    const int columns = std::clamp(area.width() / side, 1, 24);
    const wall::Wall wall = wall::seededWall(24, rows, 4, 5);
    painter.fillRect(area, mortarColour.darker(150));
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < heights.at(column * heights.size() / columns); ++row) {
            const QRect brick((area.width() - columns * side) / 2 + column * side,
                              area.height() - space::tight - (row + 1) * side, side, side);
            BrickArt::drawSample(painter, brick, wall.at({row, column}));
        }
    }
}

} // namespace

GamePicture::GamePicture(Game game, const QString& description) : game_(game) {
    setAccessibleName(description);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
}

void GamePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), space::corner, space::corner);
    painter.setClipPath(outline);
    constexpr std::array drawers{drawOthello, drawChess, drawWall};
    drawers.at(static_cast<std::size_t>(game_))(painter, rect());
}

} // namespace mohreh::gui
