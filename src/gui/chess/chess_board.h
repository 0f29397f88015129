#pragma once

#include "engines/chess/chess_engine.h"
#include "gui/chess/map_view.h"
#include "gui/chess/pawn_painter.h"
#include "gui/chess/signposts.h"
#include "gui/look.h"

namespace mohreh::gui {

// Paints the last chess snapshot, and emits the operation that the chosen tool asks for. It lives
// on the window's thread, and knows no rules.
class ChessBoard : public MapView {
    Q_OBJECT

public:
    enum class Tool { Move, AddWhite, AddBlack, Remove, Select };

    explicit ChessBoard(QWidget* parent = nullptr);

    void setSnapshot(const engines::ChessSnapshot& snapshot);
    int gameNumber() const { return snapshot_.gameNumber; }
    const chess::MappedBoard& board() const { return snapshot_.board; }
    void setTool(Tool tool);
    const std::optional<chess::Area>& area() const { return area_; }
    std::vector<Signpost> signposts() const;

    void fitAll() override;
    QString describe(QPoint place) const override;
    void choose(QPoint place, Qt::MouseButton button) override;
    // Marks the squares, and moves the view unless they are in plain sight.
    void reveal(const chess::Area& area, bool centred);

signals:
    void operationRequested(const mohreh::chess::Operation& operation);
    void areaChanged();

protected:
    void paintBoard(QPainter& painter) override;
    void moveCursor(QPoint step, bool selecting) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // A drag carries a piece, or selects from a corner, or else pans.
    struct Press {
        QPointF point;
        std::optional<chess::Piece> piece = {};
        std::optional<chess::Position> corner = {};
        bool dragged = false;
    };

    std::optional<chess::Position> signpostAt(QPointF point) const;
    std::optional<chess::Piece> pieceAt(QPointF point) const;
    void select(const std::optional<chess::Area>& area);
    void click(chess::Position square, Qt::MouseButton button);
    void requestMove(const chess::Piece& piece, chess::Position to);
    QRectF boxOfKing(chess::Color color) const;
    void paintMarks(QPainter& painter) const;
    void paintPieces(QPainter& painter);
    void paintFrame(QPainter& painter, const chess::Area& area, const QColor& fill,
                    const QPen& pen) const;

    engines::ChessSnapshot snapshot_;
    Tool tool_ = Tool::Move;
    std::optional<chess::Piece> selected_;
    std::optional<chess::Area> area_;
    std::optional<chess::Area> revealed_;
    std::optional<Press> press_;
    std::optional<chess::Position> cursorCorner_; // of a selection by keys
    bool dropped_ = false; // a piece that was carried to its square does not slide there
    Transition transition_{this, 160};
    PawnPainter pawns_;
};

} // namespace mohreh::gui
