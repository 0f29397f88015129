#include "engines/file_opener.h"

#include "io/file_tree.h"
#include "io/files.h"
#include "judge/run/source.h"

#include <deque>
#include <set>

namespace mohreh::engines {

// Files that were given together. They open one after another.
struct FileOpener::Batch {
    std::deque<Request> waiting;
    std::set<const GameEngine*> boardsTaken = {};
    QStringList refusals = {};
    QStringList leftOut = {};
};

namespace {

// A replaced game that is more than its text is a folder in the workspace's own form.
Loaded readCopy(const GameType& type, const QString& path, const BoardState& shown,
                const core::Progress& progress) {
    const io::Input input = io::Input::ofPath(path, progress);
    if (input.isFolder) {
        StateFolder folder(path);
        return type.readStored(folder.read().value_or(Json()), folder, progress);
    }
    Loaded loaded = type.readInput(input, shown, progress);
    loaded.canOverwriteSource = false;
    return loaded;
}

bool isForChecker(const QString& path, bool onCheckTab) {
    if (!onCheckTab)
        return judge::Source::hasSourceSuffix(path);
    return QFileInfo(path).isDir() || io::isZipName(path) ||
           judge::Source(path).language() != judge::Language::None;
}

} // namespace

FileOpener::FileOpener(std::vector<GameEngine*> games, CheckEngine& check, Messages& messages,
                       QObject* parent)
    : QObject(parent),
      recognising(new Job(
          this, [this](const QString& error) { refuse(error); }, core::tr("Opening…"))),
      games_(std::move(games)), check_(check), messages_(messages) {}

void FileOpener::refuse(const QString& reason) {
    messages_.say({Notice::Kind::Refusal, reason});
}

GameEngine* FileOpener::engineOf(const QString& tab) const {
    const auto found = std::ranges::find_if(
        games_, [&](const GameEngine* engine) { return engine->type.name == tab; });
    return found != games_.end() ? *found : engineOf("wall");
}

// The game that is surest of the input. The one that is shown wins a tie.
GameEngine* FileOpener::recognise(const io::Input& input, const QString& shown) const {
    GameEngine* const usual = engineOf(shown);
    GameEngine* surest = usual;
    Likelihood best = usual->type.recognise(input);
    for (GameEngine* engine : games_) {
        if (best == Likelihood::Certain || engine == usual)
            continue;
        if (const Likelihood likelihood = engine->type.recognise(input); likelihood > best) {
            best = likelihood;
            surest = engine;
        }
    }
    return surest;
}

void FileOpener::openFiles(const QStringList& paths, const QString& shown) {
    recognising->add([this, paths, shown](const Job::Context& context) {
        const auto batch = std::make_shared<Batch>();
        QStringList programs;
        for (const QString& path : paths) {
            if (path.endsWith(".variant", Qt::CaseInsensitive)) {
                context.deliver([this, path] { check_.openVariant(path); });
                continue;
            }
            if (isForChecker(path, shown == "check")) {
                programs << path;
                continue;
            }
            Request& request = batch->waiting.emplace_back();
            try {
                request.input = io::Input::ofPath(path, context.progressOrCancel());
                request.engine = recognise(request.input, shown);
            } catch (const core::InputError& error) {
                request.error = io::describe(error, io::fileNameOf(path));
            }
        }
        if (!programs.isEmpty())
            context.deliver([this, programs] { openPrograms(programs); });
        if (paths.size() == 1 && !batch->waiting.empty())
            context.deliver([this, batch] { open(batch->waiting.front()); });
        else
            context.deliver([this, batch] { openNext(batch); });
    });
}

void FileOpener::openPrograms(const QStringList& paths) {
    check_.openProgram(QFileInfo(paths.first()).absoluteFilePath());
    if (paths.size() > 1)
        messages_.warn(tr("Several programs are checked as a folder or a zip. Not opened: %1")
                           .arg(paths.mid(1).join(", ")));
}

void FileOpener::open(const Request& request, const Job::Ended& ended) {
    if (request.engine == nullptr)
        return refuse(request.error);
    messages_.showTab(request.engine->type.name);
    const auto opened = [this, ended, path = request.input.file.path](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Done && !path.isEmpty())
            messages_.addRecentFile(path);
        if (ended)
            ended(status);
    };
    request.engine->document->open(request.input, opened);
}

void FileOpener::openNext(const std::shared_ptr<Batch>& batch) {
    while (!batch->waiting.empty()) {
        const Request request = batch->waiting.front();
        batch->waiting.pop_front();
        if (request.engine == nullptr) {
            batch->refusals << request.error;
        } else if (batch->boardsTaken.contains(request.engine)) {
            batch->leftOut << request.input.name;
        } else {
            return open(request, [this, batch, engine = request.engine](const JobStatus& status) {
                if (status.phase == JobStatus::Phase::Failed)
                    batch->refusals << status.error;
                else
                    batch->boardsTaken.insert(engine);
                // The next file's notice would take its place.
                if (status.phase == JobStatus::Phase::Done && !engine->document->remark().isEmpty())
                    batch->refusals << engine->document->remark();
                openNext(batch);
            });
        }
    }
    if (!batch->leftOut.isEmpty()) {
        batch->refusals << tr("A board shows one file at a time. Not opened: %1")
                               .arg(batch->leftOut.join(", "));
    }
    if (!batch->refusals.isEmpty()) {
        messages_.say({}); // a notice would hide the warning
        messages_.warn(batch->refusals.join('\n'));
    }
}

void FileOpener::useEncoding(const EncodingQuestion& question, const QString& encoding) {
    check_.workspace.encodings.remember(question, encoding);
    if (question.tab == check_.objectName())
        check_.checkAgain(false);
    else
        openFiles({question.path}, question.tab);
}

void FileOpener::openCopy(const QString& path, const QString& gameName) {
    const GameEngine* engine = engineOf(gameName);
    messages_.showTab(gameName);
    engine->document->load(
        [&type = engine->type, path](const BoardState& shown, const core::Progress& progress) {
            return io::namingErrors(io::fileNameOf(path),
                                    [&] { return readCopy(type, path, shown, progress); });
        });
}

void FileOpener::paste(const QString& text, const QString& shown) {
    if (QStringView(text).trimmed().isEmpty())
        return refuse(tr("The clipboard holds no text."));
    if (text.size() > io::maxFileBytes)
        return refuse(tr("The clipboard's text is larger than the limit of %1 MB.")
                          .arg(io::maxFileBytes >> 20));
    recognising->add([this, text, shown](const Job::Context& context) {
        Request request{io::Input::ofText(text.toStdString(), tr("Pasted text"))};
        request.engine = recognise(request.input, shown);
        context.deliver([this, request] { open(request); });
    });
}

} // namespace mohreh::engines
