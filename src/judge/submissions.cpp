#include "judge/submissions.h"

#include "io/file_tree.h"
#include "judge/problems/chess_module.h"

#include <QFileInfo>

#include <future>

namespace mohreh::judge {
namespace {

using core::Message;

struct Submission {
    QString name;
    QString path;
    Message whySkipped = {};
    ProgramOptions options = {};
};

QString folderOf(const QString& name) {
    return name.section('/', 0, -2);
}

// The folder that holds the whole class, whose own files are each someone else's.
QString commonFolderOf(const std::vector<io::UnpackedFile>& files) {
    std::optional<QString> common;
    for (const io::UnpackedFile& file : files) {
        if (file.name.startsWith("__MACOSX/") || Source(file.path).language() == Language::None)
            continue;
        if (!common)
            common = folderOf(file.name);
        while (!common->isEmpty() && !file.name.startsWith(*common + '/'))
            common = folderOf(*common);
    }
    return common.value_or(QString());
}

Message whyNoProgram(const io::UnpackedFile& file, const Source& source) {
    if (file.path.isEmpty())
        return file.whyNot;
    // macOS leaves a "._a.cpp" beside each file that it copies.
    if (file.name.section('/', -1).startsWith('.'))
        return core::tr("this is a hidden file");
    if (source.language() == Language::None)
        return core::tr("this is neither an executable nor C, C++, Python or Java source");
    if (source.bytes().trimmed().isEmpty())
        return core::tr("this file is empty");
    if (source.language() == Language::Java && !source.hasMain())
        return core::tr("it has no main method, so it can only be a part of a program");
    return {};
}

bool imports(const Source& source, const Source& other) {
    return source.importedModules().contains(QFileInfo(other.path()).completeBaseName());
}

// The program in one student's folder that this file is only a part of.
const Source* ownerOf(const Source& part, const std::vector<Source>& folder) {
    const auto uses = [&](const Source& other) {
        if (&other == &part || !part.isCode())
            return false;
        if (part.language() == Language::Python)
            return imports(other, part) && !imports(part, other) && !isChessModule(part);
        return other.language() == part.language() && other.hasMain() && !part.hasMain();
    };
    const auto owner = std::ranges::find_if(folder, uses);
    return owner == folder.end() ? nullptr : &*owner;
}

void addFolder(std::span<const io::UnpackedFile> files, bool isOneStudents, ProblemKind problem,
               std::vector<Submission>& submissions) {
    std::vector<Source> sources;
    for (const io::UnpackedFile& file : files)
        sources.emplace_back(file.path);
    std::vector<const Source*> owners(sources.size());
    for (std::size_t index = 0; isOneStudents && index < sources.size(); ++index)
        owners[index] = ownerOf(sources[index], sources);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Source& source = sources[index];
        Submission row{files[index].name, files[index].path, whyNoProgram(files[index], source)};
        if (problem == ProblemKind::Chess && isChessModule(source))
            row.options.extra = chessDriver(true);
        row.options.isOtherPeoples = true;
        if (!isOneStudents)
            row.options.boundary = QString();
        if (const Source* owner = owners[index])
            row.whySkipped = {core::tr("this is a part of {0}"), owner->fileName().toStdString()};
        for (std::size_t part = 0; part < sources.size(); ++part) {
            if (owners[part] == &source && source.isCOrCpp() &&
                !source.bytes().contains(sources[part].fileName().toUtf8() + '"')) // not included
                row.options.companions << sources[part].path();
        }
        submissions.push_back(row);
    }
}

std::vector<Submission> submissionsIn(const io::FileTree& tree, ProblemKind problem) {
    std::map<QString, std::vector<io::UnpackedFile>> folders;
    for (const io::UnpackedFile& file : tree.files())
        folders[folderOf(file.name)].push_back(file);
    const QString common = commonFolderOf(tree.files());
    std::vector<Submission> submissions;
    for (const auto& [folder, files] : folders)
        addFolder(files, folder != common, problem, submissions);
    std::ranges::stable_sort(submissions, {}, &Submission::name);
    return submissions;
}

// Checks several programs at a time, each on one thread, so that no core waits for a compiler.
class ClassCheck {
public:
    ClassCheck(std::vector<Submission> submissions, const Settings& settings,
               const std::stop_token& stop, const core::Progress& progress,
               const std::function<void(const Report&)>& take)
        : submissions_(std::move(submissions)), settings_(settings), progress_(progress),
          take_(take), passOnStop_(stop, [this] { stop_.request_stop(); }),
          reports_(submissions_.size()), done_(submissions_.size()) {}

    std::vector<Message> run(int programs) {
        try {
            cases_.emplace(settings_, stop_.get_token());
            cases_->complete();
            if (settings_.problem == ProblemKind::Chess && !cases_->isPack())
                moduleCases_.emplace(settings_, stop_.get_token(), true);
        } catch (const core::Cancelled&) {
            cases_.reset();
        }
        std::vector<std::future<void>> threads(std::min(settings_.threads, programs));
        settings_.threads = std::max(1, settings_.threads / programs);
        for (auto& thread : threads)
            thread = std::async(std::launch::async, &ClassCheck::work, this);
        for (auto& thread : threads)
            thread.get();
        return cases_ ? cases_->notes() : std::vector<Message>();
    }

private:
    void work() {
        try {
            for (std::size_t index = next_++; index < submissions_.size(); index = next_++) {
                Report report = reportOn(index);
                report.name = submissions_[index].name;
                const std::scoped_lock lock(mutex_);
                reports_[index] = std::move(report);
                done_[index] = 1;
                for (; !hasFailed_ && given_ < reports_.size() && reports_[given_]; ++given_)
                    take_(*reports_[given_]);
            }
        } catch (...) {
            hasFailed_ = true;
            stop_.request_stop();
            throw;
        }
    }

    Report reportOn(std::size_t index) {
        const Submission& row = submissions_[index];
        const auto progress = [this, index](double done) {
            const std::scoped_lock lock(mutex_);
            done_[index] = done;
            if (progress_)
                progress_(std::reduce(done_.begin(), done_.end()) /
                          static_cast<double>(done_.size()));
        };
        if (!row.whySkipped.empty())
            return {.verdict = Verdict::Skipped, .notes = {row.whySkipped}};
        Report interrupted{.verdict = Verdict::Interrupted, .stopped = true};
        if (stop_.stop_requested())
            return interrupted;
        try {
            CaseList& cases =
                !row.options.extra.files.isEmpty() && moduleCases_ ? *moduleCases_ : *cases_;
            return checkOn(cases, sandbox_, {row.path}, row.options, settings_, stop_.get_token(),
                           progress);
        } catch (const core::Cancelled&) {
            return interrupted;
        } catch (const CompileError& error) {
            return {.verdict = Verdict::CompileError,
                    .total = cases_->count(),
                    .notes = {error.message}};
        } catch (const MissingTool& error) {
            return {.verdict = Verdict::Skipped, .lacksTool = true, .notes = {error.message}};
        } catch (const StartError& error) {
            return {.verdict = Verdict::Skipped, .notes = {error.message}};
        }
    }

    std::vector<Submission> submissions_;
    Settings settings_;
    const core::Progress& progress_;
    const std::function<void(const Report&)>& take_;
    std::stop_source stop_; // which one thread's error requests too
    std::stop_callback<std::function<void()>> passOnStop_;
    Sandbox sandbox_{Sandbox::Refuses::All, {settings_.pack}, stop_.get_token()};
    std::optional<CaseList> cases_;
    std::optional<CaseList> moduleCases_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::mutex mutex_;
    std::vector<std::optional<Report>> reports_;
    std::vector<double> done_;
    std::size_t given_ = 0;
};

} // namespace

std::vector<Message> checkSubmissions(const QString& path, const Settings& settings,
                                      const std::stop_token& stop, const core::Progress& progress,
                                      const std::function<void(const Report&)>& take) {
    try {
        const io::FileTree tree(path, stop);
        const std::vector<Submission> submissions = submissionsIn(tree, settings.problem);
        const auto programs = std::ranges::count(submissions, Message(), &Submission::whySkipped);
        if (programs == 0) {
            for (const Submission& row : submissions)
                take({.name = row.name, .verdict = Verdict::Skipped, .notes = {row.whySkipped}});
            throw NoProgram(path, core::tr("there is no program in it"));
        }
        return ClassCheck(submissions, settings, stop, progress, take)
            .run(static_cast<int>(programs));
    } catch (const core::Cancelled&) {
        return {};
    }
}

} // namespace mohreh::judge
