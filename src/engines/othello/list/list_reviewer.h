#pragma once

#include "engines/othello/list/othello_library.h"
#include "othello/study/player_summary.h"

namespace mohreh::engines {

// Reviews all the listed games as one job, and sums up a player from them. It lives on the worker
// thread, and remembers each review by its moves for as long as the program runs.
class ListReviewer : public QObject {
    Q_OBJECT

public:
    using ReviewPtr = std::shared_ptr<const othello::GameReview>;

    // In the list at `ownFolder`, the player is the user unless another is named.
    ListReviewer(Engine& engine, const OthelloLibrary& library, QString ownFolder);

    Job* const reviewing; // if it is cancelled, the games that are done are kept
    Job* const summing;

    // Null if it has none.
    ReviewPtr reviewOf(const othello::Record& game) const;

    // Passes over the games that have a review. At the end it sums up the player, if there is one.
    void reviewAll();
    void sumUp();
    const std::optional<othello::PlayerSummary>& summary() const { return summary_; }
    void clearNews() { summary_.reset(); }

signals:
    // `file` is the game's own, if it has one.
    void reviewed(const QString& file, const mohreh::othello::GameReview& review);

private:
    using Reviews = QHash<QByteArray, ReviewPtr>;

    bool hasPlayer(const GameList& list) const;
    void sumUpList(const GameList& list, bool asked);

    Engine& engine_;
    const OthelloLibrary& library_;
    const QString ownFolder_;
    Reviews reviews_;
    std::optional<othello::PlayerSummary> summary_;
};

} // namespace mohreh::engines
