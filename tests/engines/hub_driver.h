#pragma once

#include "engines/engine_hub.h"
#include "support/waiting.h"

namespace mohreh::test {

// The engines with no window, and with the toy game. They live on the test's own thread, so no job
// can deliver between two commands unless the test waits there.
class HubDriver {
    qint64 clockAhead_ = 0; // in milliseconds; the hub reads it from its start

public:
    enum class Start { Resumed, Resuming };

    explicit HubDriver(const QString& home, Start start = Start::Resumed);

    // Waits until every job has ended.
    void settle();
    engines::GameEngine& game(const QString& name) const;
    engines::Document& document(const QString& gameName) const;
    // The whole game, with the moves that can be redone.
    QByteArray text(const QString& gameName) const;
    // Each waits for the result.
    void open(const QString& path);
    void paste(const QString& text);
    void takeSticks(int sticks) const;
    // The engines' clock runs on from there.
    void setClock(const QDateTime& now) { clockAhead_ = QDateTime::currentDateTime().msecsTo(now); }

    // The last that has come since `forgetNotice`.
    engines::Notice notice();
    void forgetNotice();
    const engines::WindowView& window();

    engines::EngineHub hub;

private:
    engines::Notice notice_;
    engines::WindowView window_;
};

} // namespace mohreh::test
