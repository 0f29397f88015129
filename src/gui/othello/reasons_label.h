#pragma once

#include "gui/link_label.h"
#include "othello/study/reasons.h"

namespace mohreh::gui {

// The reasons against a move, each with a link to the manual's page on its idea.
class ReasonsLabel : public LinkLabel {
    Q_OBJECT

public:
    explicit ReasonsLabel(QWidget* parent = nullptr);

    void setReasons(const std::vector<othello::Reason>& reasons, const QString& heading = {});

signals:
    // The squares of the reason whose link is under the pointer, if any is.
    void pointedAt(std::optional<mohreh::othello::Squares> squares);

private:
    std::vector<othello::Reason> reasons_;
};

} // namespace mohreh::gui
