#include "engines/game_engine.h"

#include "core/input_error.h"
#include "engines/files.h"

#include <QFileInfo>

#include <utility>

namespace mohreh::engines {

void GameEngine::goTo(int moves) {
    moves = std::clamp(moves, 0, moveCount());
    if (moves == cursor())
        return;
    seek(moves);
    publish(moveCount());
}

bool GameEngine::open(const std::string& text, const QString& source, const QString& path) {
    try {
        openingPath_ = path;
        openingSource_ = source;
        load(text);
        return true;
    } catch (const core::InputError& error) {
        openingPath_.clear();
        emit noticed(refusalOf(error, source));
        return false;
    }
}

void GameEngine::stream(const QString& file, const QString& path) {
    open(readFile(file), QFileInfo(file).fileName(), path);
}

GameEngine::Export GameEngine::exportTo(const QString& /*path*/) const {
    return {text(),
            cursor() < moveCount() ? tr("%1 holds the game only as far as the board.") : QString()};
}

void GameEngine::save(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (path == path_ && QFileInfo::exists(path) && stampOf(path) != stamp_) {
        path_.clear();
        publishEdit(moveCount());
        return tell(
            Notice::Kind::Refusal,
            tr("%1 has been changed elsewhere, and is left as it is. Save again to choose a name.")
                .arg(name));
    }
    Export game;
    try {
        game = exportTo(path);
        writeFile(path, game.text.ends_with('\n') ? game.text : game.text + '\n');
    } catch (const core::InputError& error) {
        return emit noticed(refusalOf(error, name));
    }
    if (!game.caveat.isEmpty()) {
        if (path == path_) {
            path_.clear(); // so that Save offers a format that holds it all
            unsaved_ = true;
        }
        publish(moveCount());
        return tell(Notice::Kind::Note, game.caveat.arg(name));
    }
    unsaved_ = false;
    path_ = path;
    stamp_ = stampOf(path);
    publish(moveCount());
    tell(Notice::Kind::Note, tr("Saved as %1.").arg(name));
}

void GameEngine::restore() {
    const auto earlier = std::exchange(replaced_, {});
    if (!earlier)
        return;
    earlier();
    const bool swapped = replaced_ != nullptr;
    publishEdit(moveCount());
    if (swapped)
        tell(Notice::Kind::Replaced, tr("The earlier game is back, in place of an unsaved one."));
}

PartFolder::Writer GameEngine::stored() const {
    return [game = storedGame(), moves = cursor(), unsaved = unsaved_, path = path_,
            stamp = stamp_](PartFolder& folder) {
        QJsonObject state = game(folder);
        state["cursor"] = moves;
        state["unsaved"] = unsaved;
        state["path"] = path;
        state["stamp"] = stamp;
        return state;
    };
}

void GameEngine::resumeFile(const QJsonObject& state) {
    unsaved_ = state["unsaved"].toBool();
    path_ = state["path"].toString();
    stamp_ = state["stamp"].toString();
    publish(moveCount());
}

void GameEngine::replaceGame(const std::function<void()>& install) {
    const bool losesWork = std::exchange(unsaved_, false);
    if (losesWork) {
        keepForRestore();
        emit unsavedGameReplaced(wholeText());
    }
    path_ = std::exchange(openingPath_, {});
    stamp_ = stampOf(path_);
    install();
    publish(0);
    if (losesWork)
        tell(Notice::Kind::Replaced, tr("The game that was on the board was not saved."));
}

void GameEngine::publishEdit(int kept) {
    unsaved_ = true;
    publish(kept);
}

void GameEngine::publish(int kept) {
    MoveListChange change{kept,     {},        lazyLabels(), moveCount(),
                          cursor(), canUndo(), unsaved_,     path_};
    for (int index = kept; index < moveCount() && !change.labelAt; ++index)
        change.added << moveLabel(index);
    emit movesChanged(change);
    emitSnapshot();
    emit touched();
}

} // namespace mohreh::engines
