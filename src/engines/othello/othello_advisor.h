#pragma once

#include "engines/background_task.h"
#include "engines/othello/lazy_searcher.h"

namespace mohreh::engines {

struct OthelloAdvice {
    othello::Analysis analysis; // with no moves if there is no advice
    bool allMoves = false;      // or else a hint
    bool searching = false;
};

// Live values and hints. Whatever it says is about the position last set.
class OthelloAdvisor : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // None where no advice is wanted.
    void setPosition(const std::optional<othello::Position>& position);
    void showValues(bool shown);
    void hint();

signals:
    void adviceChanged(const mohreh::engines::OthelloAdvice& advice);

private:
    void search(const othello::Limits& limits);

    std::optional<othello::Position> position_;
    bool valuesShown_ = false;
    LazySearcher searcher_;
    BackgroundTask task_{this};
};

} // namespace mohreh::engines
