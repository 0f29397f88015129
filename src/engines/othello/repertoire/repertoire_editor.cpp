#include "engines/othello/repertoire/repertoire_editor.h"

#include "engines/othello/user_files/sgf_file.h"
#include "othello/formats/sgf.h"
#include "othello/practice/repertoire_edits.h"

namespace mohreh::engines {

using othello::Moves;
using othello::Side;
using othello::Tree;

constexpr std::size_t mostChanges = 30;

void RepertoireEditor::change(Side side, const std::function<void(Tree&)>& edit,
                              const QString& news) {
    const auto work = [this, side, edit, news](const LockedFile& file) {
        Change made{side, {}, {}};
        changeSgfFile(file, [&](Tree& tree) {
            made.before = writeSgf(tree);
            edit(tree);
            made.after = writeSgf(tree);
        });
        return [this, made, news] {
            if (made.after != made.before)
                changes_.push_back(made);
            if (changes_.size() > mostChanges)
                changes_.pop_front();
            engine_.tell(news);
            engine_.update();
        };
    };
    engine_.workspace.files->write({store_.repertoirePath(side), FileWrite::Kind::Automatic, work});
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
