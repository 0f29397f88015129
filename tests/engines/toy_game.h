#pragma once

#include "engines/game_type.h"

namespace mohreh::test {

// A fourth game, to show how little one needs: players take one to three sticks from a heap of 21.
class ToyState final : public engines::BoardState {
public:
    // The move takes the place of any after the board. Null if the rules forbid it.
    std::shared_ptr<const ToyState> after(int sticks) const;

    int moveCount() const override { return static_cast<int>(moves_.size()); }
    int cursor() const override { return cursor_; }
    QString moveLabel(int index) const override { return QString::number(moves_[index]); }
    engines::BoardStatePtr seek(int moves) const override;
    std::string text(const core::Progress& progress) const override;

private:
    std::vector<int> moves_;
    int cursor_ = 0;
};

extern const engines::GameType toyType;

} // namespace mohreh::test
