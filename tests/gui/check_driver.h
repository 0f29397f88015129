#pragma once

#include "gui/check/diagram_view.h"
#include "gui/driver.h"
#include "problems/contests.h"

#include <QTabBar>
#include <QTabWidget>

// Works the Check tab.
namespace mohreh::test {

inline QString plainText(const Driver& app, const QString& name) {
    return app.widget("check/" + name)->property("plainText").toString();
}

inline QString verdict(const Driver& app) {
    return app.text("check/verdict");
}

inline QString markedSquare(const Driver& app, const QString& board) {
    const auto* view = app.get<gui::DiagramView>(board);
    return view->isVisible() && view->markedPlace() ? view->describe(*view->markedPlace()) : "none";
}

inline void chooseProblem(const Driver& app, problems::ProblemKind problem) {
    app.press(Qt::Key_5);
    QTest::keyClick(app.widget("problemBox"), Qt::Key_Home);
    for (int index = 0; index < static_cast<int>(problem); ++index)
        QTest::keyClick(app.widget("problemBox"), Qt::Key_Down);
}

inline QString chosenProblem(const Driver& app) {
    return app.widget("problemBox")->property("currentText").toString();
}

inline void showPage(const Driver& app, const QString& name) {
    auto* pages = app.get<QTabWidget>("check/pages");
    QTest::mouseClick(
        pages->tabBar(), Qt::LeftButton, {},
        pages->tabBar()->tabRect(pages->indexOf(app.widget("check/" + name))).center());
}

inline void enter(const Driver& app, const QString& field, const QString& text) {
    app.type("check/" + field, text);
    QTest::keyClick(app.widget("check/" + field), Qt::Key_Return);
}

inline void useFewCases(const Driver& app) {
    app.press(Qt::Key_5);
    showPage(app, "options");
    app.type("check/cases", "20");
}

} // namespace mohreh::test
