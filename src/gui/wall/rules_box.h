#pragma once

#include "wall/rules.h"

class QComboBox;

namespace mohreh::gui {

// A box of the rule sets, in the order of the enumeration.
void fillWithRules(QComboBox* box);
wall::Rules rulesIn(const QComboBox* box);
void showRules(QComboBox* box, wall::Rules rules);

} // namespace mohreh::gui
