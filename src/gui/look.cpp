#include "gui/look.h"

#include <QGuiApplication>
#include <QKeySequence>
#include <QLocale>

#include <array>

namespace mohreh::gui {

namespace {

bool transitionsEnabled = true;

QPalette paletteOf(QColor window, QColor button, QColor base, QColor ink, QColor link) {
    QPalette palette(ink, button, button.lighter(140), window.darker(150), mixed(window, ink, 0.3),
                     ink, Qt::white, base, window);
    palette.setColor(QPalette::AlternateBase, mixed(base, ink, 0.035));
    palette.setColor(QPalette::Highlight, QColor(0x2A, 0x72, 0xB8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    palette.setColor(QPalette::PlaceholderText, quietInk(palette));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, ink);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, mixed(ink, window, 0.55));
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // no etched text
    return palette;
}

} // namespace

QPalette lightPalette() {
    return paletteOf(0xF1F1EF, 0xFBFBFA, 0xFFFFFF, 0x1B1E23, 0x1A5FB4);
}

QPalette darkPalette() {
    return paletteOf(0x1E2024, 0x33373D, 0x292C31, 0xE8EAED, 0x7DB8F5);
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QColor mixed(const QColor& from, const QColor& to, double fraction) {
    const auto channel = [=](int a, int b) { return qRound(a + (b - a) * fraction); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor outlineInk(const QPalette& palette) {
    return mixed(palette.windowText().color(), palette.window().color(), 0.46);
}

QColor quietInk(const QPalette& palette) {
    return mixed(palette.windowText().color(), palette.window().color(), 0.32);
}

QFont pixelFont(QFont font, double pixels, bool bold) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

QColor ruleInk(const QPalette& palette) {
    return mixed(palette.window().color(), palette.color(QPalette::Active, QPalette::WindowText),
                 0.15);
}

QColor inkOnLight(Tone tone) {
    constexpr std::array<QRgb, 4> inks{0x1B1E23, 0x146A38, 0x845200, 0xB3261E};
    return inks.at(static_cast<std::size_t>(tone));
}

QColor inkOnDark(Tone tone) {
    constexpr std::array<QRgb, 4> inks{0xE8EAED, 0x7FE0A0, 0xF5C25B, 0xFF9C92};
    return inks.at(static_cast<std::size_t>(tone));
}

QColor inkOf(Tone tone, const QPalette& palette) {
    if (tone == Tone::Plain)
        return palette.color(QPalette::Active, QPalette::WindowText);
    return isDark(palette) ? inkOnDark(tone) : inkOnLight(tone);
}

QColor washOf(Tone tone, const QPalette& palette) {
    const std::array<QColor, 4> hues{palette.color(QPalette::Active, QPalette::Highlight),
                                     QColor(0x2F, 0xA3, 0x5B), accentColour, alarmColour};
    return mixed(palette.color(QPalette::Active, QPalette::Base),
                 hues.at(static_cast<std::size_t>(tone)), 0.13);
}

QFont fontOf(TextSize size) {
    constexpr std::array scales{0.9, 1.0, 1.2, 1.6, 2.3};
    const QFont usual = QGuiApplication::font();
    return pixelFont(usual,
                     QFontInfo(usual).pixelSize() * scales.at(static_cast<std::size_t>(size)),
                     size >= TextSize::Heading);
}

void makeQuiet(QWidget* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
}

QString grouped(qint64 number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

QString leftToRight(const QString& text) {
    return QGuiApplication::isRightToLeft() && !text.isEmpty()
               ? QChar(0x2066) + text + QChar(0x2069)
               : text;
}

QString withKeys(const QString& text, const QKeySequence& keys) {
    return text + " (" + leftToRight(keys.toString()) + ')';
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QRectF& within,
             const QColor& fill, const QPen& outline) {
    const QSizeF size = QFontMetricsF(painter.font()).size(0, text);
    QRectF pill(0, 0, size.width() + size.height() * 0.6, size.height() * 1.15);
    pill.moveCenter(centre);
    pill.moveLeft(std::max(within.left(), std::min(pill.left(), within.right() - pill.width())));
    pill.moveTop(std::max(within.top(), std::min(pill.top(), within.bottom() - pill.height())));
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, pill.height() / 3, pill.height() / 3);
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, text);
}

Transition::Transition(QWidget* board, int milliseconds) {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(milliseconds);
    connect(this, &QVariantAnimation::valueChanged, board, qOverload<>(&QWidget::update));
}

void Transition::setEnabled(bool enabled) {
    transitionsEnabled = enabled;
}

void Transition::restart() {
    stop();
    if (transitionsEnabled)
        start();
}

} // namespace mohreh::gui
