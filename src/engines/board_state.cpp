#include "engines/board_state.h"

#include <QCoreApplication>

namespace mohreh::engines {

QStringList BoardState::moveHeadings() const {
    return {QCoreApplication::translate("engines", "Move")};
}

FileContents BoardState::toFile(const QString& /*path*/, const core::Progress& progress) const {
    return {text(progress)};
}

std::string BoardState::toClipboard(const core::Progress& progress) const {
    return text(progress);
}

Json BoardState::store(StateFolder& /*folder*/) const {
    return {{"game", text([](double) {})}};
}

QString BoardState::summary() const {
    if (moveCount() == 0)
        return {};
    return moveLabel(moveCount() - 1).section('\n', 0, 0);
}

} // namespace mohreh::engines
