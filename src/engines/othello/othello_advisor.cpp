#include "engines/othello/othello_advisor.h"

#include "core/in_parallel.h"
#include "core/progress.h"
#include "othello/book/book.h"
#include "othello/study/best_line.h"

#include <deque>

namespace mohreh::engines {

using othello::Analysis;
using othello::Limits;

namespace {

// Keeps each round of a search for every move's value, from those on that would take a moment to
// find again.
class RoundKeeper {
public:
    RoundKeeper(OwnBook& book, const othello::Position& position)
        : book_(book), position_(position) {}

    // True if it has had anything to keep.
    bool keep(const Analysis& found) {
        constexpr int leastDepth = 12;
        if (std::ssize(found.moves) != std::popcount(position_.moves()))
            return false;
        const othello::Survey survey = surveyOf(position_, found.moves);
        if (survey.draft.depth < leastDepth || survey.draft <= kept_)
            return false;
        kept_ = survey.draft;
        book_.keep({survey});
        return true;
    }

private:
    OwnBook& book_;
    othello::Position position_;
    othello::Draft kept_;
};

} // namespace

OthelloAdvisor::OthelloAdvisor(Engine& engine, TakeProof takeProof)
    : searching(engine.makeJob()), growing(engine.makeJob(core::tr("Deepening the analysis…"))),
      engine_(engine), takeProof_(std::move(takeProof)),
      book_(std::make_shared<OwnBook>(engine.workspace.sharedPath("analysis.sqlite"),
                                      engine.workspace.sharedPath("set-aside"))),
      lookingUp_(engine.makeJob()) {}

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
    lookingUp_->drop();
    kept_ = {};
    setSearched({{}, shown});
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
    const auto work = [this, limits, game = *game_, played = played_, searcher = searcher_,
                       book = book_](const Job::Context& context) {
        const othello::Position& position = game.position();
        RoundKeeper keeper(*book, position);
        const auto report = [&](const Analysis& analysis, bool goesOn) {
            const bool isWorthKeeping =
                limits.lines > 1 && !limits.outcomeOnly && (!goesOn || analysis.seconds > 0.2);
            if (isWorthKeeping && keeper.keep(analysis))
                context.deliver([this] { lookUp(false); });
            OthelloAdvice advice{analysis, limits.lines > 1, goesOn};
            advice.empties = position.emptyCount();
            advice.outcomeOnly = limits.outcomeOnly;
            context.deliver([this, advice] { setSearched(advice); });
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
            setSearched({});
    });
    lookUp(true);
}

void OthelloAdvisor::lookUp(bool mayEndSearch) {
    if (!game_ || outcomesOnly_)
        return;
    lookingUp_->start([this, mayEndSearch, book = book_,
                       position = game_->position()](const Job::Context& context) {
        constexpr int slowToSolveFrom = 23; // empty squares
        const othello::BackedUpValues values = book->valuesOf(position);
        context.deliver([this, values, mayEndSearch, position, trouble = book->takeTrouble()] {
            if (!trouble.isEmpty() && trouble != trouble_) {
                trouble_ = trouble;
                engine_.workspace.messages->warn(tr("The kept analysis: %1").arg(trouble));
            }
            kept_ = values;
            if (mayEndSearch && values.draft && values.draft->exact() &&
                position.emptyCount() >= slowToSolveFrom) {
                searching->drop();
                searched_ = {
                    .analysis = {}, .allMoves = valuesShown_, .empties = position.emptyCount()};
                searched_.analysis.moves = values.moves;
                searched_.analysis.moves.resize(valuesShown_ ? values.moves.size() : 1);
                searched_.analysis.value = values.moves.front().value;
                searched_.analysis.line = values.line;
            }
            compose();
        });
    });
}

void OthelloAdvisor::deepenFromHere() {
    if (!game_)
        return;
    const auto work = [this, book = book_, root = game_->position()](const Job::Context& context) {
        const int threads = core::coreCount();
        std::deque<othello::Searcher> searchers;
        for (int thread = 0; thread < threads; ++thread)
            searchers.emplace_back(
                othello::Resources{.threads = 1, .memoryBytes = std::size_t{8} << 20});
        const std::size_t before = book->size();
        while (!context.stop().stop_requested()) {
            const auto tasks = book->nextTasks(2 * static_cast<std::size_t>(threads), root);
            std::vector<othello::Survey> surveys(tasks.size());
            core::inParallel(threads, static_cast<int>(tasks.size()), [&](int thread, int index) {
                surveys[index] =
                    survey(searchers[thread], tasks[index], OwnBook::depth, context.stop());
            });
            if (tasks.empty() || context.stop().stop_requested())
                break;
            if (!book->keep(surveys))
                throw std::runtime_error(book->takeTrouble().toStdString());
            context.deliver([this, grown = book->size() - before] {
                grown_ = grown;
                lookUp(false);
            });
        }
        context.deliver([this, before, after = book->size()] {
            engine_.tell(tr("Positions added to your analysis: %1. It now has %2.")
                             .arg(after - before)
                             .arg(after));
        });
    };
    growing->start(work, [this](const JobStatus& /*however it ended*/) {
        grown_.reset();
        compose();
    });
}

void OthelloAdvisor::setSearched(const OthelloAdvice& advice) {
    searched_ = advice;
    compose();
}

void OthelloAdvisor::compose() {
    OthelloAdvice advice = searched_;
    if (Analysis& analysis = advice.analysis; !analysis.moves.empty()) {
        const auto isDeeper = [](const othello::MoveValue& known, othello::Draft searched) {
            return known.draft > searched;
        };
        const auto lineFrom = [this](othello::Square best) {
            return kept_.line.front() == best ? kept_.line : othello::Moves{best};
        };
        advice.kept = takeDeeperValues(analysis, kept_.moves, isDeeper, lineFrom);
        analysis.draft = std::max(analysis.draft, kept_.draft.value_or(analysis.draft));
        advice.fromBook = othello::shippedBook().deepen(analysis, game_->position());
        advice.kept &= ~advice.fromBook;
    }
    advice.grown = grown_;
    advice_ = advice;
    engine_.update();
}

} // namespace mohreh::engines
