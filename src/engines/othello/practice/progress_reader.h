#pragma once

#include "engines/othello/user_files/practice_store.h"
#include "othello/practice/progress.h"

namespace mohreh::engines {

// A game's date. Of any but "2021-03-01" or "2021.03.01", only the year is sure.
QDate dayIn(const std::string& date);

// All that the Progress page shows, beside the deck's counts.
struct PlayerProgress {
    static constexpr int mostPoints = 300;

    struct Point {
        QDate date;
        double value;
    };

    othello::GamesProgress games{};
    int cardsMet = 0;
    int cardsRemembered = 0;     // of those: the last answer was right
    std::vector<Point> sittings; // the percentage of right answers in each of the last few hundred
    std::vector<Point> ratings;  // after each of the last few hundred endgames
};

// Reads that from the index whenever the deck has been read, for as long as it is wanted. It lives
// on the worker thread.
class ProgressReader : public QObject {
public:
    ProgressReader(Engine& engine, const PracticeStore& store, CachePtr cache);

    const Shared<PlayerProgress>& progress() const { return progress_; }
    void setWanted(bool isWanted);

private:
    void read();

    const CachePtr cache_;
    Job* const reading_;
    bool isWanted_ = false;
    Shared<PlayerProgress> progress_;
};

} // namespace mohreh::engines
