#include "gui/othello/share_menu.h"

#include "engines/othello/othello_engine.h"
#include "gui/board_page.h"
#include "gui/file_dialogs.h"
#include "gui/othello/diagram_dialog.h"
#include "gui/othello/othello_board.h"
#include "othello/formats/sgf.h"

namespace mohreh::gui {

using engines::OthelloEngine;

ShareMenu::ShareMenu(BoardPage& page, const OthelloBoard& board)
    : QMenu(tr("&Share"), &page), page_(page), board_(board) {
    setObjectName("shareMenu");
    const auto add = [this](const QString& text, const char* name, auto command) {
        QAction* action = addAction(text);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, command);
        return action;
    };
    add(tr("&Diagram…"), "makeDiagram", &ShareMenu::showDiagram);
    ofTheGame_ << add(tr("&Annotated game…"), "exportAnnotated", &ShareMenu::exportAnnotated);
    add(tr("E&xport the board as PNG or SVG…"), "exportImage", &ShareMenu::exportBoard);
    addSeparator();
    ofTheGame_ << add(tr("Copy the &judge’s input"), "copyInput",
                      [this] { send(&page_, &OthelloEngine::copyJudgeInput); })
               << add(tr("Copy the judge’s o&utput"), "copyOutput",
                      [this] { send(&page_, &OthelloEngine::copyJudgeOutput); });
}

void ShareMenu::showView(const engines::OthelloView& view) {
    for (QAction* action : std::as_const(ofTheGame_))
        action->setEnabled(view.allowed.annotate);
}

const engines::OthelloState& ShareMenu::game() const {
    return static_cast<const engines::OthelloState&>(*page_.gameView().state);
}

void ShareMenu::showDiagram() {
    auto* dialog = new DiagramDialog(&page_);
    connect(dialog, &DiagramDialog::saveRequested, this, &ShareMenu::exportBytes);
    const auto exercise = board_.scene().snapshot.exercise;
    dialog->offer(exercise ? engines::OthelloState(treeOf(exercise->played)) : game());
}

void ShareMenu::exportAnnotated() {
    const QString path = askForSavePath(&page_, tr("Export the annotated game"), "annotated.html",
                                        {tr("Web page (*.html)"), "PGN (*.pgn)", "SGF (*.sgf)"});
    if (path.isEmpty())
        return;
    send(&page_, &OthelloEngine::exportAnnotated, path, isRightToLeft());
}

void ShareMenu::exportBoard() {
    const QString path = askForSavePath(&page_, tr("Export the board"), "othello.png",
                                        {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")});
    if (path.isEmpty())
        return;
    OthelloScene scene = board_.scene();
    scene.preview.reset();
    exportBytes(path,
                path.endsWith(".svg", Qt::CaseInsensitive) ? othelloSvg(scene) : othelloPng(scene));
}

void ShareMenu::exportBytes(const QString& path, const QByteArray& bytes) {
    send(&page_, &OthelloEngine::exportFile, path,
         [bytes](const engines::Job::Context&) { return bytes.toStdString(); });
}

} // namespace mohreh::gui
