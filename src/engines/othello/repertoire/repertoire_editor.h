#pragma once

#include "engines/othello/othello_state.h"
#include "engines/othello/user_files/practice_store.h"

namespace mohreh::engines {

// Changes the two repertoires in their files, and can take the changes back, one by one. It lives
// on the worker thread. Each line is from the usual start, and has a move.
class RepertoireEditor : public QObject {
    Q_OBJECT

public:
    RepertoireEditor(Engine& engine, const PracticeStore& store)
        : QObject(&engine), engine_(engine), store_(store) {}

    void add(othello::Side side, const OthelloState& line);
    // It also removes this side's other answers on the way.
    void makeOnlyAnswer(othello::Side side, const OthelloState& line);
    void removeLine(othello::Side side, const othello::Moves& line);
    void removeLastMove(othello::Side side, const othello::Moves& line);
    // Nothing, unless the repertoire has that position. Undo takes a row of these back as one.
    void changeComment(othello::Side side, const othello::Game& position, const std::string& before,
                       const std::string& after);

    bool canUndo() const { return !changes_.empty(); }
    void undo();

private:
    struct Change {
        othello::Side side;
        std::string before; // as SGF
        std::string after;
        std::optional<std::uint64_t> commented; // the key of that position
    };

    void change(othello::Side side, const std::function<void(othello::Tree&)>& edit,
                const QString& news, std::optional<std::uint64_t> commented = {});
    void remember(const Change& made);

    Engine& engine_;
    const PracticeStore& store_;
    std::deque<Change> changes_; // the last few
};

} // namespace mohreh::engines
