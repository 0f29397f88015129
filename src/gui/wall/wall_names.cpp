#include "gui/wall/wall_names.h"

#include <QComboBox>

namespace mohreh::gui {

QString rulesTitle(wall::Rules rules) {
    return QStringList{QObject::tr("Olympiad"), QObject::tr("SameGame"), QObject::tr("KSame"),
                       QObject::tr("Tatham (x−1)²"), QObject::tr("Tatham (x−2)²")}
        .at(static_cast<int>(rules));
}

QString scoringOf(wall::Rules rules) {
    return QStringList{QObject::tr("x bricks score x³. A single brick is a move."),
                       QObject::tr("x bricks score (x−2)², and a cleared wall 1000 more. Bricks "
                                   "that are left cost points."),
                       QObject::tr("x bricks score (x−2)², and a cleared wall 1000 more."),
                       QObject::tr("x bricks score (x−1)², with no bonus."),
                       QObject::tr("x bricks score (x−2)², with no bonus.")}
        .at(static_cast<int>(rules));
}

QString presetTitle(int preset) {
    return QStringList{QObject::tr("Small"), QObject::tr("Medium"), QObject::tr("Classic"),
                       QObject::tr("Contest")}
        .at(preset);
}

QString partTitle(wall::ContestPart part) {
    return QStringList{QObject::tr("Part A"), QObject::tr("Part B"), QObject::tr("Part C")}.at(
        static_cast<int>(part));
}

void fillWithRules(QComboBox* box) {
    for (const wall::Rules rules : wall::allRules) {
        box->addItem(rulesTitle(rules));
        box->setItemData(box->count() - 1, scoringOf(rules), Qt::ToolTipRole);
    }
}

wall::Rules rulesIn(const QComboBox* box) {
    return wall::allRules.at(box->currentIndex());
}

void showRules(QComboBox* box, wall::Rules rules) {
    box->setCurrentIndex(static_cast<int>(rules));
}

} // namespace mohreh::gui
