#pragma once

#include "othello/position.h"

#include <QElapsedTimer>
#include <QTimer>

namespace mohreh::engines {

// Two players' times. A copy goes on running, so the window needs no news while a player thinks.
class ClockReading {
public:
    explicit ClockReading(std::array<qint64, 2> milliseconds = {},
                          std::optional<othello::Side> running = {});

    std::optional<othello::Side> running() const { return running_; }
    // Now, and never below 0.
    std::array<qint64, 2> left() const;

private:
    std::array<qint64, 2> left_;
    std::optional<othello::Side> running_;
    QElapsedTimer since_;
};

// A chess clock, on the worker thread.
class GameClock : public QObject {
    Q_OBJECT

public:
    explicit GameClock(QObject* parent);

    const ClockReading& reading() const { return reading_; }
    // It stands still afterwards.
    void set(std::array<qint64, 2> milliseconds);
    void run(std::optional<othello::Side> side);

signals:
    void ranOut(mohreh::othello::Side side);

private:
    ClockReading reading_;
    QTimer timer_{this};
};

} // namespace mohreh::engines
