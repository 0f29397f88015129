#include "gui/shell/theme.h"

#include "gui/look.h"
#include "gui/shell/style.h"

#include <QApplication>
#include <QToolTip>

namespace mohreh::gui {
namespace {

// Whoever has chosen white on black, or black on white, needs just those colours.
QPalette paletteLike(const QPalette& system) {
    if (std::abs(system.window().color().lightness() - system.windowText().color().lightness()) ==
        255)
        return {};
    return isDark(system) ? darkPalette() : lightPalette();
}

} // namespace

void useTheme(const QString& theme) {
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    if (theme == "dark" || theme == "light") {
        QApplication::setPalette(theme == "dark" ? darkPalette() : lightPalette());
    } else {
        QApplication::setPalette(QPalette());
        QApplication::setPalette(paletteLike(QApplication::palette()));
    }
    QToolTip::setPalette(QApplication::palette());
}

} // namespace mohreh::gui
