#pragma once

#include "othello/study/player_summary.h"

#include <QDialog>

namespace Ui {
class PlayerDialog;
}

namespace mohreh::gui {

// A player's summary, beside the window, so that the board can be used while it is read.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    explicit PlayerDialog(QWidget* parent);
    ~PlayerDialog() override;

    void showSummary(const othello::PlayerSummary& summary);

signals:
    void lineChosen(const mohreh::othello::Moves& moves);

private:
    static QString tallyHeadings(const QString& first);
    static QString results(const othello::PlayerSummary& summary);
    static QString openings(const othello::PlayerSummary& summary, othello::Side side);
    static QString losses(const othello::PlayerSummary& summary);
    static QString departures(const othello::PlayerSummary& summary);

    std::unique_ptr<Ui::PlayerDialog> ui_;
};

} // namespace mohreh::gui
