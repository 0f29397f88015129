// How right a review and a selective search are, on games that nothing was fitted on.
#include "benchmarks/othello/benchmarks.h"
#include "core/text.h"
#include "othello/formats/obf.h"
#include "othello/search/team.h"
#include "othello/study/reasons.h"

namespace mohreh::bench {

using namespace othello;

namespace {

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

// Those of a file, with their published values; or so many from tournaments.
std::vector<std::pair<Position, std::optional<Value>>> endingsNamed(const std::string& name) {
    std::vector<std::pair<Position, std::optional<Value>>> endings;
    if (core::isInteger(name)) {
        for (const Record& game : wholeGames(std::stoul(name))) {
            const Game ending(std::span(game.moves).first(36 - endings.size() % 4));
            endings.emplace_back(ending.position(), std::nullopt);
        }
        return endings;
    }
    const std::string text = contentsOf(dataPath("obf/" + name));
    for (const std::string_view line : core::split(text, "\r\n")) {
        if (looksLikePosition(line))
            endings.emplace_back(readPosition(line, 0).position(), scoreIn(line) * perDisc);
    }
    return endings;
}

// By null windows alone, since a whole solve would take several times as long.
class Prover {
public:
    bool losesAnything(const Position& position, const MoveReview& move) {
        const Value between = move.value + move.loss / (4 * perDisc) * 2 * perDisc;
        if (!isAbove(position, move.move, between) && isAbove(position, move.best, between))
            return true;
        Value value = move.value;
        while (isAbove(position, move.move, value))
            value += 2 * perDisc;
        while (!isAbove(position, move.move, value - 2 * perDisc))
            value -= 2 * perDisc;
        bool loses = isAbove(position, move.best, value);
        for (const Square other : each(position.moves()))
            loses = loses || isAbove(position, other, value);
        return loses;
    }

private:
    bool isAbove(const Position& position, Square move, Value value) {
        shared_.table.reserve(~std::uint32_t{0});
        shared_.table.age();
        Value reply = 0;
        for (int certainty = 0; certainty <= Draft::certain; ++certainty) {
            const Task task{position.after(move), {Draft::toTheEnd, certainty}, -value - perDisc};
            reply = team_.search(task, {})->value;
            team_.rest();
        }
        return reply < -value;
    }

    SharedState shared_{shippedNetwork(), Resources().memoryBytes};
    Team team_{shared_, core::coreCount(), core::bestInstructionSet()};
};

struct Findings {
    std::vector<double> quickSeconds;
    std::vector<double> settledSeconds;
    std::vector<double> quickErrors;
    std::vector<std::pair<Position, MoveReview>> marked; // from move 31 to 34
    int mistakes = 0;
    int explained = 0;
    int explainedIfSwapped = 0;

    void add(const Record& record);
    void countReasons(const Position& position, const MoveReview& move);
};

void Findings::add(const Record& record) {
    GameReview review{record.start, record.moves};
    const core::Stopwatch clock;
    Searcher searcher({.memoryBytes = std::size_t{32} << 20}); // as in the window
    bringToStage(searcher, review, quickStage);
    quickSeconds.push_back(clock.seconds());
    const std::vector<MoveReview> quick = review.moves;
    bringToStage(searcher, review, settledStage);
    settledSeconds.push_back(clock.seconds());

    Game game(record.start);
    for (std::size_t index = 0; index < review.moves.size(); game.play(record.moves[index++])) {
        const MoveReview& move = review.moves[index];
        if (move.empties <= 26 && index + 1 < review.moves.size()) {
            const MoveReview& next = review.moves[index + 1];
            if (!move.exact || move.value != (next.side == move.side ? 1 : -1) * next.valueBefore())
                throw std::runtime_error("a late move's loss is not the solved one");
        }
        if (move.exact && !quick[index].exact)
            quickErrors.push_back(std::abs(discsOf(quick[index].value - move.value)));
        if (move.empties > 26 && move.empties <= 30 && move.loss >= inaccuracy)
            marked.emplace_back(game.position(), move);
        if (move.loss >= 6 * perDisc)
            countReasons(game.position(), move);
    }
}

void Findings::countReasons(const Position& position, const MoveReview& move) {
    Moves played = move.refutation;
    played.insert(played.begin(), move.move);
    const Moves afterBest(move.betterLine.begin() + 1, move.betterLine.end());
    ++mistakes;
    explained += reasonsAgainst(position, move).empty() ? 0 : 1;
    explainedIfSwapped += reasonsAgainst(position, move.best, afterBest, played).empty() ? 0 : 1;
}

} // namespace

void reviews(const Words& words) {
    Findings found;
    for (const Record& game : wholeGames(std::stoul(words[0])))
        found.add(game);
    for (const auto& [name, seconds] :
         {std::pair("Quick pass", found.quickSeconds), {"Settled review", found.settledSeconds}})
        fmt::print("{}: median {:.2f} s, slowest {:.2f} s\n", name, quantile(seconds, 0.5),
                   quantile(seconds, 1));
    fmt::print("From move 35 to 39, 95% of the quick pass's values are within {:.1f} discs\n",
               quantile(found.quickErrors, 0.95));
    fmt::print("Of {} mistakes of 6 discs or more, {:.1f}% have a reason; swapped, {:.1f}%\n",
               found.mistakes, 100.0 * found.explained / found.mistakes,
               100.0 * found.explainedIfSwapped / found.mistakes);
    Prover prover;
    int perfect = 0;
    for (const auto& [position, move] : found.marked)
        perfect += prover.losesAnything(position, move) ? 0 : 1;
    fmt::print("Of {} marked moves from 31 to 34, {} lose nothing when solved\n",
               found.marked.size(), perfect);
}

void certainty(const Words& words) {
    Searcher searcher;
    std::array<int, Draft::certain> right{};
    std::array<int, Draft::certain> within{};
    const auto endings = endingsNamed(words[0]);
    const auto count = static_cast<double>(endings.size());
    for (const auto& [position, published] : endings) {
        std::array<Value, Draft::certain> values{};
        searcher.analyse(position, {.certainty = Draft::certain - 1}, {}, [&](const Analysis& now) {
            if (now.draft.depth == Draft::toTheEnd && now.done == 1)
                values.at(now.draft.certainty) = now.value;
        });
        const Value truth = published ? *published : searcher.analyse(position, {}).value;
        for (int round = 0; round < Draft::certain; ++round) {
            const Value error = std::abs(values.at(round) - truth);
            right.at(round) += error == 0 ? 1 : 0;
            within.at(round) += error <= Draft{Draft::toTheEnd, round}.margin() * perDisc ? 1 : 0;
        }
    }
    for (int round = 0; round < Draft::certain; ++round) {
        const Draft draft{Draft::toTheEnd, round};
        fmt::print("Stated right {}%: {:.1f}%. Stated 95% within {} discs: {:.1f}%\n",
                   draft.percent(), 100.0 * right.at(round) / count, draft.margin(),
                   100.0 * within.at(round) / count);
    }
}

} // namespace mohreh::bench
