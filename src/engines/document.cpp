#include "engines/document.h"

#include "io/files.h"

namespace mohreh::engines {
namespace {

void refuseIf(bool refused, const QString& reason) {
    if (refused)
        throw std::runtime_error(reason.toStdString());
}

// Gives the caveat of what it wrote. `own` is the file as it was last seen, for a plain Save.
QString writeGame(const BoardState& game, const QString& path,
                  const std::optional<io::FileVersion>& own, const core::Progress& progress) {
    const QString name = io::fileNameOf(path);
    const auto checkStamp = [&] {
        refuseIf(own && own->isOutOfDate(),
                 Document::tr("%1 has been changed elsewhere, and is left as it is. Use Save as.")
                     .arg(name));
    };
    checkStamp();
    FileContents contents = game.toFile(path, progress);
    refuseIf(
        own && !contents.caveat.isEmpty(),
        Document::tr("%1 would hold less than the whole game, and is left as it is. Use Save as.")
            .arg(name));
    if (!contents.bytes.ends_with('\n'))
        contents.bytes += '\n';
    io::writeFile(path, contents.bytes, [&] {
        progress(1);
        checkStamp();
    });
    return contents.caveat;
}

} // namespace

Document::Document(const GameType& gameType, Engine& engine)
    : QObject(&engine), engine_(engine), type(gameType),
      autosave(new Autosave(
          engine.workspace, type.name, [this] { return stored(); }, this)),
      current_{type.newGame()} {}

bool Document::isSafe() const {
    return autosave->isUpToDate() || (!current_.unsaved && !autosave->hasCopiesToWrite());
}

void Document::resume() {
    awaitsStoredGame_ = true;
    const auto read = [this, &type = type](JsonValue state, StateFolder& folder,
                                           const core::Progress& progress) {
        const Loaded loaded = type.readStored(state, folder, progress);
        const Contents contents{
            loaded.state, {state["path"].text(), state["stamp"].text()}, state["unsaved"].flag()};
        return [this, contents, loaded] {
            awaitsStoredGame_ = false; // the game may go on at once: a computer's move, a save
            install(contents, loaded);
        };
    };
    autosave->resume(read, [this] {
        awaitsStoredGame_ = false;
        for (const auto& action : std::exchange(afterResume_, {}))
            action();
        engine_.update();
    });
}

bool Document::refusesWhileResuming() {
    if (awaitsStoredGame_)
        engine_.refuse(tr("The stored game is still on its way to the board."));
    return awaitsStoredGame_;
}

bool Document::waitsForResume(const std::function<void()>& action) {
    if (autosave->isResuming())
        afterResume_.push_back(action);
    return autosave->isResuming();
}

void Document::replace(const Loaded& loaded) {
    if (waitsForResume([this, loaded] { replace(loaded); }))
        return;
    loading->drop();
    install({loaded.state}, loaded);
}

void Document::load(const Loader& loader, const Job::Ended& ended) {
    if (waitsForResume([this, loader, ended] { load(loader, ended); }))
        return;
    const auto work = [this, loader, shown = state()](const Job::Context& context) {
        const Loaded loaded = loader(*shown, context.progressOrCancel());
        const Contents contents{loaded.state,
                                loaded.canOverwriteSource ? loaded.source : io::FileVersion()};
        context.deliverInPlaceOfEarlierRuns(
            [this, contents, loaded] { install(contents, loaded); });
    };
    loading->add(work, ended);
}

void Document::open(const io::Input& input, const Job::Ended& ended) {
    load(
        [&type = type, input](const BoardState& shown, const core::Progress& progress) {
            return type.readInput(input, shown, progress);
        },
        ended);
}

void Document::restore() {
    if (!toRestore_.game)
        return;
    Contents earlier = std::exchange(toRestore_, {});
    earlier.unsaved = true; // its file may have been saved over since
    const bool swaps = current_.unsaved;
    loading->drop();
    install(earlier, {earlier.game});
    if (swaps) {
        engine_.offerRestore(tr("The earlier game is back, in place of an unsaved one."));
    }
}

void Document::install(const Contents& contents, const Loaded& loaded) {
    emit leaving();
    Notice notice = loaded.notice;
    if (current_.unsaved)
        keepCopy();
    if (current_.unsaved && !loaded.isNextRound) {
        const QString text = tr("The game that was on the board was not saved.");
        notice = {Notice::Kind::Replaced, (text + ' ' + notice.text).trimmed()};
    }
    current_ = contents;
    edits_.clear();
    ++gameNumber_;
    ++revision_;
    emit replaced(loaded);
    publish();
    if (!notice.text.isEmpty())
        engine_.say(notice.kind, notice.text);
}

void Document::keepCopy() {
    toRestore_ = current_;
    if (current_.unsaved || path().isEmpty())
        autosave->keepReplacedGame(state(), path());
}

void Document::show(BoardStatePtr game) {
    if (awaitsStoredGame_)
        return;
    current_.game = std::move(game);
    publish();
}

void Document::edit(BoardStatePtr game) {
    if (refusesWhileResuming())
        return;
    if (!edits_.empty() && game != edits_[editShown_])
        edits_.clear();
    current_.unsaved = true;
    ++revision_;
    show(std::move(game));
}

void Document::editKeepingCopy(BoardStatePtr game) {
    keepCopy();
    edit(std::move(game));
}

void Document::goTo(int moves) {
    moves = std::clamp(moves, 0, state()->moveCount());
    if (moves != state()->cursor())
        show(state()->seek(moves));
}

void Document::editPosition(const BoardStatePtr& next, bool cutsMovesOff) {
    if (refusesWhileResuming())
        return;
    edits_.resize(edits_.empty() ? 0 : editShown_);
    edits_.push_back(state());
    editShown_ = static_cast<int>(edits_.size());
    edits_.push_back(next);
    if (cutsMovesOff)
        keepCopy();
    edit(next);
}

bool Document::canUndoEdit() const {
    return !edits_.empty() && editShown_ > 0 && state()->cursor() == edits_[editShown_]->cursor();
}

bool Document::canRedoEdit() const {
    return editShown_ + 1 < std::ssize(edits_) && state()->cursor() == edits_[editShown_]->cursor();
}

bool Document::undoEdit() {
    if (!canUndoEdit())
        return false;
    stepThroughEdits(-1);
    return true;
}

bool Document::redoEdit() {
    if (!canRedoEdit())
        return false;
    stepThroughEdits(1);
    return true;
}

void Document::stepThroughEdits(int step) {
    edits_[editShown_] = state();
    editShown_ += step;
    edit(edits_[editShown_]);
}

void Document::publish() {
    autosave->schedule();
    engine_.update();
    emit changed();
}

StateFolder::Writer Document::stored() const {
    return [contents = current_](StateFolder& folder) {
        Json state = contents.game->store(folder);
        state["cursor"] = contents.game->cursor();
        state["unsaved"] = contents.unsaved;
        state["path"] = contents.file.path;
        state["stamp"] = contents.file.stamp;
        return state;
    };
}

void Document::requestSave(const QString& path) {
    if (refusesWhileResuming())
        return;
    saveRequests_.push_back({current_, path, gameNumber_, revision_});
    startNextSave();
}

// Saves take turns, so that the last one that was asked for is the one that stays in the file.
void Document::startNextSave() {
    if (saving->isBusy() || saveRequests_.empty())
        return;
    const SaveRequest request = saveRequests_.front();
    saveRequests_.pop_front();
    const auto work = [this, request](const Job::Context& context) {
        std::optional<io::FileVersion> own;
        if (request.path.isEmpty())
            own = request.contents.file;
        const QString path = own ? own->path : request.path;
        const QString caveat = io::namingErrors(io::fileNameOf(path), [&] {
            return writeGame(*request.contents.game, path, own, context.progressOrCancel());
        });
        context.deliver([this, request, caveat, written = io::FileVersion::of(path)] {
            finishSave(request, written, caveat);
        });
    };
    saving->start(work, [this](const JobStatus&) { startNextSave(); });
}

void Document::finishSave(const SaveRequest& request, const io::FileVersion& written,
                          const QString& caveat) {
    const bool whole = caveat.isEmpty();
    for (SaveRequest& later : saveRequests_) {
        if (later.gameNumber == request.gameNumber && later.contents.file.path == written.path)
            later.contents.file = written;
    }
    if (whole && request.gameNumber == gameNumber_) {
        current_.file = written;
        current_.unsaved = request.revision != revision_;
    } else if (written.path == path()) { // the game's own file no longer holds it
        current_.file = {};
        current_.unsaved = true;
    }
    publish();
    emit saved(written.path);
    engine_.workspace.messages->addRecentFile(written.path);
    engine_.tell((whole ? tr("Saved as %1.") : caveat).arg(io::fileNameOf(written.path)));
}

void Document::adoptFile(const io::FileVersion& file, int gameNumber, int revision) {
    if (gameNumber != gameNumber_)
        return;
    current_.file = file;
    current_.unsaved = revision != revision_;
    publish();
}

void Document::followFile(const io::FileVersion& before, const io::FileVersion& after) {
    if (current_.file != before)
        return;
    current_.file = after;
    autosave->schedule();
}

void Document::copy() {
    if (refusesWhileResuming())
        return;
    copying->start([this, game = state()](const Job::Context& context) {
        const std::string text = game->toClipboard(context.progressOrCancel());
        refuseIf(std::ssize(text) > io::maxFileBytes,
                 tr("The game is larger than the clipboard’s limit of %1 MB. Save it instead.")
                     .arg(io::maxFileBytes >> 20));
        context.deliver([this, text = QString::fromStdString(text)] {
            engine_.workspace.messages->copyToClipboard(text);
        });
    });
}

} // namespace mohreh::engines
