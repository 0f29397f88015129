#pragma once

#include "engines/workspace/chosen_encodings.h"

#include <QMenu>

namespace mohreh::gui {

// Lists encodings, each with how a file's first foreign words read in it.
class EncodingMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

    void offer(const engines::EncodingQuestion& question);

signals:
    void chosen(const mohreh::engines::EncodingQuestion& question, const QString& encoding);
};

} // namespace mohreh::gui
