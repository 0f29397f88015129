#include "engines/document.h"

#include "io/files.h"

namespace mohreh::engines {

Document::Document(const GameType& gameType, Engine& engine)
    : QObject(&engine), engine_(engine), type(gameType),
      autosave(new Autosave(
          engine.workspace, type.name, [this] { return stored(); }, this)),
      current_{type.newGame()} {}

bool Document::isSafe() const {
    return autosave->isUpToDate() || (!isUnsaved() && !autosave->hasCopiesToWrite());
}

Document::Contents Document::contentsOf(const Loaded& loaded) {
    Contents contents{.state = loaded.state, .isPasted = loaded.pastedText && !loaded.list};
    if (loaded.canOverwriteSource && !loaded.source.path.isEmpty())
        contents.file = std::make_shared<GameFile>(GameFile{loaded.source, 0, loaded.state});
    return contents;
}

// A crash may have come between a save and the storing of its stamp.
Document::Contents Document::contentsIn(JsonValue stored, const BoardStatePtr& state) {
    const bool unsaved = stored["unsaved"].flag();
    Contents contents{state, {}, unsaved ? 1 : 0, stored["pasted"].flag()};
    const io::FileVersion version{stored["path"].text(), stored["stamp"].text()};
    if (version.path.isEmpty())
        return contents;
    GameFile file{version, 0, unsaved ? nullptr : state};
    if (const auto now = io::FileVersion::of(version.path);
        now != version && state->isInFile(now.path))
        file = {now, contents.revision, state};
    contents.file = std::make_shared<GameFile>(file);
    return contents;
}

void Document::resume() {
    awaitsStoredGame_ = true;
    const auto read = [this, &type = type](JsonValue stored, StateFolder& folder,
                                           const core::Progress& progress) {
        const Contents contents =
            contentsIn(stored, type.readStored(stored, folder, progress).state);
        return [this, contents] { takeStoredGame(contents); };
    };
    autosave->resume(read, [this] {
        awaitsStoredGame_ = false;
        for (const auto& action : std::exchange(afterResume_, {}))
            action();
        engine_.update();
    });
}

// A file that gets each edit may be ahead of the workspace. It is then read again.
void Document::takeStoredGame(const Contents& contents) {
    awaitsStoredGame_ = false; // the game may go on at once: a computer's move, a save
    install(contents, {contents.state});
    if (!savesEachEdit() || !current_.file->version.isOutOfDate())
        return;
    const auto reread = [&type = type, path = path()](const BoardState& shown,
                                                      const core::Progress& progress) {
        const io::Input input = io::namingErrors(io::fileNameOf(path),
                                                 [&] { return io::Input::ofPath(path, progress); });
        return type.readInput(input, shown, progress);
    };
    afterResume_.insert(afterResume_.begin(), [this, reread] { load(reread); });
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
    install(contentsOf(loaded), loaded);
}

void Document::load(const Loader& loader, const Job::Ended& ended) {
    if (waitsForResume([this, loader, ended] { load(loader, ended); }))
        return;
    const auto work = [this, loader, shown = state()](const Job::Context& context) {
        const Loaded loaded = loader(*shown, context.progressOrCancel());
        context.deliverInPlaceOfEarlierRuns([this, loaded] {
            if (const QString& file = loaded.source.path;
                engine_.workspace.files->unwritten().contains(file)) {
                return engine_.refuse(
                    tr("%1 can be opened once its last changes have been written.")
                        .arg(io::fileNameOf(file)));
            }
            install(contentsOf(loaded), loaded);
        });
    };
    loading->add(work, ended);
}

void Document::open(io::Input input, const Job::Ended& ended) {
    const QString path = input.file.path;
    const auto assumed = std::make_shared<std::optional<core::AssumedEncoding>>();
    input.encoding = engine_.workspace.encodings.choiceFor(path);
    input.encoding.tell = [assumed](const core::AssumedEncoding& now) { *assumed = now; };
    const auto read = [&type = type, input](const BoardState& shown,
                                            const core::Progress& progress) {
        Loaded loaded = type.readInput(input, shown, progress);
        if (input.file.path.isEmpty())
            loaded.pastedText = std::make_shared<std::string>(input.readAll(progress));
        return loaded;
    };
    const auto opened = [this, path, assumed, ended](const JobStatus& status) {
        if (status.phase != JobStatus::Phase::Cancelled && *assumed && !path.isEmpty())
            engine_.workspace.messages->offerEncodings({path, type.name, **assumed});
        if (ended)
            ended(status);
    };
    engine_.workspace.files->afterWrites(path, [this, read, opened] { load(read, opened); });
}

void Document::restore() {
    if (!toRestore_.state)
        return;
    const Contents earlier = toRestore_;
    toRestore_ = {};
    const bool swaps = isUnsaved() && !savesEachEdit();
    if (!swaps && current_.file && current_.file == earlier.file)
        keepCopy(current_); // whose file the earlier one is about to take back
    loading->drop();
    install(earlier, {earlier.state});
    if (swaps)
        engine_.offerRestore(tr("The earlier game is back, in place of an unsaved one."));
}

void Document::install(const Contents& contents, const Loaded& loaded) {
    emit leaving();
    Notice notice = loaded.notice;
    if (keepLeavingGame() && !loaded.isNextRound) {
        const QString text = tr("The game that was on the board was not saved.");
        notice = {Notice::Kind::Replaced, (text + ' ' + notice.text).trimmed()};
    }
    if (loaded.pastedText && loaded.list) { // which no board holds, so it is kept at once
        const QString summary = tr("%1 pasted games").arg(loaded.list->games.size());
        autosave->keepReplacedGame(
            engine_.workspace.replaced->copyOfText(*loaded.pastedText, type.name, summary));
    }
    if (contents.file != current_.file)
        copiesBeforeSave_.clear();
    current_ = contents;
    remark_ = loaded.notice.text;
    edits_.clear();
    pathsTried_.clear();
    ++gameNumber_;
    if (savesEachEdit() && (isUnsaved() || engine_.workspace.files->isQueued(path())) &&
        !current_.file->version.isOutOfDate())
        writeOwnFile(FileWrite::Kind::Automatic);
    emit replaced(loaded);
    noteChange();
    if (!notice.text.isEmpty())
        engine_.say(notice.kind, notice.text);
}

bool Document::keepLeavingGame() {
    // Brought back later, an older form of this game would be saved over the one that leaves.
    if (current_.file && toRestore_.file == current_.file)
        toRestore_ = {};
    if (!isUnsaved()) {
        if (current_.isPasted && !current_.file)
            autosave->keepReplacedGame(engine_.workspace.replaced->copyOf(state(), type.name, {}));
        return false;
    }
    FileStore& files = *engine_.workspace.files;
    if (!savesEachEdit() || !files.isQueued(path())) {
        keepCopy(current_);
        return true;
    }
    // Its save is on the way. Until that is known to have succeeded, the workspace keeps the game.
    autosave->hold();
    files.afterWrites(path(), [this, left = current_] {
        if (left.isUnsaved())
            keepCopy(left);
        autosave->release();
    });
    return false;
}

void Document::keepCopy(const Contents& contents) {
    toRestore_ = contents;
    // Even one that is in its file, which the next save writes over, unless the copy is huge.
    if (!contents.isUnsaved() && contents.file && !contents.state->fitsInText())
        return;
    const ReplacedGames::Copy copy =
        engine_.workspace.replaced->copyOf(contents.state, type.name, contents.path());
    autosave->keepReplacedGame(copy);
    if (contents.file && contents.file == current_.file)
        copiesBeforeSave_.push_back(copy);
}

void Document::show(BoardStatePtr state) {
    if (awaitsStoredGame_)
        return;
    current_.state = std::move(state);
    noteChange();
}

void Document::edit(BoardStatePtr state) {
    if (refusesWhileResuming())
        return;
    if (!edits_.empty() && state != edits_[editShown_])
        edits_.clear();
    current_.state = std::move(state);
    current_.revision = ++lastRevision_;
    if (savesEachEdit())
        writeOwnFile(FileWrite::Kind::Automatic);
    noteChange();
}

void Document::editKeepingCopy(BoardStatePtr state) {
    keepCopy(current_);
    edit(std::move(state));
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
        keepCopy(current_);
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

void Document::noteChange() {
    autosave->schedule();
    engine_.update();
    emit changed();
}

StateFolder::Writer Document::stored() const {
    return
        [contents = current_, unsaved = isUnsaved(),
         file = current_.file ? current_.file->version : io::FileVersion()](StateFolder& folder) {
            Json state = contents.state->store(folder);
            state["cursor"] = contents.state->cursor();
            state["unsaved"] = unsaved;
            state["pasted"] = contents.isPasted;
            state["path"] = file.path;
            state["stamp"] = file.stamp;
            return state;
        };
}

void Document::copy() {
    if (refusesWhileResuming())
        return;
    copying->start([this, game = state()](const Job::Context& context) {
        const std::string text = game->toClipboard(context.progressOrCancel());
        if (std::ssize(text) > io::maxFileBytes) {
            throw std::runtime_error(
                tr("The game is larger than the clipboard’s limit of %1 MB. Save it instead.")
                    .arg(io::maxFileBytes >> 20)
                    .toStdString());
        }
        context.deliver([this, text = QString::fromStdString(text)] {
            engine_.workspace.messages->copyToClipboard(text);
        });
    });
}

} // namespace mohreh::engines
