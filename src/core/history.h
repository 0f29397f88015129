#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace mohreh::core {

// The moves of a game, and how many of them are on the board. The rest can be redone.
template <class Move>
class History {
public:
    History() = default;
    explicit History(std::vector<Move> moves) : moves_(std::move(moves)), cursor_(moves_.size()) {}

    const std::vector<Move>& all() const { return moves_; }
    std::span<const Move> played() const { return std::span(moves_).first(cursor_); }
    std::size_t cursor() const { return cursor_; }

    // Playing the move that would be redone keeps the moves after it. Any other drops them.
    void play(const Move& move) {
        if (cursor_ == moves_.size() || !(moves_[cursor_] == move)) {
            moves_.resize(cursor_);
            moves_.push_back(move);
        }
        ++cursor_;
    }

    void goTo(std::size_t cursor) { cursor_ = cursor < moves_.size() ? cursor : moves_.size(); }

private:
    std::vector<Move> moves_;
    std::size_t cursor_ = 0;
};

} // namespace mohreh::core
