#pragma once

#include <QWidget>

namespace mohreh::gui {

// Lays the buttons of its grid layout out again in as many columns as fit, and two at least.
class ToolGrid : public QWidget {
public:
    using QWidget::QWidget;

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidgetList buttons() const { return findChildren<QWidget*>(Qt::FindDirectChildrenOnly); }
    int widthFor(int columns) const;

    int columns_ = 0;
};

} // namespace mohreh::gui
