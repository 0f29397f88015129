#include "judge/submissions.h"

#include "judge/class_check.h"

#include <QDateTime>

namespace mohreh::judge {
namespace {

using core::Message;

// A judge with a stop of its own, which a failure of the set-up may request too.
class ClassJudge {
public:
    ClassJudge(const QString& hidden, const ProblemMaker& makeProblem, const Settings& settings,
               const std::stop_token& outerStop)
        : passOn_(outerStop, [source = stop]() mutable { source.request_stop(); }),
          sandbox(settings.allowsUnconfined ? Sandbox::Refuses::None : Sandbox::Refuses::All,
                  {settings.pack, hidden}, stop.get_token()),
          judge(makeProblem, settings, sandbox, stop.get_token()) {}

    const std::stop_source stop;

private:
    const std::stop_callback<std::function<void()>> passOn_;

public:
    Sandbox sandbox;
    Judge judge;
};

ClassRow unjudgedRowOf(const Submission& submission) {
    ClassRow row;
    row.name = submission.name;
    row.student = submission.student;
    row.isAttempt = submission.whySkipped.empty();
    if (!row.isAttempt) {
        row.verdict = Verdict::Skipped;
        row.notes = {submission.whySkipped};
        return row;
    }
    row.verdict = Verdict::Interrupted;
    row.stopped = true;
    row.modified = QFileInfo(submission.path).lastModified().toSecsSinceEpoch();
    row.digest = digestOf(keepFiles(submission.path, submission.options));
    return row;
}

std::vector<ListedSubmission> chosenAmong(const std::vector<Submission>& submissions,
                                          const ClassWork& work, const std::stop_token& stop) {
    std::vector<ClassRow> rows;
    for (const Submission& submission : submissions) {
        if (stop.stop_requested())
            throw core::Cancelled();
        rows.push_back(unjudgedRowOf(submission));
    }
    const std::vector<bool> isWanted =
        work.choose ? work.choose(rows) : std::vector(rows.size(), true);
    std::vector<ListedSubmission> listed;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (isWanted[index])
            listed.push_back({submissions[index], std::move(rows[index])});
    }
    return listed;
}

// A student's one file is alone, as in a flat class, so a copy of it gets a folder to itself.
QString treePathOf(const ClassWork& work, const TemporaryFolder& scratch) {
    const QFileInfo file(work.path);
    if (work.student.isEmpty() || !file.isFile() || io::isZipName(work.path))
        return work.path;
    if (!QFile::copy(work.path, scratch.path(file.fileName())))
        throw Error({core::tr("{0}: there is no such file, or it cannot be read"),
                     work.path.toStdString()});
    return scratch.path();
}

} // namespace

std::vector<Message> checkSubmissions(const ClassWork& work, const ProblemMaker& makeProblem,
                                      const Settings& settings, const std::stop_token& stop,
                                      const core::Progress& progress, const TakeRow& take) {
    try {
        const TemporaryFolder scratch;
        const io::FileTree tree(treePathOf(work, scratch), stop, whyToolsFolder,
                                settings.encodingOf(work.path));
        ClassJudge own(work.path, makeProblem, settings, stop);
        const std::vector<Submission> submissions =
            work.student.isEmpty() ? submissionsIn(tree, own.judge)
                                   : submissionsOf(work.student, tree, own.judge);
        prepareFor(submissions, own.judge);
        const std::optional<Message> reason =
            checkListed(own.judge, chosenAmong(submissions, work, stop), own.stop, progress, take);
        if (std::ranges::count(submissions, Message(), &Submission::whySkipped) == 0)
            throw Error(work.path, core::tr("there is no program in it"));
        if (reason)
            throw Error(work.path,
                        {core::tr("none of its programs could be judged: {0}"), *reason});
        std::vector<Message> notes = own.judge.notes();
        if (const Message open = own.sandbox.whatIsOpen(); !open.empty())
            notes.emplace_back(core::tr("The programs were not confined: {0}."), open);
        return notes;
    } catch (const core::Cancelled&) {
        return {};
    }
}

void checkAgain(const std::vector<ClassRow>& attempts, const ProblemMaker& makeProblem,
                const Settings& settings, const std::stop_token& stop,
                const core::Progress& progress, const TakeRow& take) {
    const TemporaryFolder folder;
    ClassJudge own(folder.path(), makeProblem, settings, stop);
    std::vector<ListedSubmission> listed;
    for (const ClassRow& row : attempts) {
        Submission submission{.name = row.name,
                              .path = {},
                              .options = {.isOtherPeoples = true},
                              .student = row.student};
        submission.path =
            restoreFiles(row.files, folder, QString::number(listed.size()), submission.options);
        const Source source(submission.path);
        submission.language = source.language();
        submission.isAnswer = own.judge.problem().isAnswerFile(source);
        listed.push_back({submission, row});
    }
    own.judge.cases().complete();
    checkListed(own.judge, listed, own.stop, progress, take);
}

} // namespace mohreh::judge
