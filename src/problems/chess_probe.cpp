#include "problems/chess_probe.h"

#include "core/text.h"

namespace mohreh::problems {
namespace {

using namespace chess;
using Kind = Operation::Kind;

constexpr std::array<Occupant, 4> occupants{{{Sort::Pawn, Color::White},
                                             {Sort::Pawn, Color::Black},
                                             {Sort::King, Color::White},
                                             {Sort::King, Color::Black}}};

// For each probe, whether the program has done it. None if its output does not tell.
using Replies = std::optional<std::vector<bool>>;

// What is done prints nothing, so an `is_mate` stands after the script and after each probe.
Replies ask(Script script, const Script& probes, const TryCase& tryCase) {
    const Operation divider{Kind::IsMate, {Sort::King, Color::White, {}}, {}};
    script.push_back(divider);
    const auto earlier = std::ranges::count(script, Kind::IsMate, &Operation::kind);
    for (const Operation& probe : probes)
        script.insert(script.end(), {probe, divider});
    const Run run = tryCase(textOf(script)).run;
    std::vector<bool> done;
    bool isSilent = true;
    for (const std::string_view word : core::split(run.output, " \t\r\n")) {
        const bool isDivider = word == "True" || word == "False";
        if (isDivider)
            done.push_back(isSilent);
        isSilent = isDivider;
    }
    if (!run.succeeded() || std::ssize(done) != earlier + std::ssize(probes))
        return std::nullopt;
    return std::vector(done.begin() + earlier, done.end());
}

// The right occupant first, so that a `move` that takes any piece for any other agrees with it.
std::array<Occupant, 4> guessesFor(std::optional<Occupant> right) {
    std::array guesses = occupants;
    std::ranges::partition(guesses, [&](Occupant guess) { return guess == right; });
    return guesses;
}

struct Evidence {
    std::optional<bool> takesPawn = {}; // none where the program has not told
    std::optional<bool> givesUpPawn = {};
    std::optional<int> guessThatMoves = {}; // 4 if none does
};

std::optional<core::Message> faultOn(Position square, std::optional<Occupant> right,
                                     const Evidence& seen) {
    const bool isPawn = right && right->first == Sort::Pawn;
    const bool moves = seen.guessThatMoves.value_or(4) < 4;
    if (right && moves && seen.guessThatMoves != 0)
        return core::Message(
            core::tr("Further operations show that the program then has another piece on {0}."),
            nameOf(square));
    const std::array disagree{seen.takesPawn == right.has_value(), seen.givesUpPawn == !isPawn,
                              seen.guessThatMoves && moves != right.has_value()};
    if (std::ranges::count(disagree, true) < 2)
        return std::nullopt;
    return core::Message(
        right ? core::tr("Further operations show that the program then lacks the piece on {0}.")
              : core::tr("Further operations show that the program then has a piece on {0}, which "
                         "should be empty."),
        nameOf(square));
}

} // namespace

std::set<Position> squaresNamedIn(const Script& script) {
    std::set<Position> squares{Board().king(Color::White), Board().king(Color::Black)};
    for (const auto& [kind, piece, to] : script) {
        if (kind != Kind::IsMate)
            squares.insert(piece.position);
        if (kind == Kind::Move)
            squares.insert(to);
    }
    return squares;
}

std::optional<core::Message> probeBoard(const Script& script, const std::set<Position>& squares,
                                        const TryCase& tryCase) {
    MistakenChessBoard board(0);
    for (const Operation& operation : script)
        board.apply(operation);
    const auto rightOn = [&](Position square) {
        const auto found = board.pieces().find(square);
        return found == board.pieces().end() ? std::nullopt : std::optional(found->second);
    };
    Script adding;
    Script removing;
    Script moving;
    Position vacant{40, 30};
    for (const Position square : squares) {
        adding.push_back({Kind::Add, {Sort::Pawn, Color::White, square}, {}});
        removing.push_back({Kind::Remove, {Sort::Pawn, Color::White, square}, {}});
        for (++vacant.x; squares.contains(vacant);)
            ++vacant.x;
        for (const auto& [sort, color] : guessesFor(rightOn(square)))
            moving.push_back({Kind::Move, {sort, color, square}, vacant});
    }
    const Replies added = ask(script, adding, tryCase);
    const Replies removed = ask(script, removing, tryCase);
    const Replies moved = ask(script, moving, tryCase);
    for (std::ptrdiff_t index = 0; const Position square : squares) {
        Evidence seen;
        if (added)
            seen.takesPawn = (*added)[index];
        if (removed)
            seen.givesUpPawn = (*removed)[index];
        if (moved) {
            const auto guesses = moved->begin() + 4 * index;
            seen.guessThatMoves = static_cast<int>(std::find(guesses, guesses + 4, true) - guesses);
        }
        if (auto fault = faultOn(square, rightOn(square), seen))
            return fault;
        ++index;
    }
    return std::nullopt;
}

} // namespace mohreh::problems
