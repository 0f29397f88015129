#include "engines/othello/othello_state.h"

#include "engines/document.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/study/stored_review.h"

namespace mohreh::engines {

using othello::Format;
using othello::Record;
using othello::Tree;

OthelloState::OthelloState(Tree tree, std::optional<Id> at)
    : tree_(std::make_shared<const Tree>(std::move(tree))) {
    moveTo(at ? *at : tree_->mainEnd());
}

std::shared_ptr<const OthelloState> OthelloState::at(Id id) const {
    const auto moved = std::make_shared<OthelloState>(*this);
    moved->moveTo(id);
    return moved;
}

std::shared_ptr<const OthelloState> OthelloState::withTree(Tree changed) const {
    return OthelloState(std::move(changed), line_.back()).at(node());
}

void OthelloState::moveTo(Id id) {
    if (std::ranges::find(line_, id) == line_.end())
        line_ = tree_->lineThrough(id);
    cursor_ = static_cast<int>(std::ranges::find(line_, id) - line_.begin());
}

Record OthelloState::record() const {
    Record record = recordOf(*tree_, node());
    if (cursor_ < moveCount() || tree_->lineThrough(Tree::root) != line_)
        record.tags.result.clear(); // which is the whole main line's
    return record;
}

QString OthelloState::moveLabel(int index) const {
    const Tree::Node& step = (*tree_)[line_[index + 1]];
    if (!step.move)
        return step.setup ? tr("Position set up") : tr("Comment");
    const QString square = textOf(*step.move);
    const bool dark = (*tree_)[step.parent].game.sideToMove() == othello::Side::Dark;
    if (step.game.followsPass())
        return (dark ? tr("Black %1, White passes") : tr("White %1, Black passes")).arg(square);
    return (dark ? tr("Black %1") : tr("White %1")).arg(square);
}

QStringList OthelloState::moveHeadings() const {
    return {tr("Move"), tr("Notes")};
}

QStringList OthelloState::moveCells(int index) const {
    const Tree::Node& step = (*tree_)[line_[index + 1]];
    const bool varies = (*tree_)[step.parent].children.size() > 1;
    QString notes;
    if (varies && !step.comment.empty())
        notes = tr("comment, variations");
    else if (varies)
        notes = tr("variations");
    else if (!step.comment.empty())
        notes = tr("comment");
    return {moveLabel(index), notes};
}

std::string OthelloState::text(const core::Progress& /*progress*/) const {
    return writeSgf(*tree_);
}

FileContents OthelloState::toFile(const QString& path, const core::Progress& progress) const {
    const Format format = io::formatFor(path);
    if (format == Format::Sgf)
        return {text(progress)};
    FileContents file{write(record(), format)};
    if (!withoutReview(*tree_).isJustMovesTo(node()) || (format == Format::Obf && cursor_ > 0))
        file.caveat =
            tr("%1 holds only the play up to the board. SGF keeps variations and comments too.");
    return file;
}

std::string OthelloState::toClipboard(const core::Progress& /*progress*/) const {
    const Record played = record();
    if (played.start != othello::Setup())
        return write(played, played.moves.empty() ? Format::Obf : Format::Ggf);
    if (played.moves.empty())
        return write(played, Format::Judge);
    return othello::writeTranscript(played.moves);
}

Json OthelloState::store(StateFolder& /*folder*/) const {
    Json line = Json::array(); // at each step, which of the children
    for (const Id id : std::span(line_).subspan(1)) {
        const auto& siblings = (*tree_)[(*tree_)[id].parent].children;
        line.push_back(static_cast<int>(std::ranges::find(siblings, id) - siblings.begin()));
    }
    return {{"sgf", writeSgf(*tree_)}, {"line", line}};
}

QString OthelloState::summary() const {
    const Record whole = recordOf(*tree_, line_.back());
    if (!whole.tags.dark.empty() || !whole.tags.light.empty())
        return QString::fromStdString(whole.tags.dark + " – " + whole.tags.light);
    QString moves = QString::fromStdString(othello::writeTranscript(whole.moves));
    if (moves.size() <= 16)
        return moves;
    return moves.left(8) + "…" + moves.right(6);
}

QString textOf(othello::Square square) {
    return QString::fromStdString(othello::nameOf(square));
}

const OthelloState& othelloIn(const Document& document) {
    return static_cast<const OthelloState&>(*document.state());
}

} // namespace mohreh::engines
