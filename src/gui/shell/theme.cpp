#include "gui/shell/theme.h"

#include "gui/look.h"
#include "gui/shell/style.h"

#include <QApplication>
#include <QToolTip>

namespace mohreh::gui {
namespace {

QPalette paletteOf(QColor window, QColor button, QColor base, QColor ink, QColor link) {
    QPalette palette(ink, button, button.lighter(140), window.darker(150), mixed(window, ink, 0.3),
                     ink, Qt::white, base, window);
    palette.setColor(QPalette::AlternateBase, mixed(base, ink, 0.04));
    palette.setColor(QPalette::Highlight, QColor(0x2A, 0x72, 0xB8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    palette.setColor(QPalette::PlaceholderText, mixed(ink, base, 0.35));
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

void useTheme(const QString& theme) {
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    const QPalette palette =
        theme == "dark"    ? paletteOf(0x2B2E33, 0x2F3338, 0x1E2024, 0xE8EAED, 0x7DB8F5)
        : theme == "light" ? paletteOf(0xF1F1EF, 0xF1F1EF, 0xFFFFFF, 0x1B1E23, 0x1A5FB4)
                           : QPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

} // namespace mohreh::gui
