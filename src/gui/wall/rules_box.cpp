#include "gui/wall/rules_box.h"

#include <QComboBox>

namespace mohreh::gui {

void fillWithRules(QComboBox* box) {
    const auto add = [box](const QString& name, const QString& scoring) {
        box->addItem(name);
        box->setItemData(box->count() - 1, scoring, Qt::ToolTipRole);
    };
    add(QObject::tr("Olympiad"), QObject::tr("x bricks score x³. A single brick is a move."));
    add(QObject::tr("SameGame"),
        QObject::tr(
            "(x−2)², and 1000 for clearing the wall. A colour with k bricks left costs (k−2)²."));
    add(QObject::tr("KSame"), QObject::tr("(x−2)², and 1000 for clearing the wall."));
    add(QObject::tr("Tatham (x−1)²"),
        QObject::tr("Simon Tatham’s Same Game, with the scoring s1."));
    add(QObject::tr("Tatham (x−2)²"),
        QObject::tr("Simon Tatham’s Same Game, with the scoring s2."));
}

wall::Rules rulesIn(const QComboBox* box) {
    return wall::allRules.at(box->currentIndex());
}

void showRules(QComboBox* box, wall::Rules rules) {
    box->setCurrentIndex(static_cast<int>(rules));
}

} // namespace mohreh::gui
