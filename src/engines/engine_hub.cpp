#include "engines/engine_hub.h"

#include "engines/batch/batch_engine.h"
#include "engines/check/program_beside.h"
#include "engines/chess/chess_engine.h"
#include "engines/othello/othello_engine.h"
#include "engines/wall/wall_engine.h"

namespace mohreh::engines {

EngineHub::EngineHub(const QString& home, std::span<const GameType> moreGames, const Clock& clock)
    : workspace(new Workspace(home, clock, this)), othello(new OthelloEngine(*workspace, this)),
      chess(new ChessEngine(*workspace, this)), wall(new WallEngine(*workspace, this)),
      games(makeGames(moreGames)),
      besideOthello(new ProgramBeside(*othello, problems::ProblemKind::Othello, this)),
      besideChess(new ProgramBeside(*chess, problems::ProblemKind::Chess, this)),
      batch(new BatchEngine(*wall, *workspace, this)),
      check(new CheckEngine({othello, chess, wall, besideOthello, besideChess}, *workspace, this)),
      opener(new FileOpener(games, *check, *workspace->messages, this)) {
    publishing_.setSingleShot(true);
    connect(&publishing_, &QTimer::timeout, this, &EngineHub::publish);
    connect(workspace->messages, &Messages::changed, this, &EngineHub::publishSoon);
    connect(workspace->replaced, &ReplacedGames::changed, this, &EngineHub::publishSoon);
    for (const Engine* engine : engines_)
        connect(engine, &Engine::updated, this, &EngineHub::publishSoon);
    for (const Job* job : jobs_)
        connect(job, &Job::statusChanged, this, &EngineHub::publishSoon);
}

// Every write has ended before the workspace gives up its lock.
EngineHub::~EngineHub() {
    for (Job* job : jobs_)
        job->drop();
    // A thread may hold a pointer to any part of an engine, and the parts go before the jobs.
    for (Job* job : jobs_)
        job->join();
    delete opener;
    qDeleteAll(engines_);
}

std::vector<GameEngine*> EngineHub::makeGames(std::span<const GameType> more) {
    std::vector<GameEngine*> all{othello, chess, wall};
    for (const GameType& type : more)
        all.push_back(new GameEngine(type, *workspace, this));
    return all;
}

void EngineHub::resume() {
    workspace->resume();
    for (Engine* engine : engines_)
        engine->resume();
    updateAll();
}

void EngineHub::updateAll() {
    for (Engine* engine : engines_)
        engine->update();
}

void EngineHub::publishSoon() {
    if (!publishing_.isActive())
        publishing_.start(0);
}

void EngineHub::publish() {
    publishing_.stop();
    for (Engine* engine : engines_)
        engine->publishIfUpdated();
    Messages& messages = *workspace->messages;
    WindowView view{messages.notSaved(),
                    messages.warnings(),
                    workspace->replaced->games(),
                    {},
                    messages.takeNews()};
    for (const Job* job : jobs_) {
        if (job->status().isRunning() && !job->status().title.empty())
            view.jobs.push_back(job->status());
    }
    emit viewChanged(view);
}

Unfinished EngineHub::flush() {
    constexpr int millisecondsForExports = 300;
    Unfinished left;
    const QDeadlineTimer deadline(millisecondsForExports);
    for (const Engine* engine : engines_) {
        for (Job* job : engine->exports()) {
            job->waitUntil(deadline);
            left.exports = left.exports || job->status().isRunning();
        }
    }
    othello->finishResuming();
    left.failedSave = !workspace->files->flush();
    left.files = workspace->files->unwritten();
    for (Autosave* autosave : findChildren<Autosave*>())
        autosave->flush();
    left.games = !std::ranges::all_of(games, &Document::isSafe, &GameEngine::document);
    publish();
    return left;
}

} // namespace mohreh::engines
