#pragma once

#include "gui/home/home_page.h"

class QTabWidget;

namespace mohreh::gui {

// Goes to the tab that does a job of the Home page, and begins it there.
void beginHomeJob(QTabWidget& tabs, HomePage::Game game, HomePage::Job job);

} // namespace mohreh::gui
