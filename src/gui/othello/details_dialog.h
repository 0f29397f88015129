#pragma once

#include "othello/formats/details.h"

#include <QDialog>

namespace Ui {
class DetailsDialog;
}

namespace mohreh::gui {

// Edits a game's players, date and result. A field that is not touched keeps its value exactly,
// even one that the field cannot show.
class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Keeping { Elsewhere, ToBeAdded, InMyGames };

    explicit DetailsDialog(QWidget* parent);
    ~DetailsDialog() override;

    // A player with one of these names is taken for the user, if the game does not say who was.
    void offer(const othello::GameDetails& details, const QStringList& users, Keeping keeping);
    othello::GameDetails details() const;
    bool wantsKeeping() const;

private:
    std::array<bool, 2> likelySides() const;
    void followNames();
    void showResult(const std::string& result);
    std::string chosenResult() const;
    void followResult();

    std::unique_ptr<Ui::DetailsDialog> ui_;
    othello::GameDetails offered_;
    std::string offeredResult_; // as the fields showed it
    QStringList users_;         // their identities
    int offeredSides_ = 0;
};

} // namespace mohreh::gui
