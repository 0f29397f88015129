#include "engines/wall/wall_advisor.h"

namespace mohreh::engines {

namespace {

// What follows in each game that reaches this wall.
std::vector<std::vector<wall::Cell>> endingsAt(const wall::Wall& wall, wall::Rules rules,
                                               const KnownGames& known) {
    std::vector<std::vector<wall::Cell>> endings;
    const int bricks = wall.brickCount();
    for (const std::vector<wall::Cell>& line : known.lines) {
        wall::Wall reached = known.start;
        auto next = line.begin();
        while (next != line.end() && reached.brickCount() > bricks)
            play(reached, rules, *next++);
        if (reached == wall)
            endings.emplace_back(next, line.end());
    }
    return endings;
}

} // namespace

wall::SearchLimits windowSearchLimits() {
    wall::SearchLimits limits;
    limits.memoryBytes = std::size_t{512} << 20;
    return limits;
}

WallAdvisor::WallAdvisor(Engine& engine)
    : QObject(&engine), searching(engine.makeJob()), valuing(engine.makeJob()),
      reviewing(engine.makeJob()), engine_(engine) {}

void WallAdvisor::setPosition(const wall::Wall& wall, wall::Rules rules, wall::Score score,
                              std::optional<wall::Cell> move) {
    // A line stays known while it is followed, so that one hint never undoes the last.
    const bool followed = move && !best_.moves.empty() &&
                          std::ranges::count(wall_.component(*move), best_.moves.front()) > 0;
    if (followed)
        best_.moves.erase(best_.moves.begin());
    else
        best_ = {};
    wall_ = wall;
    rules_ = rules;
    score_ = score;
    searching->drop();
    course_.clear();
    setLine(LineAdvice::Phase::None);
    showValues(valuesShown_);
}

void WallAdvisor::search(const KnownGames& known, std::optional<double> seconds) {
    course_.clear();
    if (wall::isOver(wall_, rules_))
        return;
    emit consulted();
    if (!best_.moves.empty() && best_.optimal()) {
        course_.push_back(best_);
        return setLine(LineAdvice::Phase::Found);
    }
    wall::SearchLimits limits = windowSearchLimits();
    limits.seconds = seconds;
    limits.seed = searches_++;
    const auto work = [this, limits, known, followed = best_.moves, wall = wall_,
                       rules = rules_](const Job::Context& context) {
        const auto report = [&](const wall::Solution& soFar) {
            context.deliver([this, soFar, isSolving = !limits.seconds] {
                record(soFar);
                setLine(LineAdvice::Phase::Searching);
                if (isSolving)
                    emit solvedSoFar(soFar.moves, score_ + soFar.score);
            });
        };
        auto lines = endingsAt(wall, rules, known);
        lines.push_back(followed);
        const auto found = wall::improve(wall, rules, lines, limits, context.stop(), report);
        context.deliver([this, found] { takeLine(found); });
    };
    searching->start(work, [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            setLine(LineAdvice::Phase::None);
    });
    setLine(LineAdvice::Phase::Searching);
}

void WallAdvisor::takeLine(const wall::Solution& found) {
    record(found);
    best_.moves = found.moves;
    static_cast<wall::SearchStatus&>(best_) = course_.back();
    setLine(LineAdvice::Phase::Found);
}

void WallAdvisor::record(wall::SearchStatus status) {
    status.score += score_;
    status.bound += score_;
    if (!best_.moves.empty())
        status.bound = std::min(status.bound, best_.bound);
    course_.push_back(status);
}

void WallAdvisor::setLine(LineAdvice::Phase phase) {
    const bool found = phase == LineAdvice::Phase::Found;
    advice_.line =
        LineAdvice{phase, course_, found ? std::optional(best_.moves.front()) : std::nullopt};
    engine_.update();
}

void WallAdvisor::showValues(bool shown) {
    valuesShown_ = shown;
    valuing->drop();
    setValues({{}, shown && !wall::isOver(wall_, rules_)});
    if (!shown)
        return;
    emit consulted();
    const auto work = [this, wall = wall_, rules = rules_,
                       score = score_](const Job::Context& context) {
        MoveValues latest{{}, true};
        const auto report = [&](const std::vector<wall::MoveValue>& values) {
            latest.values = values;
            for (wall::MoveValue& move : latest.values)
                move.value.points += score;
            context.deliver([this, latest] { setValues(latest); });
        };
        wall::valueMoves(wall, rules, windowSearchLimits(), context.stop(), report);
        context.deliver([this, values = latest.values] { setValues({values, false}); });
    };
    valuing->start(work, [this](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            setValues({});
    });
}

void WallAdvisor::setValues(const MoveValues& values) {
    advice_.values = values;
    engine_.update();
}

void WallAdvisor::review(const wall::Wall& start, const std::vector<wall::Cell>& moves) {
    emit consulted();
    setReview({});
    reviewing->start([this, start, moves, rules = rules_](const Job::Context& context) {
        wall::SearchLimits limits = windowSearchLimits();
        // Enough to prove a 6 by 6 game; a long game's positions share a fixed amount.
        limits.nodes = std::min<std::uint64_t>(8'000'000, 60'000'000 / (moves.size() + 1));
        const auto costs =
            wall::reviewGame(start, rules, moves, limits, context.stop(), context.progress());
        if (!context.stop().stop_requested())
            context.deliver([this, costs] { setReview(costs); });
    });
}

void WallAdvisor::showReview(const std::vector<wall::MoveCost>& costs) {
    reviewing->drop();
    if (!costs.empty())
        emit consulted();
    setReview(costs);
}

void WallAdvisor::setReview(const std::vector<wall::MoveCost>& costs) {
    advice_.costs = costs;
    engine_.update();
}

} // namespace mohreh::engines
