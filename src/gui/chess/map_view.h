#pragma once

#include "gui/chess/viewport.h"

#include <QWidget>

namespace mohreh::gui {

// Moves about the endless board as on a map: by wheel, pinch and keys.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    const Viewport& view() const { return view_; }
    void zoomBy(double factor);
    void goTo(chess::Position position);
    // It stays in view while the widget changes size, until the view is moved.
    void fit(const engines::Area& area);

protected:
    void panBy(QPointF pixels);
    void zoomAbout(QPointF point, double factor);

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Viewport view_;
    std::optional<engines::Area> fitted_;
};

} // namespace mohreh::gui
