#pragma once

#include "engines/check/check_runner.h"
#include "engines/check/class_marker.h"
#include "engines/check/debugger.h"
#include "engines/check/failed_case.h"
#include "engines/check/feedback_files.h"
#include "judge/package/pack_writer.h"
#include "problems/wall_variant.h"

namespace mohreh::engines {

struct VariantAssessment {
    problems::WallVariant variant;
    std::vector<core::Message> warnings;
};

// What the Check tab is to take in once.
struct CheckNews {
    QString program;
    QString exampleFolder;
    std::optional<problems::WallVariant> variant;
    std::optional<VariantAssessment> assessment;
};

struct CheckView {
    Shared<CheckResults> latest;
    JobStatus checking;
    DebuggerView debugger;
    ClassView gradebook;
    bool isClassLatest = false; // a class's job has begun since the last single check
    int checksBegun = 0;        // of programs, answers and classes
    JobStatus packing;
    JobStatus solvingVariant;
    CheckNews news;
};

// The Check tab's engine: checks, classes, packs, and variants of the wall problem. The window
// keeps the variant that is in use among its settings.
class CheckEngine : public Engine {
    Q_OBJECT

public:
    // It runs on a job's thread.
    using KeyWriter = std::function<std::string(const problems::VariantKey&)>;

    CheckEngine(const Boards& boards, Workspace& workspace, QObject* hub);

    ClassMarker* const marker = new ClassMarker(*this);
    Debugger* const debugger = new Debugger(*this);

    void resume() override;
    QList<Job*> exports() const override { return {exporting, packing_}; }
    // Without the news.
    CheckView view() const;

    // `program` is a file or a command line; or a folder or a zip, which is marked as a class.
    // None, with a pack, stands for our own engines.
    void check(const QString& program, problems::Task task);
    // The last check, or the last job on a class.
    void checkAgain(bool allowsUnconfined);
    void checkAnswer(const QString& typed, const problems::Task& task);
    void showCase(const problems::Task& task, const judge::Fault& fault, int caseNumber);
    // On the board of Othello or chess, at the fault's case if it has one.
    void playBeside(const QString& program, const problems::Task& task, const judge::Fault& fault,
                    int caseNumber);
    void exportMarks(const Shared<ClassSheet>& sheet, const QString& path);
    void exportFeedback(const Shared<ClassSheet>& sheet, const QString& folder,
                        const FeedbackForm& form);
    void exportPack(const QString& path, const problems::Task& task, judge::PackLayout layout);
    void cancelAll();

    void openProgram(const QString& path);
    // Puts the example problem's files where a person can edit them, unless they are there.
    void openExample(const QString& name);

    void makeFreshVariant();
    void openVariant(const QString& path);
    void assessVariant(const problems::WallVariant& variant);
    // Solves it, and writes what `write` makes of the answers.
    void exportKey(const QString& path, const problems::WallVariant& variant,
                   const KeyWriter& write);

signals:
    void viewChanged(const mohreh::engines::CheckView& view);

protected:
    void publish() override;

private:
    void offerVariant(const problems::WallVariant& variant);
    void bringToFront();

    const Boards boards_;
    CheckRunner* const runner_ = new CheckRunner(*this);
    Job* const packing_ = makeJob();
    Job* const solvingVariant_ = makeJob();
    bool isClassLatest_ = false;
    int checksBegun_ = 0;
    CheckNews news_;
};

} // namespace mohreh::engines
