#pragma once

#include "engines/engine.h"
#include "io/input.h"
#include "othello/tree.h"

#include <deque>

namespace mohreh::engines {

// Writes the SGF files that Mohreh keeps for the user, one after another, from the worker thread.
// A file stays whole until its new version is. One that is damaged, or has been changed elsewhere,
// is named and left as it is.
class GameFileWriter : public QObject {
    Q_OBJECT

public:
    // Runs on the job's thread.
    using Change = std::function<void(othello::Tree&)>;
    // Called only if the file has been written.
    using Done = std::function<void(const io::FileVersion& written)>;

    explicit GameFileWriter(Engine& engine);

    Job* const writing;

    // Never over another file: a number is added to the name if need be. A file of that name that
    // has the very same game was written before a crash.
    // `ended` is called in every case, and last.
    void create(const QString& path, std::shared_ptr<const othello::Tree> tree, const Done& done,
                const std::function<void()>& ended);
    // `known` is the file as the caller has read it. With no stamp, any version will do.
    void change(const io::FileVersion& known, const Change& change, const Done& done = {});
    // A file that is not there starts as an empty game.
    void changeOrCreate(const QString& path, const Change& change, const Done& done);

signals:
    void written(const mohreh::io::FileVersion& before, const mohreh::io::FileVersion& after);

private:
    struct Versions {
        io::FileVersion before;
        io::FileVersion after;
    };
    struct Request {
        io::FileVersion known;
        std::function<Versions(const io::FileVersion& known)> write;
        Done done;
        std::function<void()> ended = {};
    };

    static Versions rewrite(const io::FileVersion& known, const Change& change, bool mayCreate);
    void startNext();

    std::deque<Request> requests_;
    // What our own writes have made of each version, by its path and stamp.
    QHash<std::pair<QString, QString>, QString> nextStamps_;
};

} // namespace mohreh::engines
