#include "engines/engine_hub.h"

#include "io/file_tree.h"
#include "io/files.h"
#include "judge/run/source.h"

#include <set>

namespace mohreh::engines {

// Files that were given together. They open one after another.
struct EngineHub::Batch {
    std::deque<Request> waiting;
    std::set<const GameType*> boardsTaken = {};
    QStringList refusals = {};
    QStringList leftOut = {};
};

namespace {

std::vector<GameEngine*> makeEngines(EngineHub* hub) {
    std::vector<GameEngine*> engines;
    for (const GameType& type : hub->types) {
        if (type.makeEngine != nullptr)
            engines.push_back(type.makeEngine(type, *hub->workspace, hub));
        else
            engines.push_back(new GameEngine(type, *hub->workspace, hub));
    }
    return engines;
}

// A replaced game that did not fit in a text is a folder in the workspace's own form.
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

EngineHub::EngineHub(const QString& home, std::span<const GameType> gameTypes)
    : types(gameTypes), workspace(new Workspace(home, this)), games(makeEngines(this)),
      parts{new PartRunner(wall::ContestPart::A, *workspace, this),
            new PartRunner(wall::ContestPart::B, *workspace, this),
            new PartRunner(wall::ContestPart::C, *workspace, this)} {}

// Every write has ended before the workspace gives up its lock.
EngineHub::~EngineHub() {
    for (Job* job : findChildren<Job*>())
        job->cancel();
    qDeleteAll(engines());
}

std::vector<Engine*> EngineHub::engines() const {
    std::vector<Engine*> all(games.begin(), games.end());
    all.insert(all.end(), {parts[0], parts[1], parts[2], folder, check, variants});
    return all;
}

GameEngine* EngineHub::game(const QString& name) const {
    const auto type = std::ranges::find(types, name, &GameType::name);
    return type != types.end() ? games[type - types.begin()] : nullptr;
}

void EngineHub::resume() {
    workspace->resume();
    for (Engine* engine : engines())
        engine->resume();
    publishAll();
}

void EngineHub::publishAll() {
    workspace->publishAll();
    for (Job* job : findChildren<Job*>())
        job->publishStatus();
    for (Engine* engine : engines())
        engine->publishAll();
}

bool EngineHub::finishSaving() {
    QList<Job*> jobs;
    for (const Engine* engine : engines())
        jobs << engine->jobsThatSave();
    jobs.removeIf([](const Job* job) { return !job->isBusy(); });
    std::ranges::for_each(jobs, &Job::wait);
    return std::ranges::all_of(jobs, [](const Job* job) { return job->status().error.isEmpty(); });
}

bool EngineHub::flush() {
    finishSaving();
    for (Autosave* autosave : findChildren<Autosave*>())
        autosave->flush();
    return std::ranges::all_of(games, &Document::isSafe, &GameEngine::document);
}

void EngineHub::openFiles(const QStringList& paths, const QString& shown) {
    const bool onCheckTab = shown == "check";
    recognising->add(
        [this, paths, onCheckTab, types = types,
         &usual = game(onCheckTab ? "wall" : shown)->document->type](const Job::Context& context) {
            const auto batch = std::make_shared<Batch>();
            QStringList programs;
            for (const QString& path : paths) {
                if (path.endsWith(".variant", Qt::CaseInsensitive)) {
                    context.deliver([this, path] { variants->open(path); });
                    continue;
                }
                if (isForChecker(path, onCheckTab)) {
                    programs << path;
                    continue;
                }
                Request& request = batch->waiting.emplace_back();
                try {
                    request.input = io::Input::ofPath(path, context.progressOrCancel());
                    request.type = &recognise(request.input, types, usual);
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

void EngineHub::openPrograms(const QStringList& paths) {
    emit programOpened(QFileInfo(paths.first()).absoluteFilePath());
    if (paths.size() > 1)
        workspace->warn(tr("Several programs are checked as a folder or a zip. Not opened: %1")
                            .arg(paths.mid(1).join(", ")));
}

void EngineHub::open(const Request& request, const Job::Ended& ended) {
    if (request.type == nullptr)
        return refuse(request.error);
    emit opening(request.type->name);
    game(request.type->name)
        ->document->open(request.input,
                         [this, ended, path = request.input.file.path](const JobStatus& status) {
                             if (status.phase == JobStatus::Phase::Done && !path.isEmpty())
                                 emit fileOpened(path);
                             if (ended)
                                 ended(status);
                         });
}

void EngineHub::openNext(const std::shared_ptr<Batch>& batch) {
    while (!batch->waiting.empty()) {
        const Request request = batch->waiting.front();
        batch->waiting.pop_front();
        if (request.type == nullptr) {
            batch->refusals << request.error;
        } else if (batch->boardsTaken.contains(request.type)) {
            batch->leftOut << request.input.name;
        } else {
            return open(request, [this, batch, type = request.type](const JobStatus& status) {
                if (status.phase == JobStatus::Phase::Failed)
                    batch->refusals << status.error;
                else
                    batch->boardsTaken.insert(type);
                openNext(batch);
            });
        }
    }
    if (!batch->leftOut.isEmpty()) {
        batch->refusals << tr("A board shows one file at a time. Not opened: %1")
                               .arg(batch->leftOut.join(", "));
    }
    if (!batch->refusals.isEmpty()) {
        emit noticed({}); // which would hide the warning
        workspace->warn(batch->refusals.join('\n'));
    }
}

void EngineHub::openCopy(const QString& path, const QString& gameName) {
    const QString copy = workspace->replaced->renew(path);
    Document* document = game(gameName)->document;
    emit opening(gameName);
    document->load(
        [&type = document->type, copy](const BoardState& shown, const core::Progress& progress) {
            return io::namingErrors(io::fileNameOf(copy),
                                    [&] { return readCopy(type, copy, shown, progress); });
        });
}

void EngineHub::paste(const QString& text, const QString& shown) {
    if (QStringView(text).trimmed().isEmpty())
        return refuse(tr("The clipboard holds no text."));
    if (text.size() > io::maxFileBytes)
        return refuse(tr("The clipboard's text is larger than the limit of %1 MB.")
                          .arg(io::maxFileBytes >> 20));
    recognising->add([this, text, types = types,
                      &usual = game(shown)->document->type](const Job::Context& context) {
        Request request{io::Input::ofText(text.toStdString(), tr("<clipboard>"))};
        request.type = &recognise(request.input, types, usual);
        context.deliver([this, request] { open(request); });
    });
}

} // namespace mohreh::engines
