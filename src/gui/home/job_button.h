#pragma once

#include <QAbstractButton>

namespace mohreh::gui {

// A row of a list of jobs: an icon and plain words, which are cut short if they do not fit.
class JobButton : public QAbstractButton {
public:
    JobButton(const QIcon& icon, const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace mohreh::gui
