#pragma once

#include "engines/othello/list/othello_library.h"
#include "engines/othello/user_files/practice_store.h"
#include "othello/practice/gaps.h"

namespace mohreh::engines {

struct GapQuery {
    othello::Side side = othello::Side::Dark; // the user's
    QString opponent = {};                    // parts of one name, or none for anyone

    bool operator==(const GapQuery&) const = default;
};

struct GapList {
    GapQuery query;
    int games = 0; // that were looked through
    std::vector<othello::Gap> gaps;
};

// Keeps the gaps of one repertoire up to date, from the first query on. They are counted in the
// games that the explorer counts, without its filters, or else in My games; and an opponent's in
// both. It lives on the worker thread.
class GapFinder : public QObject {
public:
    GapFinder(Engine& engine, const OthelloLibrary& library, const PracticeStore& store);

    Job* const finding;

    const Shared<GapList>& gaps() const { return gaps_; }
    // With none, it rests.
    void setQuery(const std::optional<GapQuery>& query);

private:
    void find();

    const OthelloLibrary& library_;
    const PracticeStore& store_;
    std::optional<GapQuery> query_;
    Shared<GapList> gaps_;
};

} // namespace mohreh::engines
