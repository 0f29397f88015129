#pragma once

#include "engines/document.h"
#include "engines/othello/lazy_searcher.h"
#include "engines/othello/list/othello_library.h"
#include "engines/othello/othello_state.h"

namespace mohreh::engines {

// Deals the opening of a new match, and puts it on the board. It lives on the worker thread.
class MatchStarter {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::MatchStarter)

public:
    MatchStarter(Engine& engine, Document& document, const OthelloLibrary& library,
                 LazySearcher searcher);

    void start(const MatchSettings& settings, const Series& series = {});
    // The next game of the series that is on the board.
    void startRematch(const MatchSettings& settings);
    // It keeps the players, and has no clock.
    void startFromRandomOpening();
    // A match whose opening is still being dealt does not begin.
    void stop() { dealing_->drop(); }

    // The last settings, but with the sides and the level of this match.
    static MatchSettings againstComputer(MatchSettings last, const Match& match);
    // The same, with the colours swapped.
    static MatchSettings rematchOf(MatchSettings last, const Match& match);

private:
    void dealBalancedOpening(const Match& match);
    void dealFromList(const QString& path, const Match& match);
    void begin(const othello::Record& opening, Match match);

    Engine& engine_;
    Document& document_;
    const OthelloLibrary& library_;
    Job* const dealing_;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
