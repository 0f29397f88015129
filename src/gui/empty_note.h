#pragma once

#include <QLabel>

class QAbstractItemView;

namespace mohreh::gui {

// Lies over a list while that has no rows, and says what will be there. The list must have its
// model.
class EmptyNote : public QLabel {
public:
    EmptyNote(QAbstractItemView* list, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    QAbstractItemView* list_;
};

} // namespace mohreh::gui
