#pragma once

#include "engines/engine_hub.h"

#include <QWidget>

namespace Ui {
class NoticeBar;
}

namespace mohreh::gui {

class EncodingMenu;

// The strip along the bottom, for messages, warnings and the jobs on files. It lives on the
// window's thread, and is always there, so that a message never moves or hides a board.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    ~NoticeBar() override;

    // A notice stays until another comes, and the first warning is shown whenever there is none.
    // What is not saved stands beside either.
    void showView(const engines::WindowView& view);
    // Takes the notice away.
    void clear();

signals:
    void restoreRequested(const QString& tab);
    void encodingChosen(const mohreh::engines::EncodingQuestion& question, const QString& encoding);
    void dismissed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showJobs(const std::vector<engines::JobStatus>& jobs);
    QString lasting() const;
    void refresh();

    std::unique_ptr<Ui::NoticeBar> ui_;
    EncodingMenu* const encodings_;
    bool offersEncodings_ = false;
    engines::Notice notice_;
    QStringList notSaved_;
    QStringList warnings_;
};

} // namespace mohreh::gui
