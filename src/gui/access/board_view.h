#pragma once

#include <QWidget>

#include <optional>

namespace mohreh::gui {

// What every board shares: the pointer, a cursor for the keyboard, and squares for screen readers.
// A place is a square's column and row, counted from the top left.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent);

    virtual bool canZoom() const { return false; }
    virtual void zoomBy(double /*factor*/) {}
    virtual void fitAll() {}

    virtual QSize grid() const = 0;
    virtual QRectF rectAt(QPoint place) const = 0;
    // "D3, a legal move"
    virtual QString describe(QPoint place) const = 0;
    // As a click does.
    virtual void choose(QPoint place, Qt::MouseButton button) = 0;

    // None until Enter or Space calls it up; the arrow keys have other work till then.
    std::optional<QPoint> cursorPlace() const;

protected:
    virtual void paintBoard(QPainter& painter) = 0;
    virtual QPoint placeOfCursor() const;
    virtual void moveCursor(QPoint step, bool selecting);

    // The middle of the cursor, or else the mouse.
    std::optional<QPointF> pointer() const;
    // Repaints, and tells screen readers.
    void squaresChanged();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) final;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void tellScreenReader(int eventType);

    std::optional<QPointF> mouse_;
    std::optional<QPoint> cursor_;
    bool cursorShown_ = false;
};

// The way that an arrow key points on the screen, or nowhere.
QPoint stepOf(const QKeyEvent& event);

} // namespace mohreh::gui
