#pragma once

#include "gui/driver.h"
#include "gui/othello/line_view.h"
#include "gui/othello/othello_board.h"

#include <QTabBar>

// The Othello tab, through mouse and key events.
namespace mohreh::test {

inline gui::OthelloScene scene(const Driver& app) {
    return app.get<gui::OthelloBoard>("othello/board")->scene();
}

inline void clickSquare(const Driver& app, othello::Square square,
                        Qt::MouseButton button = Qt::LeftButton) {
    app.clickAt("othello/board",
                app.get<gui::OthelloBoard>("othello/board")->squareRect(square).center(), button);
}

inline void typeMoves(const Driver& app, const QString& moves) {
    for (const QChar letter : moves) {
        QTest::sendKeyEvent(QTest::Click, app.window()->windowHandle(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
    }
}

inline void showPage(const Driver& app, int index) {
    app.press(Qt::Key_2, Qt::AltModifier);
    app.layOut();
    auto* bar = app.widget("study/pages")->findChild<QTabBar*>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

// The first move is number 1.
inline void clickInLine(const Driver& app, const QString& path, int number) {
    app.layOut();
    const auto* line = app.get<gui::LineView>(path);
    QTest::mouseClick(line->viewport(), Qt::LeftButton, {},
                      line->visualItemRect(line->item(number)).center());
}

} // namespace mohreh::test
