#include "engines/othello_engine.h"

#include "othello/game_text.h"

namespace mohreh::engines {

using othello::Side;

void OthelloEngine::newGame() {
    replaceGame([this] { history_ = {}; });
}

void OthelloEngine::play(othello::Square square) {
    othello::Game next = game();
    if (next.isOver())
        return tell(Notice::Kind::Refusal, tr("The game is over."));
    if (!next.play(square)) {
        const QString why = (next.position().empties() & othello::only(square)) == 0
                                ? tr("%1 is taken.")
                                : tr("%1 is not legal: it encloses no disc.");
        return tell(Notice::Kind::Refusal,
                    why.arg(QString::fromStdString(othello::nameOf(square))));
    }
    history_.play(square);
    publishMove();
}

void OthelloEngine::copyJudgeInput() {
    emit copied(QString::fromStdString(othello::writeJudgeInput(history_.played())));
}

void OthelloEngine::copyJudgeOutput() {
    emit copied(QString::fromStdString(othello::writeJudgeOutput(game())));
}

QString OthelloEngine::moveLabel(int index) const {
    othello::Game game(std::span(history_.all()).first(index));
    const bool dark = game.sideToMove() == Side::Dark;
    game.play(history_.all()[index]);
    const QString square = QString::fromStdString(othello::nameOf(history_.all()[index]));
    if (game.followsPass())
        return (dark ? tr("Dark %1, light passes") : tr("Light %1, dark passes")).arg(square);
    return (dark ? tr("Dark %1") : tr("Light %1")).arg(square);
}

void OthelloEngine::emitSnapshot() {
    const othello::Game now = game();
    const auto played = history_.played();
    emit changed({now.discs(Side::Dark), now.discs(Side::Light), now.position().moves(),
                  now.sideToMove(), played.empty() ? std::nullopt : std::optional(played.back()),
                  now.followsPass()});
}

std::string OthelloEngine::text() const {
    // An empty transcript would be an empty file, so the start is written as the judge would.
    if (history_.cursor() == 0)
        return othello::writeJudgeInput({});
    return othello::writeTranscript(history_.played());
}

void OthelloEngine::load(const std::string& text) {
    const auto games = othello::readGames(text);
    if (games.size() > 1)
        forgetPath(); // saving one game there would lose the others
    replaceGame([&] { history_ = core::History(games.front()); });
    if (games.size() > 1)
        tell(Notice::Kind::Note, tr("This is the first of %1 games.").arg(games.size()));
}

} // namespace mohreh::engines
