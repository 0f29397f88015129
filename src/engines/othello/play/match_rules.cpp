#include "engines/othello/play/match_rules.h"

#include "core/phrase.h"
#include "othello/formats/details.h"

namespace mohreh::engines {

using othello::Side;
using othello::Tree;
using Phase = Match::Phase;

namespace {

// `cause` is SGF's: R for a resignation, T for time.
std::string lossOf(Side loser, char cause) {
    return std::string(loser == Side::Dark ? "W+" : "B+") + cause;
}

void nameThePlayers(othello::GameDetails& details, const Match& match, const QString& usersName) {
    const std::array<bool, 2> own = match.usersSides();
    details.ownSides = own;
    for (const int side : {0, 1}) {
        std::string& name = side == 0 ? details.tags.dark : details.tags.light;
        if (!name.empty() || own[0] == own[1])
            continue;
        if (own[side] && usersName.isEmpty()) {
            name = core::tr("Me");
        } else if (own[side]) {
            name = usersName.toStdString();
        } else if (match.levels[side] != person) {
            name = core::tr("Mohreh");
            details.ranks[side] = core::tr("level {0}").with(match.levels[side]);
        }
    }
}

OthelloState finished(const OthelloState& game, const std::string& result,
                      const Occasion& occasion) {
    Match match = game.match();
    match.turn.reset();
    if (!match.began.isValid())
        match.began = occasion.now;
    Tree tree = *game.tree();
    if (game.board().isOver()) // perhaps after a move was taken back
        tree.promote(game.node());
    othello::GameDetails details = detailsOf(tree);
    details.tags.result = result;
    if (details.tags.date.empty())
        details.tags.date = match.began.date().toString(Qt::ISODate).toStdString();
    nameThePlayers(details, match, occasion.usersName);
    setDetails(tree, details);
    const bool hasOwnMoves = std::ssize(tree.movesTo(tree.mainEnd())) > details.dealt;
    match.phase = hasOwnMoves ? Phase::Ended : Phase::Over;
    return OthelloState(std::move(tree)).withMatch(match);
}

} // namespace

OthelloState afterMove(const OthelloState& game, othello::Square move, const Occasion& occasion) {
    Match match = game.match();
    OthelloState next = game.withLine(game.node(), {move});
    if (match.isCompetitive())
        next = next.withLinePromoted();
    if (!match.began.isValid())
        match.began = occasion.now;
    if (match.isTimed())
        (*match.clocks)[static_cast<int>(game.board().sideToMove())] += 1000 * match.increment;
    match.turn = next.node();
    next = next.withMatch(match);
    const bool counts = (match.phase == Phase::Playing && match.people() > 0) ||
                        (match.phase == Phase::Opened && match.isAgainstComputer());
    if (counts && next.board().isOver())
        return finished(next, othello::resultFor(next.board().darksFinalLead()), occasion);
    return next;
}

OthelloState afterResignation(const OthelloState& game, const Occasion& occasion) {
    const Tree& tree = *game.tree();
    Side loser = tree[tree.mainEnd()].game.sideToMove();
    if (game.match().isAgainstComputer())
        loser = game.match().levelOf(Side::Dark) == person ? Side::Dark : Side::Light;
    return finished(game, lossOf(loser, 'R'), occasion);
}

OthelloState afterLossOnTime(const OthelloState& game, Side loser, const Occasion& occasion) {
    return finished(game, lossOf(loser, 'T'), occasion);
}

Series seriesAfter(const OthelloState& game) {
    Series series = game.match().series;
    const auto [hasDark, hasLight] = game.match().usersSides();
    const auto lead = othello::darksLeadIn(detailsOf(*game.tree()).tags.result);
    if (!game.match().isOver() || !lead || hasDark == hasLight)
        return series;
    if (*lead == 0)
        ++series.drawn;
    else if ((*lead > 0) == hasDark)
        ++series.won;
    else
        ++series.lost;
    return series;
}

OthelloState withPlayer(const OthelloState& game, Side side, int level) {
    Match match = game.match();
    match.levels[static_cast<int>(side)] = level;
    if (match.levels != game.match().levels)
        match.series = {}; // which was against another opponent
    if (side == game.board().sideToMove() && level != person)
        match.turn = game.node();
    return game.withMatch(match);
}

} // namespace mohreh::engines
