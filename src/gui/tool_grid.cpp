#include "gui/tool_grid.h"

#include <QGridLayout>

#include <numeric>

namespace mohreh::gui {

int ToolGrid::widthFor(int columns) const {
    std::vector<int> widths(columns);
    for (int index = 0; const QWidget* button : buttons()) {
        int& width = widths[index++ % columns];
        width = std::max(width, button->minimumSizeHint().width());
    }
    return std::reduce(widths.begin(), widths.end(), (columns - 1) * layout()->spacing());
}

QSize ToolGrid::minimumSizeHint() const {
    return {widthFor(2), layout()->minimumSize().height()};
}

void ToolGrid::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int mostColumns = 3;
    int columns = mostColumns;
    while (columns > 2 && widthFor(columns) > width())
        --columns;
    if (std::exchange(columns_, columns) == columns)
        return;
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; QWidget * button : buttons()) {
        grid->removeWidget(button);
        grid->addWidget(button, index / columns, index % columns);
        ++index;
    }
    for (int column = 0; column < mostColumns; ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
}

} // namespace mohreh::gui
