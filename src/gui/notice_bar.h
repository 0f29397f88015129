#pragma once

#include "engines/notice.h"

#include <QWidget>

#include <memory>

namespace Ui {
class NoticeBar;
}

namespace mohreh::gui {

// The strip along the bottom. It is always there, so that a message never moves or hides a board.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    // Stays until something else is said, or `clear` is called.
    void showNotice(const engines::Notice& notice);
    void clear() { showNotice({}); }

signals:
    void restoreRequested();

private:
    std::unique_ptr<Ui::NoticeBar> ui_;
};

} // namespace mohreh::gui
