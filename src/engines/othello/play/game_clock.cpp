#include "engines/othello/play/game_clock.h"

namespace mohreh::engines {

using othello::Side;

ClockReading::ClockReading(std::array<qint64, 2> milliseconds, std::optional<Side> running)
    : left_(milliseconds), running_(running) {
    since_.start();
}

std::array<qint64, 2> ClockReading::left() const {
    std::array<qint64, 2> now = left_;
    if (running_) {
        qint64& time = now[static_cast<int>(*running_)];
        time = std::max<qint64>(0, time - since_.elapsed());
    }
    return now;
}

GameClock::GameClock(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        const Side side = *reading_.running();
        run(std::nullopt);
        emit ranOut(side);
    });
}

void GameClock::set(std::array<qint64, 2> milliseconds) {
    timer_.stop();
    reading_ = ClockReading(milliseconds);
}

void GameClock::run(std::optional<Side> side) {
    if (side == reading_.running())
        return;
    reading_ = ClockReading(reading_.left(), side);
    timer_.stop();
    if (side)
        timer_.start(static_cast<int>(reading_.left()[static_cast<int>(*side)]));
}

} // namespace mohreh::engines
