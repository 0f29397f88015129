#pragma once

#include "engines/othello/list/othello_library.h"
#include "engines/othello/review_service.h"
#include "othello/study/player_summary.h"

namespace mohreh::engines {

// Reviews all the listed games as one job, and sums up a player from them. It lives on the worker
// thread.
class ListReviewer : public QObject {
    Q_OBJECT

public:
    // In the list at `ownFolder`, the player is the user unless another is named.
    ListReviewer(Engine& engine, ReviewServicePtr reviews, QString ownFolder);

    Job* const reviewing; // if it is cancelled, the games that are done are kept

    // Gives all the quick pass, sums up the player if there is one, and then settles each review.
    // Both take the whole list, or a part of it.
    void review(const GameList& list);
    void sumUp(const GameList& list);
    const std::optional<othello::PlayerSummary>& summary() const { return summary_; }
    void clearNews() { summary_.reset(); }

signals:
    // `file` is the game's own, if it has one.
    void reviewed(const QString& file, const mohreh::othello::GameReview& review);

private:
    void bringToStage(const GameList& list, int stage);
    bool hasPlayer(const GameList& list) const;
    void sumUpList(const GameList& list, bool asked);

    Engine& engine_;
    const ReviewServicePtr reviews_;
    const QString ownFolder_;
    Job* const summing_;
    std::optional<othello::PlayerSummary> summary_;
};

} // namespace mohreh::engines
