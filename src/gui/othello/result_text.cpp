#include "gui/othello/result_text.h"

#include "othello/formats/details.h"

namespace mohreh::gui {
namespace {

struct Results {
    Q_DECLARE_TR_FUNCTIONS(mohreh::gui::Results)
};

QString scoreText(std::array<int, 2> score) {
    const auto [dark, light] = score;
    if (dark == light)
        return Results::tr("A draw, %1–%2").arg(dark).arg(light);
    return (dark > light ? Results::tr("Black wins, %1–%2") : Results::tr("White wins, %1–%2"))
        .arg(std::max(dark, light))
        .arg(std::min(dark, light));
}

// Of a game that stopped before its end. Empty if it names no result.
QString statedText(const std::string& result) {
    if (const auto score = othello::scoreIn(result))
        return scoreText(*score);
    const auto lead = othello::darksLeadIn(result);
    if (!lead)
        return {};
    const bool dark = *lead > 0;
    if (result.find('R') == 2)
        return dark ? Results::tr("Black wins: White resigned")
                    : Results::tr("White wins: Black resigned");
    if (result.find('T') == 2)
        return dark ? Results::tr("Black wins on time") : Results::tr("White wins on time");
    return dark ? Results::tr("Black wins") : Results::tr("White wins");
}

} // namespace

QString turnText(const engines::OthelloView& view) {
    const engines::OthelloSnapshot& snapshot = view.board;
    if (snapshot.editing)
        return Results::tr("Setting up a position");
    if (snapshot.legal == 0)
        return scoreText(tournamentScore(othello::Game(snapshot.board)));
    const bool thinking = view.match.thinking;
    if (QString result = statedText(snapshot.result); !result.isEmpty() && !thinking)
        return result;
    const bool darks = snapshot.board.toMove == othello::Side::Dark;
    QString turn = darks ? Results::tr("Black to move") : Results::tr("White to move");
    if (thinking)
        turn = darks ? Results::tr("Black is thinking…") : Results::tr("White is thinking…");
    if (snapshot.followsPass)
        return (darks ? Results::tr("White passes. %1") : Results::tr("Black passes. %1"))
            .arg(turn);
    return turn;
}

QString resultText(const engines::OthelloState& game) {
    const othello::Tree& tree = *game.tree();
    if (const othello::Game& end = tree[tree.mainEnd()].game; end.isOver())
        return scoreText(tournamentScore(end));
    return statedText(detailsOf(tree).tags.result);
}

} // namespace mohreh::gui
