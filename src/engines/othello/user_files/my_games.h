#pragma once

#include "engines/document.h"
#include "engines/othello/lazy_searcher.h"
#include "engines/othello/user_files/game_file_writer.h"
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

    MyGames(Engine& engine, Document& document, Workspace& workspace, GameFileWriter& writer);

    const QString folder;
    Job* const reading;
    Job* const reviewing;

    bool holds(const QString& file) const;
    // Reads the folder, names what is damaged, and reviews the games that we have left without.
    void read();

    // With `adopt`, the new file becomes the one that Save writes.
    void addGameOnBoard(const QDateTime& time, bool adopt,
                        const std::function<void(bool added)>& ended = {});
    // Gives them to the game on the board, and to its file if that is here. With `add`, a game
    // that is not here yet is added.
    void setDetails(int gameNumber, const othello::GameDetails& details, bool add);
    // Does nothing for a file that lies elsewhere.
    void storeReview(const io::FileVersion& file, const othello::GameReview& review);

signals:
    void mistakesFound(const mohreh::engines::MyGames::Mistakes& mistakes);
    void reviewed(const mohreh::othello::GameReview& review);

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

    Engine& engine_;
    Document& document_;
    Workspace& workspace_;
    GameFileWriter& writer_;
    std::vector<Unreviewed> unreviewed_;
    QSet<QString> tried_; // each file once, so that one which cannot be written ends the round
    QStringList faults_;
    LazySearcher searcher_;
};

} // namespace mohreh::engines
