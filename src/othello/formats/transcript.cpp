#include "othello/formats/transcript.h"

#include "core/phrase.h"
#include "core/text.h"

namespace mohreh::othello {

using core::InputError;

Transcript::Transcript(const MoveLine& first, bool inList)
    : numbered_(first.numbered),
      inColumn_(first.moves.size() == 1 || (first.numbered && first.moves.size() == 2)),
      inList_(inList) {
    add(first);
}

Transcript::Transcript(const MoveLine& first, const std::string& count)
    : count_({first.number, count}) {
    if (core::parseNumber<std::size_t>(count).value_or(61) > 60) {
        fail({first.number, core::tr("a game has at most 60 moves, so {0} is not their number")
                                .with(core::quoted(count))});
    }
    add(first);
}

Fit Transcript::fitOf(const MoveLine& line) const {
    const auto startsAnotherIf = [](bool condition) {
        return condition ? Fit::StartsAnother : Fit::Continues;
    };
    if (line.moves.empty() && !line.fault)
        return Fit::Continues;
    if (count_) {
        return startsAnotherIf(moveCount_ == core::parseNumber<std::size_t>(count_->text) &&
                               line.numbered && !line.fault && line.canFollow({}));
    }
    if (inColumn_ && line.moves.size() <= 2)
        return startsAnotherIf(startsAtMoveOne(line) || (line.opensGame() && moveCount_ == 1));
    if (line.fault || !line.canFollow(game()))
        return startsAnotherIf(line.opensGame() || (inList_ && !line.numbered));
    return fitAfter(line, game(), numbered_);
}

void Transcript::add(const MoveLine& line) {
    try {
        for (std::size_t i = 0; i < line.moves.size() && !fault_; ++i)
            replay_.play(line.moves[i], line.number);
    } catch (const InputError& error) {
        fail(error);
    }
    moveCount_ = replay_.record().moves.size();
    if (line.fault)
        fail(*line.fault);
}

void Transcript::fail(const InputError& fault) {
    if (!fault_)
        fault_ = fault;
}

Record Transcript::finish() {
    if (fault_)
        throw StoppedGame(*fault_, replay_.record());
    if (count_ && moveCount_ != core::parseNumber<std::size_t>(count_->text)) {
        throw InputError(count_->number, core::tr("the number of moves is given as {0}, but is {1}")
                                             .with(count_->text, moveCount_));
    }
    return std::move(replay_.record());
}

std::string writeTranscript(std::span<const Square> moves) {
    std::string text;
    for (const Square square : moves)
        text += nameOf(square);
    return core::lowered(text);
}

std::string writeJudgeInput(std::span<const Square> moves) {
    std::string text = std::to_string(moves.size()) + '\n';
    for (const Square& square : moves)
        text += nameOf(square) + (&square == &moves.back() ? '\n' : ' ');
    return text;
}

std::string writeJudgeOutput(const Game& game) {
    return fmt::format("{} {}", game.discCount(Side::Dark), game.discCount(Side::Light));
}

} // namespace mohreh::othello
