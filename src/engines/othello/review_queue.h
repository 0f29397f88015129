#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <stop_token>

namespace mohreh::engines {

// Lets threads work one at a time: those of the lowest rank first, and then in the order of their
// coming.
class ReviewQueue {
public:
    // Waits for the turn, unless it is stopped. The work's own token also stops it when one of a
    // lower rank comes, and it should then ask for another turn.
    void inTurn(int rank, const std::stop_token& stop,
                const std::function<void(const std::stop_token&)>& work);

private:
    struct Place {
        int rank;
        std::stop_source turn;
    };

    std::mutex mutex_;
    std::condition_variable_any turnEnded_;
    std::list<Place> places_; // the first has its turn
};

} // namespace mohreh::engines
