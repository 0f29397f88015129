#include "gui/look.h"

#include <QGuiApplication>
#include <QKeySequence>
#include <QLocale>

namespace mohreh::gui {

namespace {
bool transitionsEnabled = true;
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
    return mixed(palette.windowText().color(), palette.window().color(), 0.35);
}

QFont pixelFont(QFont font, double pixels, bool bold) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

void makeHeadline(QWidget* label, double scale) {
    label->setFont(pixelFont(label->font(), QFontInfo(label->font()).pixelSize() * scale, true));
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
