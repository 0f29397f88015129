#include "othello/study/player_summary.h"

#include "othello/study/canonical.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

// The moves up to this side's departure. None if the other side left first, or the book ended.
Moves lineOutOfBook(const Record& record, Side side, const Book& book) {
    Game game(record.start);
    Moves line;
    for (const Square move : record.moves) {
        const auto known = book.movesOf(game.position());
        if (known.empty())
            break;
        line.push_back(move);
        if (std::ranges::find(known, move, &MoveValue::move) == known.end())
            return game.sideToMove() == side ? line : Moves();
        game.play(move);
    }
    return {};
}

} // namespace

void Tally::add(std::optional<double> lead) {
    ++games;
    if (!lead)
        return;
    if (*lead == 0)
        ++draws;
    else
        ++(*lead > 0 ? wins : losses);
}

void PlayerSummary::add(const Collection::Entry& game, Side side, bool dealt,
                        std::span<const ReviewedMove> review, const Book& book) {
    const Record& record = game.record;
    const auto colour = static_cast<int>(side);
    std::optional<double> lead = game.darksLead;
    if (lead && side == Side::Light)
        lead = -*lead;
    ++names[side == Side::Dark ? record.tags.dark : record.tags.light];
    results[colour].add(lead);

    reviewed += review.empty() ? 0 : 1;
    losses.addGame(review, side);

    if (dealt || record.start != Setup())
        return;
    if (game.opening != nullptr)
        openings[colour][game.opening].add(lead);
    if (const Moves line = lineOutOfBook(record, side, book); !line.empty())
        departures.try_emplace(keyOf(Game(line)), Departure{line, {}})
            .first->second.tally.add(lead);
}

} // namespace mohreh::othello
