#pragma once

#include "engines/engine.h"
#include "engines/othello/import/import_plan.h"
#include "engines/othello/index/schema.h"

namespace mohreh::engines {

// What an order would do.
struct ImportPreview {
    ImportOrder order;
    ImportPlan plan;
    QStringList remarks; // on what cannot be read
};

struct ImportView {
    Shared<ImportPreview> preview;
    JobStatus previewing;
    bool isImporting = false;
    int undoable = 0; // the games of the last import that are still there
    QStringList ownNames;
};

// Brings the user's games from elsewhere into My games, each as a new file, and takes the last such
// import back. It lives on the worker thread. The files are listed before any is written, so an
// import that was cut off can be undone too.
class GameImporter : public QObject {
    Q_OBJECT

public:
    static constexpr int mostGames = 20'000;

    GameImporter(Engine& engine, QString folder, CachePtr cache);

    ImportView view() const;
    const QStringList& ownNames() const { return ownNames_; }
    void setOwnNames(const QStringList& names) { ownNames_ = names; }
    bool canUndo() const { return !lastFiles_.isEmpty() && !importing_->isBusy(); }
    bool wouldUndo(const QString& path) const { return lastFiles_.contains(path); }

    void readLastImport();
    void preview(const ImportOrder& order);
    void import(const ImportOrder& order);
    // The files move to another folder, since the user may have added to them.
    void undo();

signals:
    void filesChanged();

private:
    struct Reading {
        io::GameFilesPtr found;
        ImportPlan plan;
    };

    // These two are for a job's thread.
    Reading read(const ImportOrder& order, const core::Progress& progress) const;
    void write(const Reading& reading, const core::Progress& progress) const;
    static QString newsOf(const Reading& reading);

    Engine& engine_;
    const QString folder_;
    const QString listPath_;
    const CachePtr cache_;
    Job* const previewing_;
    Job* const importing_;
    Job* const lookingBack_;
    QStringList ownNames_;
    QStringList lastFiles_;
    Shared<ImportPreview> preview_;
};

} // namespace mohreh::engines
