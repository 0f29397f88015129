#pragma once

#include "engines/check/check_engine.h"
#include "engines/game_engine.h"

namespace mohreh::engines {

// Sends each file or text to the board of its game, or to the checker. It lives on the worker
// thread. `shown` names the tab that gets what could be for any.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(std::vector<GameEngine*> games, CheckEngine& check, Messages& messages,
               QObject* parent);

    Job* const recognising;

    // Each board takes the first file that is for it. With several files, those that did not open
    // are named in a warning that stays. A source file or a variant is for the checker, and on its
    // tab so is a folder or a zip.
    void openFiles(const QStringList& paths, const QString& shown);
    // Remembers the answer, and reads again what the question was about.
    void useEncoding(const EncodingQuestion& question, const QString& encoding);
    // An example, or a replaced game. Save asks for a name.
    void openCopy(const QString& path, const QString& gameName);
    void paste(const QString& text, const QString& shown);

private:
    struct Request {
        io::Input input;
        GameEngine* engine = nullptr; // none if it could not be read
        QString error = {};
    };
    struct Batch;

    // Any thread may call these two. The tabs that have no board are about the wall.
    GameEngine* engineOf(const QString& tab) const;
    GameEngine* recognise(const io::Input& input, const QString& shown) const;

    void refuse(const QString& reason);
    void openPrograms(const QStringList& paths);
    void open(const Request& request, const Job::Ended& ended = {});
    void openNext(const std::shared_ptr<Batch>& batch);

    const std::vector<GameEngine*> games_;
    CheckEngine& check_;
    Messages& messages_;
};

} // namespace mohreh::engines
