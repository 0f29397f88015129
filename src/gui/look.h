#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPalette>
#include <QPen>
#include <QVariantAnimation>
#include <QWidget>

// The distances, type sizes and colours of every page, and what else the boards share.
namespace mohreh::gui {

// Layouts get the usual gap and the margin from the style, so a form gives no distance but 0.
namespace space {
constexpr int tight = 3;
constexpr int usual = 6;
constexpr int margin = 8;
constexpr int wide = 16;
constexpr int corner = 6; // the radius of a card
} // namespace space

enum class TextSize { Small, Body, Heading, Title, Figure };

// What a text or a mark says of the thing that it is about.
enum class Tone { Plain, Good, Doubtful, Bad };

// On the boards, which are the same in both themes.
inline constexpr QColor accentColour(0xF0, 0xA9, 0x2E);
inline constexpr QColor alarmColour(0xD9, 0x3F, 0x3F);
inline constexpr QColor boardFrameColour(0x17, 0x3B, 0x30);
inline constexpr QColor clothColour(0x26, 0x85, 0x61);
inline constexpr QColor darkDiscColour(0x1B, 0x1E, 0x23);
inline constexpr QColor lightDiscColour(0xF8, 0xF6, 0xF0);
inline constexpr QColor mortarColour(0x27, 0x2B, 0x33);

QPalette lightPalette();
QPalette darkPalette();

bool isDark(const QPalette& palette);
QColor mixed(const QColor& from, const QColor& to, double fraction);
QColor translucent(QColor colour, double opacity);
// For text that should stay in the background, such as coordinates.
QColor quietInk(const QPalette& palette);
// For what must be seen though it is empty, such as a box to tick.
QColor outlineInk(const QPalette& palette);
// For a line that only sets things apart.
QColor ruleInk(const QPalette& palette);
QColor inkOnLight(Tone tone);
QColor inkOnDark(Tone tone);
QColor inkOf(Tone tone, const QPalette& palette);
// A ground on which both that ink and the usual one can be read.
QColor washOf(Tone tone, const QPalette& palette);

// A heading, and whatever is larger, is bold.
QFont fontOf(TextSize size);
// It is then written in `quietInk`, in either theme.
void makeQuiet(QWidget* label);
QFont pixelFont(QFont font, double pixels, bool bold = false);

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
