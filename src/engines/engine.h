#pragma once

#include "engines/workspace/workspace.h"

namespace mohreh::engines {

// The object behind one tab, on the worker thread. The tab posts commands to it, and gets back one
// view of all that it shows, so a new window can take the place of an old one.
class Engine : public QObject {
    Q_OBJECT

public:
    // `name` is its tab's.
    Engine(const QString& name, Workspace& workspace, QObject* hub);

    Workspace& workspace;

    // Brings back what the workspace holds for it, in the background.
    virtual void resume() = 0;
    // The view is out of date. The hub has it published once the command in hand is done, so the
    // window never sees half of a change.
    void update();
    void publishIfUpdated();
    // No view is published until the writes of this file have been tried, so that no crash loses
    // what has been seen.
    void holdViewUntilWritten(const QString& path);

    // Its failures are refusals, and its status updates the view. One with a title has a bar in the
    // window's strip.
    Job* makeJob(const core::Message& title = {});
    void tell(const QString& note) const { say(Notice::Kind::Note, note); }
    void refuse(const QString& reason) const { say(Notice::Kind::Refusal, reason); }
    void offerRestore(const QString& why) const { say(Notice::Kind::Replaced, why); }
    void say(Notice::Kind kind, const QString& text) const;

    // Makes a file in the background, writes it, and says how that went.
    using Export = std::function<std::string(const Job::Context&)>;
    void exportFile(const QString& path, const Export& contents);
    Job* const exporting = makeJob(core::tr("Exporting…"));
    // For the end of the program, which gives them a moment, and then asks.
    virtual QList<Job*> exports() const { return {exporting}; }

signals:
    void updated();

protected:
    // Emits the view.
    virtual void publish() {}
    // For what an export has made. `news` is said once it is written.
    void writeExport(const QString& path, std::string bytes, const QString& news);

private:
    bool isUpdated_ = false;
    int holds_ = 0;
};

} // namespace mohreh::engines
