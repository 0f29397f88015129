#pragma once

#include "wall/proof/pass.h"
#include "wall/proof/plan_stack.h"

#include <utility>

namespace mohreh::wall {

// Depth-first branch and bound. Two moves with a column between them commute, so only the order
// with the left one first is searched.
template <class Board>
class TreeWalker final : public Walker {
public:
    TreeWalker(SearchContext& context, std::size_t stackBytes)
        : context_(context), rules_(context.rules()), stackBytes_(stackBytes),
          board_(context.wall()) {
        for (const auto& [colour, count] : context.wall().colourCounts()) {
            counts_.push_back(count);
            rootStake_.whole += worth(count);
            rootStake_.loneColours += count == 1 ? 1 : 0;
        }
    }

    std::size_t keyWords() const override { return board_.keyOf(board_.root()).size(); }

    void enter(Pass& pass) override {
        pass_ = &pass;
        task_ = pass.nextTask++;
        tasksSeen_ = 0;
        frames_.assign(1, {board_.root(), rootStake_, {}, 0, 0});
        if constexpr (Board::looksAhead) {
            frames_[0].move.left = Board::occupied(board_.root());
            plans_.reset(pass.plans ? &*pass.plans : nullptr);
        }
        started_ = false;
    }

    State walk(std::int64_t& budget) override {
        while (!frames_.empty() && budget > 0 && !context_.finished()) {
            nodes_ = 0;
            visits_ = 0;
            floor_ = std::max(pass_->floor, context_.bestScore());
            const int batch = pass_->table.isFresh() ? 1 : 4096;
            while (!frames_.empty() && nodes_ < batch) {
                if (frames_.size() * board_.bytes() + moves_.size() * sizeof(Move) > stackBytes_)
                    return State::OutOfMemory;
                step();
                nodes_ += plans_.takeNodes();
            }
            budget -= nodes_;
            context_.countNodes(nodes_);
            pass_->table.countVisits(visits_);
            if (frames_.empty()) {
                pass_->nodes += nodes_;
            } else if (!pass_->spend(nodes_)) {
                while (!frames_.empty())
                    backUp();
            }
        }
        return frames_.empty() ? State::Done : State::Paused;
    }

private:
    using Bits = typename Board::Bits;
    using Move = typename Board::Move;

    struct Stake {
        Score score = 0;
        Score whole = 0; // the points for taking each colour in one move
        int loneColours = 0;
    };
    struct Frame {
        typename Board::Position position;
        Stake stake;
        Move move; // that led here
        std::size_t firstMove;
        std::size_t nextMove;
    };

    Score worth(int count) const {
        return count >= smallestMove(rules_) ? moveScore(rules_, count) : 0;
    }

    Stake after(Stake stake, const Move& move) const {
        const int count = counts_[move.colour];
        return {stake.score + moveScore(rules_, move.bricks),
                stake.whole - worth(count) + worth(count - move.bricks),
                stake.loneColours + (count - move.bricks == 1 ? 1 : 0)};
    }

    // The points that a line may still waste and yet beat the floor.
    Score slackOf(const Stake& stake, Score floor) const {
        return stake.score + stake.whole + (stake.loneColours == 0 ? clearingBonus(rules_) : 0) -
               floor - 1;
    }

    void step() {
        nodes_ += board_.cost();
        if (!std::exchange(started_, true))
            return listMoves();
        Frame& frame = frames_.back();
        if (frame.nextMove == moves_.size())
            return backUp();
        const Move move = moves_[frame.nextMove++];
        const int depth = static_cast<int>(frames_.size());
        if (depth == pass_->taskDepth) {
            if (tasksSeen_ > task_)
                task_ = pass_->nextTask++;
            if (tasksSeen_++ != task_)
                return;
        }
        Frame next{board_.after(frame.position, move), after(frame.stake, move), move,
                   moves_.size(), moves_.size()};
        if (depth >= pass_->taskDepth) {
            const auto key = board_.keyOf(next.position);
            if (!pass_->table.admit(key, core::hashOf(key), next.stake.score, task_))
                return;
            ++visits_;
        }
        counts_[move.colour] -= move.bricks;
        if constexpr (Board::looksAhead)
            plans_.push(frame.move.left, move.left, currentFloor());
        frames_.push_back(std::move(next));
        listMoves();
    }

    void backUp() {
        const Frame& frame = frames_.back();
        moves_.resize(frame.firstMove);
        if (frames_.size() > 1) {
            counts_[frame.move.colour] += frame.move.bricks;
            if constexpr (Board::looksAhead)
                plans_.pop();
        }
        frames_.pop_back();
    }

    // Above the tasks, every thread must see the same moves, whatever has been found since.
    Score currentFloor() const {
        return std::ssize(frames_) > pass_->taskDepth ? floor_ : pass_->floor;
    }

    void listMoves() {
        const Frame& frame = frames_.back();
        if (board_.isOver(frame.position, rules_))
            return offerLine();
        const Score floor = currentFloor();
        board_.forEachMove(frame.position, rules_, frame.move.firstColumn - 1,
                           slackOf(frame.stake, floor), movableCells(frame), [&](Move move) {
                               const Score slack = slackOf(after(frame.stake, move), floor);
                               if (slack >= 0 && promises(frame, move))
                                   moves_.push_back(move);
                           });
    }

    Bits movableCells(const Frame& frame) const {
        if constexpr (Board::looksAhead) {
            if (plans_.binds())
                return Board::moved(plans_.movable(), frame.move.left,
                                    Board::occupied(frame.position));
        }
        return ~Bits{0};
    }

    bool promises(const Frame& frame, Move& move) {
        if constexpr (Board::looksAhead) {
            if (frames_.size() > 1 && board_.commute(frames_.end()[-2].position, frame.move, move))
                return false;
            ++nodes_;
            if (plans_.binds()) {
                move.left =
                    frame.move.left &
                    ~Board::moved(move.cells, Board::occupied(frame.position), frame.move.left);
                if (!plans_.allows(frame.move.left, move.left, currentFloor()))
                    return false;
            }
            pass_->table.prefetch(core::hashOf(Board::keyOf(board_.after(frame.position, move))));
        }
        return true;
    }

    void offerLine() {
        Score score = frames_.back().stake.score;
        bool cleared = true;
        for (const int count : counts_) {
            score -= leftoverPenalty(rules_, count);
            cleared = cleared && count == 0;
        }
        score += cleared ? clearingBonus(rules_) : 0;
        if (score <= context_.bestScore())
            return;
        std::vector<Cell> line;
        for (std::size_t depth = 1; depth < frames_.size(); ++depth)
            line.push_back(board_.cellOf(frames_[depth].move));
        context_.offer(line, score);
        floor_ = std::max(floor_, score);
    }

    SearchContext& context_;
    Rules rules_;
    std::size_t stackBytes_;
    Board board_;
    Stake rootStake_;

    Pass* pass_ = nullptr;
    std::uint64_t task_ = 0;
    std::uint64_t tasksSeen_ = 0;
    bool started_ = false;
    Score floor_ = 0;
    std::int64_t nodes_ = 0;
    std::uint64_t visits_ = 0;
    std::vector<int> counts_;
    std::vector<Frame> frames_;
    std::vector<Move> moves_;
    PlanStack<Board> plans_;
};

} // namespace mohreh::wall
