#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPalette>
#include <QPen>
#include <QVariantAnimation>
#include <QWidget>

// What the boards and panels share, so that they look like one program.
namespace mohreh::gui {

inline constexpr QColor accentColour(0xF0, 0xA9, 0x2E);
inline constexpr QColor alarmColour(0xD9, 0x3F, 0x3F);

bool isDark(const QPalette& palette);
QColor mixed(const QColor& from, const QColor& to, double fraction);
QColor translucent(QColor colour, double opacity);
// For text that should stay in the background, such as coordinates.
QColor quietInk(const QPalette& palette);
// For what must be seen though it is empty, such as a box to tick.
QColor outlineInk(const QPalette& palette);

QFont pixelFont(QFont font, double pixels, bool bold = false);
void makeHeadline(QWidget* label, double scale);

// With the locale's thousands separators.
QString grouped(qint64 number);

// Keeps "(-10, 3)" as it is written, inside right-to-left text.
QString leftToRight(const QString& text);
// "Save (Ctrl+S)"
QString withKeys(const QString& text, const QKeySequence& keys);

// White text on a dark pill, as near `centre` as `within` allows.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QRectF& within,
             const QColor& fill = QColor(20, 22, 26, 225), const QPen& outline = Qt::NoPen);

// Runs from 0 to 1 and repaints its board. Input never waits for it: a new one replaces it.
class Transition : public QVariantAnimation {
public:
    Transition(QWidget* board, int milliseconds);
    // Of all transitions. Without them, a change is shown at once.
    static void setEnabled(bool enabled);

    void restart();
    double progress() const { return state() == Running ? currentValue().toDouble() : 1; }
};

} // namespace mohreh::gui
