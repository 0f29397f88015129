#include "engines/othello/modes/match_mode.h"

namespace mohreh::engines {

using othello::Side;
using othello::Square;

MatchMode::MatchMode(const Parts& parts, ComputerPlayer& computer, const MatchSettings& settings)
    : Mode(parts), computer_(computer), settings_(settings) {
    QObject::connect(&clock_, &GameClock::ranOut, &engine, [this](Side side) {
        change(afterLossOnTime(withTimeLeft(), side, occasion()));
    });
    storing_.setInterval(3000);
    QObject::connect(&storing_, &QTimer::timeout, &engine, [this] { storeTimeLeft(); });
}

OthelloCommands MatchMode::allowed() const {
    OthelloCommands commands{.step = true, .moveNow = computer_.isThinking(), .annotate = true};
    if (match().allowsAids())
        commands = studyCommands();
    commands.resign = match().isUnderWay();
    commands.rematch = !match().isUnderWay();
    return commands;
}

void MatchMode::describe(OthelloView& view) const {
    view.board.marksLegalMoves = match().allowsAids();
    view.match.thinking = computer_.isThinking();
    if (match().isTimed())
        view.match.clock = clock_.reading();
}

Occasion MatchMode::occasion() const {
    return {engine.workspace.now(), settings_.name};
}

OthelloState MatchMode::withTimeLeft() const {
    Match now = match();
    if (now.isTimed() && clocksInState_)
        now.clocks = clock_.reading().left();
    return game().withMatch(now);
}

void MatchMode::play(Square square) {
    if (computer_.isThinking())
        return engine.refuse(tr("It is the computer’s turn."));
    if (!isLegal(game().board(), square))
        return;
    if (!match().allowsAids() && game().node() != game().tree()->mainEnd()) {
        return engine.refuse(
            tr("In a game without aids, a move cannot be taken back. Go to its end to play on."));
    }
    change(afterMove(withTimeLeft(), square, occasion()));
}

bool MatchMode::skipsBoardAfter(int moves) const {
    const othello::Tree& tree = *game().tree();
    return match().isAgainstComputer() && !match().isOver() &&
           !tree[game().line().back()].game.isOver() &&
           match().levelOf(tree[game().line()[moves]].game.sideToMove()) != person;
}

void MatchMode::undo() {
    if (document.undoEdit())
        return;
    int moves = game().cursor() - 1;
    while (moves >= 0 && skipsBoardAfter(moves))
        --moves;
    if (moves >= 0)
        document.goTo(moves);
}

void MatchMode::redo() {
    if (document.redoEdit())
        return;
    int moves = game().cursor() + 1;
    while (moves < game().moveCount() && skipsBoardAfter(moves))
        ++moves;
    document.goTo(moves);
}

void MatchMode::moveNow() {
    if (computer_.isThinking())
        computer_.hurry();
    else
        think();
}

void MatchMode::resign() {
    change(afterResignation(withTimeLeft(), occasion()));
}

void MatchMode::think() {
    computer_.think(withTimeLeft(), [this](std::optional<Square> move) {
        if (move)
            return change(afterMove(withTimeLeft(), *move, occasion()));
        Match waiting = withTimeLeft().match();
        waiting.turn.reset(); // or it would fail again at once
        change(game().withMatch(waiting));
    });
}

void MatchMode::followState() {
    computer_.stopUnlessAbout(game());
    const othello::Game& board = game().board();
    const bool isComputersTurn = match().turn == game().node() && !board.isOver() &&
                                 match().levelOf(board.sideToMove()) != person;
    if (match().phase == Match::Phase::Ended)
        computer_.stop();
    if (match().clocks != clocksInState_) {
        clocksInState_ = match().clocks;
        clock_.set(clocksInState_.value_or(Match::Clocks()));
    }
    if (isComputersTurn && !computer_.isThinking())
        think();
    followClock();
}

// The computer's time stands still while the board is away from its position.
void MatchMode::followClock() {
    std::optional<Side> running;
    if (const auto turn = match().turn; turn && match().isTimed()) {
        const othello::Game& board = (*game().tree())[*turn].game;
        if (!board.isOver() &&
            (match().levelOf(board.sideToMove()) == person || computer_.isThinking()))
            running = board.sideToMove();
    }
    clock_.run(running);
    if (!match().isTimed())
        storing_.stop();
    else if (!storing_.isActive())
        storing_.start();
}

void MatchMode::storeTimeLeft() {
    if (const OthelloState now = withTimeLeft(); now.match().clocks != match().clocks)
        change(now);
}

void MatchMode::leave() {
    storeTimeLeft();
    computer_.stop();
    clock_.run(std::nullopt);
    clocksInState_.reset();
    storing_.stop();
}

} // namespace mohreh::engines
