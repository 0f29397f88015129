#pragma once

#include "engines/othello/othello_state.h"
#include "engines/othello/user_files/my_games.h"

namespace mohreh::engines {

othello::Day today();
QDate dateOf(othello::Day day);

// What the window shows before any exercise.
struct PracticeOverview {
    int cards = 0;
    int due = 0;
    std::optional<othello::SittingResult> lastSitting = {};
    std::array<int, 2> repertoireLines{};
    std::array<QString, 2> repertoirePaths{};

    bool operator==(const PracticeOverview&) const = default;
};

// The deck and the repertoires, and the files that they come from, which all running copies share.
// It lives on the worker thread. An event is in its file before `record` returns, and the file is
// only ever added to, so no crash loses any history.
class PracticeStore : public QObject {
    Q_OBJECT

public:
    explicit PracticeStore(Engine& engine);

    Job* const reading;

    const othello::Deck& deck() const { return contents_->deck; }
    const othello::Repertoire& repertoire(othello::Side side) const;
    QString repertoirePath(othello::Side side) const;

    void setMistakes(const MyGames::Mistakes& mistakes);
    // Reads the files again. `then` replaces any that is still waiting.
    void read(const std::function<void()>& then = {});
    const PracticeOverview& overview() const { return overview_; }

    void record(const othello::PracticeEvent& event);
    void addToRepertoire(othello::Side side, const OthelloState& game);

private:
    struct Contents {
        othello::Deck deck;
        othello::Repertoires repertoires;
        QStringList faults;
    };

    void countCards();

    Engine& engine_;
    Workspace& workspace_;
    const QString historyPath_;
    const std::array<QString, 2> repertoirePaths_;
    MyGames::Mistakes mistakes_; // null until My games has been read
    std::shared_ptr<const Contents> contents_ = std::make_shared<Contents>();
    PracticeOverview overview_;
    std::function<void()> afterReading_;
};

} // namespace mohreh::engines
