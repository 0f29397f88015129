#include "engines/othello/repertoire/repertoire_editor.h"

#include "engines/othello/user_files/sgf_file.h"
#include "othello/formats/sgf.h"
#include "othello/practice/repertoire_edits.h"
#include "othello/study/canonical.h"

namespace mohreh::engines {

using othello::Moves;
using othello::Side;
using othello::Tree;

constexpr std::size_t mostChanges = 30;

void RepertoireEditor::change(Side side, const std::function<void(Tree&)>& edit,
                              const QString& news, std::optional<std::uint64_t> commented) {
    const auto work = [this, side, edit, news, commented](const LockedFile& file) {
        Change made{side, {}, {}, commented};
        changeSgfFile(file, [&](Tree& tree) {
            made.before = writeSgf(tree);
            edit(tree);
            made.after = writeSgf(tree);
        });
        return [this, made, news] {
            if (made.after != made.before)
                remember(made);
            if (made.after != made.before || !made.commented)
                engine_.tell(news);
            engine_.update();
        };
    };
    engine_.workspace.files->write({store_.repertoirePath(side), FileWrite::Kind::Automatic, work});
}

void RepertoireEditor::remember(const Change& made) {
    if (made.commented && !changes_.empty() && changes_.back().commented == made.commented &&
        changes_.back().side == made.side && changes_.back().after == made.before)
        changes_.back().after = made.after;
    else
        changes_.push_back(made);
    if (changes_.size() > mostChanges)
        changes_.pop_front();
}

void RepertoireEditor::add(Side side, const OthelloState& line) {
    change(
        side, [line](Tree& tree) { addToRepertoire(tree, *line.tree(), line.node()); },
        side == Side::Dark ? tr("The line is in your repertoire as Black.")
                           : tr("The line is in your repertoire as White."));
}

void RepertoireEditor::makeOnlyAnswer(Side side, const OthelloState& line) {
    const auto edit = [line, side](Tree& tree) {
        addToRepertoire(tree, *line.tree(), line.node());
        removeOtherAnswers(tree, line.record().moves, side);
    };
    change(side, edit, tr("Your moves in this line are now your only answers."));
}

void RepertoireEditor::removeLine(Side side, const Moves& line) {
    change(
        side, [line](Tree& tree) { othello::removeLine(tree, line); },
        tr("The line has left your repertoire."));
}

void RepertoireEditor::removeLastMove(Side side, const Moves& line) {
    change(
        side, [line](Tree& tree) { othello::removeLastMove(tree, line); },
        tr("%1 has left your repertoire, with what followed it.").arg(textOf(line.back())));
}

void RepertoireEditor::changeComment(Side side, const othello::Game& position,
                                     const std::string& before, const std::string& after) {
    change(
        side, [=](Tree& tree) { othello::changeComment(tree, position, before, after); },
        tr("The comment is in your repertoire."), keyOf(position));
}

void RepertoireEditor::undo() {
    if (changes_.empty())
        return;
    const auto work = [this, last = changes_.back()](const LockedFile& file) {
        bool isAsLeft = false;
        changeSgfFile(file, [&](Tree& tree) {
            isAsLeft = writeSgf(tree) == last.after;
            if (isAsLeft)
                tree = othello::treeOf({.sgf = last.before});
        });
        return [this, isAsLeft] {
            if (isAsLeft)
                engine_.tell(tr("The repertoire is as it was before its last change."));
            else
                engine_.refuse(
                    tr("The repertoire has been changed elsewhere since, and is left as it is."));
        };
    };
    engine_.workspace.files->write(
        {store_.repertoirePath(changes_.back().side), FileWrite::Kind::Automatic, work});
    changes_.pop_back();
    engine_.update();
}

} // namespace mohreh::engines
