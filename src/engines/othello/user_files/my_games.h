#pragma once

#include "engines/document.h"
#include "engines/othello/index/folder_index.h"
#include "engines/othello/review_service.h"

#include <QSet>

namespace mohreh::engines {

// The folder of the user's own games. The plain SGF files are the truth, and the index follows
// them. It lives on the worker thread. A game is written first and reviewed afterwards, so a review
// that a crash cut off is made at the next start.
class MyGames : public QObject {
    Q_OBJECT

public:
    // From now on, `document` saves each edit of a game whose SGF file is here.
    MyGames(Engine& engine, Document& document, CachePtr cache, ReviewServicePtr reviews);

    const QString folder;
    Job* const reading;

    bool holds(const QString& file) const;
    // Looks for files that have come, changed or gone, and names what is damaged.
    void scan();
    // Reads this one again, if it is here.
    void fileWritten(const QString& path);
    // While it is wanted, each reading ends with `listed`.
    void setListWanted(bool wanted) { isListWanted_ = wanted; }
    bool isUpToDate() const { return !needsScan_ && changed_.isEmpty() && !reading->isBusy(); }

    // The new file becomes the game's own. It gives the path.
    QString moveGameOnBoardHere(const QDateTime& time);
    // The same, but the game keeps the file that it has.
    QString copyGameOnBoardHere(const QDateTime& time);
    // Settles the review of the game in this file, in the background.
    void settle(const QString& path);
    // For a file that is not on the board. It does nothing for one that lies elsewhere.
    void storeReview(const QString& path, const othello::GameReview& review);

signals:
    void listed(const mohreh::io::GameFilesPtr& files);
    // After each reading. If it was cancelled or has failed, the rest waits for the next.
    void read(bool isWhole);
    void reviewed(const QString& path, const mohreh::othello::GameReview& review);

private:
    void startReading();
    void finishReading(const JobStatus& status);
    void scanIfIndexIsNew();
    void startReviewing();
    void startSettling();
    void bringToStage(Job& job, const QStringList& paths, int stage, const Job::Ended& ended);
    QString freePathFor(const QDateTime& time) const;
    void sayOnceKept(const QString& path);

    Engine& engine_;
    Document& document_;
    const CachePtr cache_;
    const std::shared_ptr<FolderIndex> index_;
    const ReviewServicePtr reviews_;
    Job* const reviewing_;
    Job* const settling_;

    bool needsScan_ = true;
    QStringList changed_; // the names of files that are yet to be read again
    bool isListWanted_ = false;
    int indexGeneration_ = 0;
    QStringList remarks_;
    QStringList unreviewed_;
    QStringList unsettled_;
    QSet<QString> tried_; // since it was last written, so that one which cannot be ends the round
};

} // namespace mohreh::engines
