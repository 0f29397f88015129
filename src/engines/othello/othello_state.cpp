#include "engines/othello/othello_state.h"

#include "engines/document.h"
#include "engines/othello/user_files/sgf_file.h"
#include "io/game_files.h"
#include "othello/formats/sgf.h"
#include "othello/formats/transcript.h"
#include "othello/study/stored_review.h"

namespace mohreh::engines {

using othello::Format;
using othello::Record;
using othello::Tree;

namespace {

// Moves after a resignation or a loss on time are no part of the game, so they follow a copy of its
// last move, as a variation.
Tree::Id nodeToPlayFrom(Tree& tree, Tree::Id node) {
    const std::optional<othello::Square> last = tree[node].move;
    if (!last || node != tree.mainEnd() || recordOf(tree, node).result().empty())
        return node;
    for (const Tree::Id sibling : tree[tree[node].parent].children) {
        if (sibling != node && tree[sibling].move == last)
            return sibling;
    }
    return tree.addMove(tree[node].parent, *last);
}

} // namespace

OthelloState::OthelloState(Tree tree, std::optional<Id> at)
    : tree_(std::make_shared<const Tree>(std::move(tree))) {
    moveTo(at ? *at : tree_->mainEnd());
    const bool hasResult = !recordOf(*tree_, tree_->mainEnd()).result().empty();
    match_.phase = hasResult ? Match::Phase::Over : Match::Phase::Opened;
}

OthelloState OthelloState::at(Id id) const {
    OthelloState moved = *this;
    moved.moveTo(id);
    return moved;
}

OthelloState OthelloState::withMatch(const Match& match) const {
    OthelloState changed = *this;
    changed.match_ = match;
    return changed;
}

OthelloState OthelloState::withTree(Tree changed) const {
    return OthelloState(std::move(changed), line_.back()).at(node()).withMatch(match_);
}

OthelloState OthelloState::withLine(Id from, const othello::Moves& moves) const {
    if (std::ranges::count(moves, othello::pass) == std::ssize(moves))
        return at(from);
    Tree next = *tree_;
    const Id end = next.addLine(nodeToPlayFrom(next, from), moves).back();
    if (tree_->holds(end))
        return at(end);
    return OthelloState(std::move(next), end).withMatch(match_);
}

OthelloState OthelloState::withLinePromoted() const {
    Tree next = *tree_;
    next.promote(line_.back());
    return withTree(std::move(next));
}

OthelloState OthelloState::withoutNode() const {
    Tree next = *tree_;
    next.remove(node());
    Match match = match_;
    if (match.turn && !next.holds(*match.turn))
        match.turn.reset();
    return OthelloState(std::move(next), (*tree_)[node()].parent).withMatch(match);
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
    if (format == Format::Sgf) {
        FileContents file{text(progress)};
        if (!whyUnreadable(file.bytes).isEmpty())
            file.caveat = tr("%1 is past a limit of what Mohreh opens.");
        return file;
    }
    // OBF has a position, so it is the board's.
    const OthelloState end = format == Format::Obf ? *this : at(line_.back());
    FileContents file{write(end.record(), format)};
    if (format == Format::Obf && (cursor_ > 0 || !withoutReview(*tree_).isJustMovesTo(node())))
        file.caveat = tr("%1 holds only the position on the board.");
    else if (!withoutReview(*tree_).isJustMovesTo(end.node()))
        file.caveat =
            tr("%1 holds only the moves of this line. SGF keeps variations and comments too.");
    return file;
}

bool OthelloState::isInFile(const QString& path) const {
    try {
        return writeSgf(withoutReview(io::readWholeGame(path))) == writeSgf(withoutReview(*tree_));
    } catch (const std::runtime_error&) {
        return false;
    }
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
    return {{"sgf", writeSgf(*tree_)},
            {"line", line},
            {"players", match_.levels},
            {"match", match_.stored()}};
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
