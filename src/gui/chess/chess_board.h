#pragma once

#include "engines/chess_engine.h"
#include "gui/chess/viewport.h"
#include "gui/look.h"

namespace mohreh::gui {

class ChessBoard : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Move, AddWhite, AddBlack, Remove };

    explicit ChessBoard(QWidget* parent = nullptr);

    void setSnapshot(const engines::ChessSnapshotPtr& snapshot);
    const engines::ChessSnapshot& snapshot() const { return *snapshot_; }
    const Viewport& view() const { return view_; }
    void setTool(Tool tool);

    void zoomBy(double factor);
    void fitAll();
    void goTo(chess::Position position);

signals:
    void operationRequested(const mohreh::chess::Operation& operation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Press {
        QPointF point;
        std::optional<chess::Piece> piece; // that a drag carries; without one, a drag pans
        bool dragged = false;
    };

    void click(chess::Position square, Qt::MouseButton button);
    void requestMove(const chess::Piece& piece, chess::Position to);
    void paintMarks(QPainter& painter) const;
    void paintPieces(QPainter& painter) const;
    void paintPiece(QPainter& painter, const chess::Piece& piece) const;

    engines::ChessSnapshotPtr snapshot_ = std::make_shared<const engines::ChessSnapshot>();
    Viewport view_;
    bool fitted_ = true; // the view follows the window's size until it is moved
    Tool tool_ = Tool::Move;
    std::optional<chess::Piece> selected_;
    std::optional<Press> press_;
    std::optional<QPointF> pointer_;
    bool dropped_ = false; // a piece that was carried to its square does not slide there
    Transition transition_{this, 160};
};

} // namespace mohreh::gui
