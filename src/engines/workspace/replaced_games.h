#pragma once

#include "engines/board_state.h"
#include "engines/job.h"
#include "engines/shared.h"

#include <QDateTime>

namespace mohreh::engines {

struct ReplacedGame {
    QString path;
    QString gameName;
    QDateTime time;
    std::optional<int> moveCount; // not known for one that an earlier release kept
    QString summary;
};

// The folder of games that have left their boards and are nowhere else, which all running copies
// share. It lives on the worker thread. Games go by the order in which they came, whatever the
// clock said, and the oldest is removed only for room.
class ReplacedGames : public QObject {
    Q_OBJECT

public:
    // For each board, so that play on one cannot push out work on another.
    static constexpr int mostKept = 10'000;
    static constexpr qint64 mostBytes = qint64{200} << 20;
    static constexpr int leastKept = 20; // however large

    // The work of writing a copy, for any thread. It throws core::InputError, and may then be
    // tried again. Once it has succeeded, it does nothing.
    using Copy = std::function<void()>;

    ReplacedGames(QString folder, int copyNumber, QObject* parent, Job::FailureHandler showFailure);

    // `file` is the game's own, if it has one.
    Copy copyOf(const BoardStatePtr& state, const QString& gameName, const QString& file) const;
    Copy copyOfText(const std::string& text, const QString& gameName, const QString& summary) const;
    // Takes in a game's folder from the workspace, unread. False if it cannot be moved.
    bool adopt(const QString& stateFolder);

    // Lists the folder again, in the background.
    void refresh();
    // The newest first.
    const Shared<QList<ReplacedGame>>& games() const { return games_; }

signals:
    void changed();

private:
    Copy copyNamed(const QString& ending,
                   const std::function<void(const QString& path)>& write) const;

    QString folder_;
    int copyNumber_;
    Shared<QList<ReplacedGame>> games_;
    Job* listing_;
};

} // namespace mohreh::engines
