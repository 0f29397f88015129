#pragma once

#include "engines/document.h"
#include "engines/othello/lazy_searcher.h"
#include "othello/formats/details.h"
#include "othello/practice/deck.h"

namespace mohreh::engines {

// The folder of the user's own games, which are plain SGF files, and the only record: there is no
// index to fall out of step. It lives on the worker thread. A game is written first and reviewed
// afterwards, so a review that a crash cut off is made at the next start.
class MyGames : public QObject {
    Q_OBJECT

public:
    using Mistakes = std::shared_ptr<const std::vector<othello::Card>>;

    MyGames(Engine& engine, Document& document);

    const QString folder;
    Job* const reading;
    Job* const reviewing;

    bool holds(const QString& file) const;
    // Reads the folder, names what is damaged, and reviews the games that we have left without.
    void read();

    // The new file becomes the game's own. It gives the path.
    QString moveGameOnBoardHere(const QDateTime& time);
    // The same, but the game keeps the file that it has.
    QString copyGameOnBoardHere(const QDateTime& time);
    // For a file that is not on the board. It does nothing for one that lies elsewhere.
    void storeReview(const QString& path, const othello::GameReview& review);

signals:
    void mistakesFound(const mohreh::engines::MyGames::Mistakes& mistakes);
    void reviewed(const QString& path, const mohreh::othello::GameReview& review);

private:
    struct Unreviewed {
        io::FileVersion file;
        othello::Record record;
    };
    struct Contents {
        std::vector<othello::Card> mistakes;
        std::vector<Unreviewed> unreviewed;
        QStringList faults;
    };

    static Contents contentsOf(const QString& folder, const core::Progress& progress);
    void take(const Contents& contents);
    void reviewNext();
    QString freePathFor(const QDateTime& time) const;
    void sayOnceKept(const QString& path);

    Engine& engine_;
    Document& document_;
    Workspace& workspace_;
    std::vector<Unreviewed> unreviewed_;
    QSet<QString> tried_; // each file once, so that one which cannot be written ends the round
    QStringList faults_;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
