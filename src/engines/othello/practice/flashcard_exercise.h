#pragma once

#include "engines/othello/practice/exercise.h"
#include "othello/practice/card.h"

namespace mohreh::engines {

// A few cards, one after another, and then a summary. A card's first answer is the one that counts,
// and it is recorded at once. One that is not confirmed is searched first, and may be dropped.
class FlashcardExercise final : public Exercise {
    Q_OBJECT

public:
    // There must be a card.
    FlashcardExercise(Tools tools, std::vector<othello::Card> cards);

    void next() override;

protected:
    void describe(ExerciseView& view) const override;
    void judge(othello::Square move) override;
    void hintGiven() override { hinted_ = true; }
    void answerRequested() override;

private:
    const othello::Card& card() const { return cards_[index_]; }
    bool isOver() const { return index_ == std::ssize(cards_); }
    void showCard();
    void confirmCard();
    void grade(othello::Grade grade);
    void accept(othello::Square move);
    void reject(othello::Square move, Sentence why, const othello::Moves& refutation = {});
    QString task() const;
    QString summary() const;

    std::vector<othello::Card> cards_;
    int index_ = -1;
    bool hinted_ = false;
    bool graded_ = false;
    bool answerIsOut_ = false;
    int dropped_ = 0;
    othello::SittingResult result_;
    const qint64 began_;
};

} // namespace mohreh::engines
