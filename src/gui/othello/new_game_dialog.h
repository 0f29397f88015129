#pragma once

#include "engines/othello/play/match_settings.h"

#include <QDialog>

namespace Ui {
class NewGameDialog;
}

namespace mohreh::gui {

// Asks how the next game of Othello is to be played.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(QWidget* parent);
    ~NewGameDialog() override;

    // `lists` are the paths of those that a line may come from; an empty one is a pasted list.
    void offer(const engines::MatchSettings& settings, const QStringList& lists);
    engines::MatchSettings settings() const;

private:
    void followChoices();
    static QString descriptionOf(int level);

    std::unique_ptr<Ui::NewGameDialog> ui_;
};

} // namespace mohreh::gui
