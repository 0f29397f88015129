#include "engines/othello/practice/flashcard_exercise.h"

#include "engines/othello/user_files/practice_store.h"
#include "othello/study/canonical.h"
#include "othello/study/review_text.h"

namespace mohreh::engines {

using namespace othello;

namespace {

QString discsText(Value loss, bool exact) {
    return QString::fromStdString(lossText(loss, exact));
}

} // namespace

FlashcardExercise::FlashcardExercise(Tools exerciseTools, std::vector<Card> cards)
    : Exercise(std::move(exerciseTools)), cards_(std::move(cards)),
      began_(tools.engine->workspace.now().toMSecsSinceEpoch()) {}

void FlashcardExercise::next() {
    if (isOver())
        return;
    ++index_;
    showCard();
}

void FlashcardExercise::showCard() {
    answerIsOut_ = false;
    hinted_ = false;
    graded_ = false;
    if (isOver())
        return setBoard(Record(played()), lastMove());
    setBoard({card().position.setup()}, card().lastMove);
    if (!card().isConfirmed)
        return confirmCard();
    markWrong(card().played);
    ask(card().best, card().line);
}

void FlashcardExercise::confirmCard() {
    search(
        [doubted = card()](Searcher& searcher, const std::stop_token& stop) {
            return judgeAtStage(searcher, doubted.position, doubted.played, settledStage, stop);
        },
        [this](const MoveReview& found) {
            if (found.loss >= mistake) {
                cards_[index_].setReview(found);
            } else {
                tools.store->discard(card());
                cards_.erase(cards_.begin() + index_);
                ++dropped_;
            }
            showCard();
        });
}

void FlashcardExercise::answerRequested() {
    answerIsOut_ = true;
    grade(Grade::Wrong);
}

void FlashcardExercise::describe(ExerciseView& view) const {
    if (isOver()) {
        view.title = tr("The sitting is over");
        view.task = summary();
        return;
    }
    view.title = tr("%1 of %2").arg(index_ + 1).arg(cards_.size());
    view.task = task();
    view.source = QString::fromStdString(card().source).simplified();
    view.nextText = graded_ ? tr("Next") : tr("Skip");
    if (answerIsOut_) {
        view.explained = card().played;
        view.reasons = reasonsAgainst(card().position.position(), card().played, card().refutation,
                                      card().line);
    }
}

QString FlashcardExercise::task() const {
    if (!card().isConfirmed)
        return tr("A deeper search is checking that this was a mistake…");
    const bool dark = card().position.sideToMove() == Side::Dark;
    if (card().repertoireMoves != 0) {
        return (dark ? tr("Black slipped with %1. Play the move of your repertoire.")
                     : tr("White slipped with %1. Play the move of your repertoire."))
            .arg(textOf(card().played));
    }
    return (dark ? tr("Black lost %2 discs with %1. Find a better move.")
                 : tr("White lost %2 discs with %1. Find a better move."))
        .arg(textOf(card().played), discsText(card().loss, card().exact));
}

QString FlashcardExercise::summary() const {
    QStringList lines{
        tr("Right at once: %1 of %2").arg(result_.count(Grade::Right)).arg(cards_.size()),
        tr("Right with a hint: %1").arg(result_.count(Grade::Hinted)),
        tr("Missed: %1").arg(result_.count(Grade::Wrong))};
    if (const auto skipped = std::ssize(cards_) - result_.answers(); skipped > 0)
        lines << tr("Skipped: %1").arg(skipped);
    if (dropped_ > 0)
        lines << tr("No mistake after all, by a deeper search: %1").arg(dropped_);
    const DeckCounts& deck = tools.store->overview().deck;
    if (deck.due > 0)
        lines << "" << tr("Cards still due today: %1").arg(deck.due);
    else if (deck.cards > 0)
        lines << ""
              << tr("The next card is due on %1.")
                     .arg(dateOf(deck.firstDueDay).toString(Qt::ISODate));
    return lines.join('\n');
}

void FlashcardExercise::judge(Square move) {
    const Card& now = card();
    if (keyAfter(now.position, move) == keyAfter(now.position, now.best) ||
        (now.repertoireMoves & only(move)) != 0)
        return accept(move);
    if (now.repertoireMoves != 0) {
        return reject(move, [move] {
            return tr("%1 is not in your repertoire. Try another move.").arg(textOf(move));
        });
    }
    search(
        [position = now.position, move](Searcher& searcher, const std::stop_token& stop) {
            return judgeAtStage(searcher, position, move, settledStage, stop);
        },
        [this](const MoveReview& found) {
            if (found.loss <= perDisc && found.move != card().played)
                return accept(found.move);
            const bool again = found.move == card().played;
            const QString loss = discsText(again ? card().loss : found.loss, found.exact);
            const auto why = [move = found.move, loss] {
                return tr("%1 loses %2 discs. Try another move.").arg(textOf(move), loss);
            };
            Moves refutation = found.refutation;
            refutation.insert(refutation.begin(), found.move);
            reject(found.move, why, refutation);
        });
}

void FlashcardExercise::accept(Square move) {
    const bool missed = graded_;
    answerIsOut_ = true;
    grade(hinted_ ? Grade::Hinted : Grade::Right);
    makeMove(move);
    const auto verdict = [move, missed] {
        return (missed ? tr("%1 it is. This card will come back soon.") : tr("Right: %1."))
            .arg(textOf(move));
    };
    say(Tone::Right, verdict, move == card().best ? card().line : Moves());
}

void FlashcardExercise::reject(Square move, Sentence why, const Moves& refutation) {
    grade(Grade::Wrong);
    markWrong(move);
    say(Tone::Wrong, std::move(why), refutation);
}

void FlashcardExercise::grade(Grade grade) {
    if (std::exchange(graded_, true))
        return;
    ++result_.grades.at(static_cast<int>(grade));
    tools.store->record(CardAnswer{tools.store->today(), began_, card().position.setup(), grade});
}

} // namespace mohreh::engines
