#include "engines/othello/othello_advisor.h"

#include "core/progress.h"
#include "othello/book/book.h"
#include "othello/study/best_line.h"

namespace mohreh::engines {

using othello::Analysis;
using othello::Limits;

void OthelloAdvisor::setPosition(const std::optional<othello::Game>& game,
                                 std::optional<othello::Square> played) {
    const auto wanted = game && !game->isOver() ? game : std::nullopt;
    if (wanted == game_ && played == played_)
        return;
    game_ = wanted;
    played_ = played;
    showValues(valuesShown_);
}

void OthelloAdvisor::showValues(bool shown) {
    valuesShown_ = shown;
    searching->drop();
    setAdvice({{}, shown});
    if (!shown || !game_)
        return;
    Limits limits{.lines = Limits::everyMove, .outcomeOnly = outcomesOnly_};
    if (game_->position().emptyCount() > 32) // it would keep every core busy for ever
        limits.seconds = 120;
    search(limits);
}

void OthelloAdvisor::showOutcomesOnly(bool outcomesOnly) {
    outcomesOnly_ = outcomesOnly;
    showValues(valuesShown_);
}

void OthelloAdvisor::hint() {
    if (game_ && !valuesShown_) // the values mark the best move anyway
        search({.seconds = 1, .outcomeOnly = outcomesOnly_});
}

void OthelloAdvisor::search(const Limits& limits) {
    const auto work = [this, limits, game = *game_, played = played_,
                       searcher = searcher_](const Job::Context& context) {
        const othello::Position& position = game.position();
        const auto report = [&](const Analysis& analysis, bool goesOn) {
            OthelloAdvice advice{analysis, limits.lines > 1, goesOn};
            advice.empties = position.emptyCount();
            advice.outcomeOnly = limits.outcomeOnly;
            advice.fromBook = othello::shippedBook().deepen(advice.analysis, position);
            context.deliver([this, advice] { setAdvice(advice); });
        };
        core::Stopwatch sinceReport;
        const auto progress = [&](const Analysis& now) {
            if (now.done == 1 || sinceReport.seconds() > 0.1) {
                report(now, true);
                sinceReport = {};
            }
        };
        searcher.use([&](othello::Searcher& inUse) {
            Analysis found = inUse.analyse(position, limits, context.stop(), progress);
            found.line = wholeLine(inUse, position, found, limits, context.stop());
            report(found, false);
            if (!played || !found.draft.exact() || limits.outcomeOnly || limits.lines == 1)
                return;
            const auto proven = judgeMove(inUse, game, *played, {}, context.stop());
            if (!context.stop().stop_requested())
                context.deliver([this, proven] { takeProof_(proven); });
        });
    };
    searching->start(work, [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            setAdvice({});
    });
}

void OthelloAdvisor::setAdvice(const OthelloAdvice& advice) {
    advice_ = advice;
    engine_.update();
}

} // namespace mohreh::engines
