#pragma once

#include "othello/game.h"
#include "othello/protocols/protocol_player.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace mohreh::othello {

// The NBoard protocol, version 2. Commands are carried out in order on a thread of its own, so that
// a ping can stop the searches before it.
class NBoard {
public:
    // `say` gets each line of output, on that thread.
    NBoard(ProtocolPlayer& player, std::function<void(const std::string&)> say);
    // Waits for what has been asked; after `quit`, for a second at most.
    ~NBoard();

    // False after `quit`.
    bool take(const std::string& line);

private:
    struct Order {
        std::string line;
        std::stop_token stop;
    };

    void serve(const std::stop_token& dismissed);
    void obey(const Order& order);
    void setGame(const std::string& ggf);
    void play(std::string_view move);
    Analysis think(Limits limits, const std::stop_token& stop);
    void sayBookMoves(int most);
    void go(const std::stop_token& stop);
    void analyseGame(const std::stop_token& stop);

    ProtocolPlayer& player_;
    std::function<void(const std::string&)> say_;
    std::vector<Position> positions_{Position()}; // after each move or pass
    std::array<std::optional<double>, 2> clocks_; // the mover's first
    bool darkFirst_ = true;

    std::stop_source searches_;
    bool quit_ = false;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Order> orders_;
    std::jthread thread_;
};

} // namespace mohreh::othello
