#pragma once

#include "engines/board_state.h"
#include "engines/job.h"
#include "engines/shared.h"

#include <QDateTime>
#include <QDir>

namespace mohreh::engines {

struct ReplacedGame {
    QString path;
    QString gameName;
    QDateTime time;
    std::optional<int> moveCount; // not known for one that an earlier release kept
    QString summary;
};

// The folder of unsaved games that have left their boards, which all running copies share. It
// lives on the worker thread. An old game is removed only once twenty newer ones are whole.
class ReplacedGames : public QObject {
    Q_OBJECT

public:
    ReplacedGames(QString folder, int copyNumber, QObject* parent, Job::FailureHandler showFailure);

    // Gives the work of writing a copy, for any thread. It throws core::InputError, and may then
    // be tried again. `file` is the game's own, if it has one.
    std::function<void()> copyOf(const BoardStatePtr& game, const QString& gameName,
                                 const QString& file);
    // Takes in a game's folder from the workspace, unread. False if it cannot be moved.
    bool adopt(const QString& stateFolder);
    // Makes a game that is being opened the newest, so that the one which it replaces cannot push
    // it out. Gives its new path. Any other path comes back as it is.
    QString renew(const QString& path);

    // Lists the folder again, in the background.
    void refresh();
    // The newest first.
    const Shared<QList<ReplacedGame>>& games() const { return games_; }

signals:
    void changed();

private:
    QString nextPath(const QString& label, const QString& gameName);

    QString folder_;
    int copyNumber_;
    qint64 lastTime_ = 0;
    Shared<QList<ReplacedGame>> games_;
    Job* listing_;
};

} // namespace mohreh::engines
