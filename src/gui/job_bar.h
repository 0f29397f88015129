#pragma once

#include "engines/job.h"

#include <QIcon>
#include <QWidget>

class QAbstractButton;

namespace Ui {
class JobBar;
}

namespace mohreh::gui {

// Shows one job's progress and time, and cancels it. It lives on the window's thread. All that it
// shows comes from the job's own status, so a new window picks up where the old one was. By default
// it appears only once a run has lasted long enough to be noticed.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent = nullptr);
    ~JobBar() override;

    void showStatus(const engines::JobStatus& status);
    // For a job that has none of its own. A title says what is going on, in place of the time.
    void setTitle(const QString& title) { title_ = title; }
    // The button asks for a run, and while there is one it cancels, in place of the bar's own.
    void setRunButton(QAbstractButton* button, const QString& cancelText = {});
    // The bar stays, and says how the last run ended.
    void keepShown();

    const engines::JobStatus& status() const { return status_; }
    void cancel();

signals:
    void runRequested();

private:
    void showRunButton();
    QString stateText() const;

    std::unique_ptr<Ui::JobBar> ui_;
    engines::JobStatus status_;
    QString title_;
    bool keptShown_ = false;
    QAbstractButton* runButton_ = nullptr;
    QString runText_;
    QIcon runIcon_;
    QString cancelText_;
};

} // namespace mohreh::gui
