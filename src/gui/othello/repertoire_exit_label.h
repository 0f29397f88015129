#pragma once

#include "engines/othello/othello_view.h"
#include "gui/link_label.h"

namespace mohreh::gui {

// Says where the user's game on the board left their repertoire, and leads to just before that.
class RepertoireExitLabel : public LinkLabel {
    Q_OBJECT

public:
    explicit RepertoireExitLabel(QWidget* parent = nullptr);

    void showView(const engines::OthelloView& view);
    bool hasExit() const { return exit_.has_value(); }

private:
    std::optional<othello::RepertoireExit> exit_;
    othello::Tree::Id before_ = othello::Tree::root;
};

} // namespace mohreh::gui
