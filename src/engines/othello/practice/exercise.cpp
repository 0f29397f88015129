#include "engines/othello/practice/exercise.h"

namespace mohreh::engines {

using othello::Square;

Exercise::Exercise(Tools exerciseTools) : tools(std::move(exerciseTools)) {
    pause_.setSingleShot(true);
    pause_.setInterval(450);
    connect(&pause_, &QTimer::timeout, this, [this] { std::exchange(afterPause_, {})(); });
}

ExerciseView Exercise::view() const {
    ExerciseView view = shown_;
    view.asks = answer_.has_value();
    if (verdict_)
        view.verdict = verdict_();
    describe(view);
    if (showsLine()) {
        view.played.moves.resize(movesBeforeLine_);
        std::ranges::copy(shownLine_, std::back_inserter(view.played.moves));
        view.lastMove = shownLine_.back();
        view.hinted = 0;
        view.answer.reset();
        view.wrongMove.reset();
        for (othello::Reason& reason : view.reasons)
            reason.squares = 0;
        view.task = tr("The board shows that line. Click on it to come back.");
    }
    return view;
}

void Exercise::play(Square move) {
    if (answer_)
        judge(move);
}

void Exercise::hint() {
    if (!answer_)
        return;
    for (const othello::Squares quarter : othello::quadrants) {
        if ((quarter & othello::only(*answer_)) != 0)
            shown_.hinted = quarter;
    }
    hintGiven();
    say(Tone::Plain, [corner = *othello::each(shown_.hinted & othello::corners)] {
        return tr("Look in the quarter of %1.").arg(textOf(corner));
    });
}

void Exercise::showAnswer() {
    if (!answer_)
        return;
    answerRequested(); // first, so that no crash loses what was seen
    shown_.answer = answer_;
    const auto verdict = [move = *answer_] { return tr("The answer is %1.").arg(textOf(move)); };
    say(Tone::Plain, verdict, answerLine_);
}

void Exercise::showLine(const othello::Moves& moves) {
    shownLine_.clear();
    if (std::ranges::mismatch(moves, shown_.line).in1 == moves.end())
        std::ranges::remove_copy(moves, std::back_inserter(shownLine_), othello::pass);
    tools.engine->update();
}

void Exercise::setBoard(const othello::Record& played, std::optional<Square> lastMove) {
    tools.searching->drop();
    pause_.stop();
    shown_ = {};
    shownLine_.clear();
    shown_.played = played;
    shown_.lastMove = lastMove;
    answer_.reset();
    verdict_ = {};
    tools.engine->update();
}

void Exercise::makeMove(Square move) {
    tools.searching->drop();
    shown_.played.moves.push_back(move);
    shown_.lastMove = move;
    shown_.hinted = 0;
    shown_.answer.reset();
    shown_.wrongMove.reset();
    answer_.reset();
    tools.engine->update();
}

void Exercise::ask(Square answer, const othello::Moves& line) {
    answer_ = answer;
    answerLine_ = line;
    tools.engine->update();
}

void Exercise::say(Tone tone, Sentence verdict, const othello::Moves& line) {
    shown_.tone = tone;
    shown_.line = line;
    shownLine_.clear();
    const othello::Moves& made = shown_.played.moves;
    movesBeforeLine_ = made.size();
    if (!line.empty() && !made.empty() && made.back() == line.front())
        --movesBeforeLine_;
    shown_.lineStart = othello::Game(shown_.played.start, std::span(made).first(movesBeforeLine_));
    verdict_ = std::move(verdict);
    tools.engine->update();
}

void Exercise::afterPause(std::function<void()> then) {
    afterPause_ = std::move(then);
    pause_.start();
}

} // namespace mohreh::engines
