#pragma once

#include "engines/othello/index/schema.h"
#include "io/input.h"
#include "othello/practice/card.h"
#include "othello/practice/endgames.h"

namespace mohreh::engines {

struct DeckCounts {
    int cards = 0;
    int due = 0;
    othello::Day firstDueDay = 0; // if there is a card
    std::optional<othello::SittingResult> lastSitting = {};
    othello::EndgameRating rating = {};

    bool operator==(const DeckCounts&) const = default;
};

// An event that we have added to the history, with the file's stamps before and after.
struct AppendedEvent {
    othello::PracticeEvent event;
    QString stampBefore;
    QString stampAfter;
};

// The cards of My games and of the slips, scheduled by the history. All of it follows from the
// plain files, and the history is read whole only if it has changed in a way that we do not know.
// It is for a job's thread.
class Deck {
public:
    static constexpr int cardsInSitting = 12;

    Deck(QString historyPath, CachePtr cache)
        : history_(std::move(historyPath)), cache_(std::move(cache)) {}

    // With `checksFile`, it also looks whether anyone else has changed the history. Throws
    // core::InputError if that cannot be read.
    void followHistory(std::span<const AppendedEvent> appended, bool checksFile,
                       const core::Progress& progress) const;
    // A slip's card depends on them. `version` is another whenever they are.
    void followRepertoires(const othello::Repertoires& repertoires, const QString& version) const;
    // For one that was no mistake. It stays out until its file is read again.
    void discard(const othello::Card& card) const;
    // The numbers of the history's first few damaged lines.
    QList<qint64> damagedLines() const;

    DeckCounts countsOn(othello::Day day) const;
    // Those that were met before come first, the most overdue of them first; then the weightiest.
    std::vector<othello::Card> dueOn(othello::Day day, int most) const;
    // New ones first, and then those that are due soonest.
    std::vector<othello::Card> cardsOfPhase(int phase, int most) const;

private:
    void readWholeHistory(io::Database& database, const core::Progress& progress) const;

    QString history_;
    CachePtr cache_;
};

} // namespace mohreh::engines
