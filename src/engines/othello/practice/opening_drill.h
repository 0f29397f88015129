#pragma once

#include "engines/othello/list/othello_library.h"
#include "engines/othello/practice/exercise.h"

namespace mohreh::engines {

// Lines of one colour's repertoire, from the start, against replies that vary. A slip shows its
// cost, and is recorded for the deck.
class OpeningDrill final : public Exercise {
    Q_OBJECT

public:
    // The list's games weigh in the replies. With `surprises`, some are not in the repertoire.
    // The first line follows `firstLine`, as far as the repertoire has that.
    OpeningDrill(Tools tools, othello::Side side, GameList list, bool surprises,
                 const othello::Moves& firstLine);

    void next() override;

protected:
    void describe(ExerciseView& view) const override;
    void judge(othello::Square move) override;

private:
    othello::Squares prepared() const;
    void goOn();
    void reply();
    void askUnprepared();
    void recordSlip(othello::Square move, othello::Square better, othello::Value cost);

    const othello::Side side_;
    const GameList list_;
    const bool surprises_;
    std::set<std::uint64_t> firstLine_; // the keys of its positions
    int lines_ = 0;
    int slips_ = 0;
    bool surprised_ = false;   // the last reply is not in the repertoire
    bool slippedHere_ = false; // a position's first slip is the one that counts
    bool finished_ = false;
};

} // namespace mohreh::engines
