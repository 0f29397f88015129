#include "engines/othello/review_queue.h"

#include <QScopeGuard>

#include <algorithm>

namespace mohreh::engines {

void ReviewQueue::inTurn(int rank, const std::stop_token& stop,
                         const std::function<void(const std::stop_token&)>& work) {
    std::unique_lock lock(mutex_);
    auto behind = places_.end();
    if (!places_.empty()) {
        behind = std::find_if(std::next(places_.begin()), places_.end(),
                              [rank](const Place& other) { return other.rank > rank; });
    }
    const auto place = places_.insert(behind, {rank, {}});
    if (places_.front().rank > rank)
        places_.front().turn.request_stop();
    const auto leave = qScopeGuard([&] {
        if (!lock.owns_lock())
            lock.lock();
        places_.erase(place);
        turnEnded_.notify_all();
    });
    if (!turnEnded_.wait(lock, stop, [&] { return place == places_.begin(); }))
        return;
    lock.unlock();
    const std::stop_callback passOn(stop, [&] { place->turn.request_stop(); });
    work(place->turn.get_token());
}

} // namespace mohreh::engines
