#include "engines/game.h"

#include <QCoreApplication>

namespace mohreh::engines {

QStringList Game::moveHeadings() const {
    return {QCoreApplication::translate("engines", "Move")};
}

FileContents Game::toFile(const QString& /*path*/, const core::Progress& progress) const {
    return {text(progress)};
}

std::string Game::toClipboard(const core::Progress& progress) const {
    return toFile({}, progress).bytes;
}

Json Game::store(StateFolder& /*folder*/) const {
    return {{"game", text([](double) {})}};
}

QString Game::summary() const {
    if (moveCount() == 0)
        return {};
    return moveLabel(moveCount() - 1).section('\n', 0, 0);
}

QString Game::caveatForLaterMoves() const {
    if (cursor() == moveCount())
        return {};
    return QCoreApplication::translate("engines", "%1 holds the game only as far as the board.");
}

} // namespace mohreh::engines
