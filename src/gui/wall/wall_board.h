#pragma once

#include "gui/look.h"
#include "gui/wall/wall_painter.h"

namespace mohreh::gui {

class WallBoard : public QWidget {
    Q_OBJECT

public:
    explicit WallBoard(QWidget* parent = nullptr);

    // Drops the hint and the values, unless the wall is the same.
    void setSnapshot(const engines::WallSnapshotPtr& snapshot);
    const engines::WallSnapshot& snapshot() const { return *snapshot_; }
    const WallLayout& wallLayout() const { return layout_; }
    std::optional<wall::Cell> hint() const { return hint_; }
    const std::vector<wall::MoveValue>& values() const { return values_; }
    // What the tag at the pointer says.
    QString hoverText() const;

    void setHint(std::optional<wall::Cell> cell);
    void setValues(const std::vector<wall::MoveValue>& values);
    void setNumbered(bool numbered);
    void setEditing(bool editing);
    void zoomBy(double factor);
    void fitAll();

signals:
    void moveRequested(mohreh::wall::Cell cell);
    void editRequested(mohreh::wall::Cell cell, bool erase);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();
    std::optional<wall::Cell> hovered() const;

    engines::WallSnapshotPtr snapshot_;
    WallLayout layout_;
    BrickArt art_;
    Transition transition_{this, 300};
    std::optional<wall::Cell> hint_;
    std::vector<wall::MoveValue> values_;
    bool numbered_ = false;
    bool editing_ = false;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> pressedAt_;
    bool panning_ = false;
};

} // namespace mohreh::gui
