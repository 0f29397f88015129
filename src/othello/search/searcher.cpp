#include "othello/search/searcher.h"

#include "core/progress.h"
#include "othello/search/best_first/best_first.h"
#include "othello/search/team.h"

#include <cmath>
#include <span>

namespace mohreh::othello {
namespace {

std::vector<Draft> roundsFor(int empties, const Limits& limits) {
    const bool solves = empties <= std::max(limits.exactFrom, limits.depth);
    const int deepest = solves ? std::min(empties - 12, limits.depth) : limits.depth;
    std::vector<Draft> rounds;
    // A shallow search is cheap enough without ProbCut.
    for (int depth = deepest; depth > 0; depth -= limits.seconds || depth == 2 ? 1 : 2)
        rounds.insert(rounds.begin(), {depth, depth <= 4 ? Draft::certain : 0});
    if (!solves)
        return rounds;
    constexpr std::array worthwhileFrom{16, 21, 27, 0}; // empty squares
    for (int certainty = 0; certainty <= limits.certainty; ++certainty) {
        if (empties >= worthwhileFrom[certainty] || certainty == limits.certainty)
            rounds.push_back({Draft::toTheEnd, certainty});
    }
    return rounds;
}

// One call of `analyse`.
class RootSearch {
public:
    RootSearch(Team& team, Table& table, const Position& position, const Limits& limits,
               const std::stop_token& stop, const Searcher::Progress& progress)
        : team_(team), table_(table), position_(position), limits_(limits), progress_(progress),
          interrupted_([&] {
              return stop.stop_requested() ||
                     (limits.seconds && clock_.seconds() >= *limits.seconds);
          }) {}
    RootSearch(const RootSearch&) = delete;
    RootSearch& operator=(const RootSearch&) = delete;

    Analysis run() {
        if (position_.isOver()) {
            result_.value = std::clamp(position_.finalLead() * perDisc, -widest_, widest_);
            result_.draft = {Draft::toTheEnd};
            return result_;
        }
        const Squares chosen = position_.moves() & limits_.among;
        for (const Square square : each(chosen != 0 ? chosen : position_.moves()))
            moves_.push_back({square, -estimate(position_.after(square)), {}});
        if (moves_.empty())
            moves_.push_back({pass, estimate(position_), {}});
        std::ranges::stable_sort(moves_, std::greater(), &MoveValue::value);
        for (const Draft draft : roundsFor(position_.emptyCount(), limits_)) {
            if (!runRound(draft))
                break;
        }
        team_.rest();
        summarise();
        if (limits_.depth == 0)
            result_.value = estimate(position_);
        return result_;
    }

private:
    Value estimate(const Position& position) { return team_.search({position, {}}, {})->value; }
    int lines() const { return std::min(limits_.lines, static_cast<int>(moves_.size())); }

    bool runRound(Draft draft) {
        result_.current = draft;
        team_.rest();
        const int empties = position_.emptyCount();
        table_.reserve(draft.depth == Draft::toTheEnd
                           ? (std::uint64_t{2} + lines()) << std::max(0, empties - 6)
                           : team_.nodes() - nodesBefore_);
        const double start = clock_.seconds();
        for (int index = 0; index < std::ssize(moves_); ++index) {
            if (!searchMove(index, draft))
                return false;
            result_.done = (index + 1.0) / static_cast<double>(moves_.size());
            if (result_.done == 1) {
                result_.draft = draft;
                guessTimeToSolve(clock_.seconds() - start);
            }
            if (progress_ && (index < lines() || result_.done == 1 || clock_.seconds() > 0.1)) {
                summarise();
                progress_(result_);
            }
        }
        return true;
    }

    // Keeps the moves of this round so far in order.
    bool searchMove(int index, Draft draft) {
        MoveValue move = moves_[index];
        if (const MoveValue* twin = lines() > 1 ? searchedTwinOf(index) : nullptr) {
            rank(index, {move.move, twin->value, twin->draft});
            return true;
        }
        const Value most = draft.depth == Draft::toTheEnd ? widest_ : bestValue;
        Value least = -most;
        if (index >= lines()) {
            const Value toBeat = moves_[lines() - 1].value;
            const auto bound = toBeat < most ? valueWithin(move.move, draft, toBeat, toBeat + 1)
                                             : std::optional(toBeat);
            if (!bound)
                return false;
            if (*bound <= toBeat) {
                moves_[index].value = *bound; // an older value could bar a better move's way up
                return true;
            }
            least = move.value = std::min(*bound, most);
        }
        const auto value =
            draft.depth == Draft::toTheEnd ? solve(move, draft, least) : deepen(move, draft);
        if (!value && index < lines())
            return false;
        // A move that has beaten the best stays ahead even if time runs out on its value.
        rank(index, value ? MoveValue{move.move, *value, draft} : move);
        return value.has_value();
    }

    void rank(int index, const MoveValue& move) {
        moves_[index] = move;
        for (; index > 0 && moves_[index].value > moves_[index - 1].value; --index)
            std::swap(moves_[index], moves_[index - 1]);
    }

    // The first earlier move that leads to the same position, turned or mirrored. Searched
    // by themselves, the two would get values that differ a little.
    const MoveValue* searchedTwinOf(int index) const {
        const Position after = position_.after(moves_[index].move);
        for (const MoveValue& earlier : std::span(moves_).first(index)) {
            for (int symmetry = 1; symmetry < 8; ++symmetry) {
                if (position_.after(earlier.move).turned(symmetry) == after)
                    return &earlier;
            }
        }
        return nullptr;
    }

    std::optional<Value> valueWithin(Square move, Draft draft, Value alpha, Value beta) {
        Task task{position_.after(move), draft, -beta, -alpha};
        if (draft.depth == Draft::toTheEnd)
            task.alpha = -alpha - perDisc;
        else if (move != pass)
            --task.draft.depth;
        const auto choice = interrupted_() ? std::nullopt : team_.search(task, interrupted_);
        return choice ? std::optional(-choice->value) : std::nullopt;
    }

    // In a window about the last value, which widens until it holds the new one.
    std::optional<Value> deepen(const MoveValue& move, Draft draft) {
        Value reach = draft.depth < 5 ? 2 * bestValue : 3 * perDisc / 2;
        for (Value alpha = move.value - reach, beta = move.value + reach;; reach *= 2) {
            const auto value = valueWithin(move.move, draft, std::max(alpha, -bestValue - 1),
                                           std::min(beta, bestValue + 1));
            if (!value || (*value > alpha && *value < beta))
                return value;
            if (*value <= alpha)
                alpha = *value - reach;
            else
                beta = *value + reach;
        }
    }

    // By null windows that step from the last value toward the true one.
    std::optional<Value> solve(const MoveValue& move, Draft draft, Value least) {
        constexpr Value step = 2 * perDisc;
        Value most = widest_;
        Value guess = (move.value + bestValue + perDisc) / step * step - bestValue;
        while (least < most) {
            const Value alpha = std::clamp(guess - step, least, most - step);
            const auto bound = valueWithin(move.move, draft, alpha, alpha + 1);
            if (!bound)
                return std::nullopt;
            guess = (*bound > alpha ? least : most) = *bound;
        }
        return std::clamp(guess, -widest_, widest_);
    }

    // By the number of empty squares and the search's speed, and later also by how long a round to
    // the end took. The constants were fitted on endings of 18 to 26 empty squares from self-play.
    void guessTimeToSolve(double roundSeconds) {
        const int beyond = position_.emptyCount() - 20;
        const Draft draft = result_.draft;
        if (draft.depth != Draft::toTheEnd) {
            const double secondsForNode =
                clock_.seconds() / static_cast<double>(team_.nodes() - nodesBefore_ + 1);
            usualSeconds_ = 1.6e5 * std::pow(2.45, beyond) * lines() * secondsForNode;
        }
        double seconds = draft.exact() ? 0 : usualSeconds_;
        if (draft.depth == Draft::toTheEnd && !draft.exact()) {
            struct Fit {
                double factor;
                double growth;
                double trust;
            };
            constexpr std::array<Fit, Draft::certain> fits{
                {{20, 1.45, 0.3}, {27, 1.25, 0.4}, {22, 1.05, 0.65}}};
            const Fit& fit = fits[draft.certainty];
            seconds =
                std::pow(roundSeconds * fit.factor * std::pow(fit.growth, beyond), fit.trust) *
                std::pow(usualSeconds_, 1 - fit.trust);
        }
        solvedAt_ = clock_.seconds() + seconds;
    }

    void summarise() {
        result_.moves.assign(moves_.begin(), moves_.begin() + lines());
        for (int index = 1; index < lines(); ++index) { // in the middle of a round, too
            if (const MoveValue* twin = searchedTwinOf(index))
                result_.moves[index] = {moves_[index].move, twin->value, twin->draft};
        }
        std::ranges::stable_sort(result_.moves, std::greater(), &MoveValue::value);
        result_.value = result_.moves.front().value;
        result_.line = lineAfter(result_.moves.front());
        result_.nodes = team_.nodes() - nodesBefore_;
        result_.seconds = clock_.seconds();
        if (solvedAt_)
            result_.secondsToSolve = std::max(0.0, *solvedAt_ - result_.seconds);
    }

    std::vector<Square> lineAfter(const MoveValue& first) {
        std::vector line{first.move};
        Position position = position_.after(first.move);
        for (Value value = -first.value; !position.isOver(); value = -value) {
            Square move = position.moves() == 0 ? pass : table_.find(Table::Key(position)).move;
            if (first.draft.exact() && position.emptyCount() <= 12 && move != pass)
                move = moveThatReaches(position, value);
            if (std::ssize(line) >= first.draft.depth || move == noMove)
                break;
            line.push_back(move);
            position = position.after(move);
        }
        return line;
    }

    // The table does not hold short endings.
    Square moveThatReaches(const Position& position, Value value) {
        for (const Square square : each(position.moves())) {
            if (team_.search({position.after(square), {Draft::toTheEnd}, -value}, {})->value <=
                -value)
                return square;
        }
        return noMove;
    }

    Team& team_;
    Table& table_;
    const Position& position_;
    const Limits& limits_;
    const Searcher::Progress& progress_;
    Value widest_ = limits_.outcomeOnly ? 2 * perDisc : bestValue; // of the values at the end
    core::Stopwatch clock_;
    std::function<bool()> interrupted_;
    std::uint64_t nodesBefore_ = team_.nodes();
    std::vector<MoveValue> moves_;
    double usualSeconds_ = 0; // to solve a position with so many empty squares
    std::optional<double> solvedAt_;
    Analysis result_;
};

} // namespace

Searcher::Searcher(const Resources& resources, const Network& network) : resources_(resources) {
    start(network);
}

void Searcher::start(const Network& network) {
    team_.reset();
    shared_ = std::make_unique<SharedState>(network, resources_.memoryBytes);
    team_ = std::make_unique<Team>(*shared_, resources_.threads, resources_.instructions);
}

Searcher::~Searcher() = default;

Analysis Searcher::analyse(const Position& position, const Limits& limits,
                           const std::stop_token& stop, const Progress& progress) {
    team_->rest();
    moves_.reset();
    shared_->table.age();
    return RootSearch(*team_, shared_->table, position, limits, stop, progress).run();
}

Square Searcher::choose(const Position& position, double seconds, const std::stop_token& stop) {
    constexpr double levelFrom = 0.5; // seconds of one thread, at which the two searches draw
    if (seconds * resources_.threads < levelFrom || std::popcount(position.moves()) <= 1)
        return chooseBestFirst(position, seconds, stop);
    return analyse(position, {.seconds = seconds}, stop).moves.front().move;
}

Square Searcher::chooseBestFirst(const Position& position, double seconds,
                                 const std::stop_token& stop) {
    if (std::popcount(position.moves()) <= 1)
        return std::countr_zero(position.moves());
    // From there, the first search to the end takes a good part of the time at most.
    const double solvableFrom = 31.5 + std::log2(seconds * resources_.threads + 1e-4);
    if (position.emptyCount() <= solvableFrom)
        return analyse(position, {.seconds = seconds}, stop).moves.front().move;

    const core::Stopwatch clock;
    makeRoomForMoves(seconds);
    const auto work = [position, &moves = *moves_](Worker& worker, const auto& interrupted) {
        // Fitted in matches against the depth-first search.
        BestFirst search(worker, moves, {{1.8F, 0.27F}, {2.7F, 0.74F}, 0.22F}, interrupted);
        MoveValues root = search.nodeOf(position);
        while (!interrupted() && root.size < BestFirst::largest - BestFirst::shortStep)
            search.grow(root, root.size + BestFirst::shortStep);
        return std::optional(bestMoveOf(root));
    };
    const auto choice =
        team_->run(work, [&] { return stop.stop_requested() || clock.seconds() >= seconds; });
    team_->rest();
    return choice->move;
}

// No more than the time can fill, since memory is slow when it is first touched.
void Searcher::makeRoomForMoves(double seconds) {
    constexpr double bytesEachSecond = 160e6;
    const auto bytes =
        static_cast<std::size_t>(std::min(bytesEachSecond * seconds * resources_.threads,
                                          static_cast<double>(resources_.memoryBytes)));
    if (moves_ && moves_->bytes() >= bytes / 2)
        return moves_->age();
    if (!moves_)
        start(shared_->network);
    moves_.reset();
    moves_ = std::make_unique<MoveTable>(bytes);
}

} // namespace mohreh::othello
