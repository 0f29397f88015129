#include "engines/othello/othello_advisor.h"

#include "core/progress.h"

namespace mohreh::engines {

using othello::Analysis;
using othello::Limits;

void OthelloAdvisor::setPosition(const std::optional<othello::Position>& position) {
    position_ = position && position->moves() != 0 ? position : std::nullopt;
    showValues(valuesShown_);
}

void OthelloAdvisor::showValues(bool shown) {
    valuesShown_ = shown;
    task_.drop();
    emit adviceChanged({{}, shown});
    if (!shown || !position_)
        return;
    Limits limits{.lines = Limits::everyMove};
    if (position_->emptyCount() > 32) // it would keep every core busy for ever
        limits.seconds = 120;
    search(limits);
}

void OthelloAdvisor::hint() {
    if (position_ && !valuesShown_) // the values mark the best move anyway
        search({.seconds = 1});
}

void OthelloAdvisor::search(const Limits& limits) {
    task_.start([this, limits, position = *position_](const BackgroundTask::Link& link) {
        const auto report = [&](const Analysis& analysis, bool searching) {
            link.deliver([this, advice = OthelloAdvice{analysis, limits.lines > 1, searching}] {
                emit adviceChanged(advice);
            });
        };
        core::Stopwatch sinceReport;
        const auto progress = [&](const Analysis& now) {
            if (now.done == 1 || sinceReport.seconds() > 0.1) {
                report(now, true);
                sinceReport = {};
            }
        };
        searcher_.use([&](othello::Searcher& searcher) {
            report(searcher.analyse(position, limits, link.stop(), progress), false);
        });
    });
}

} // namespace mohreh::engines
