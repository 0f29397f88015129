#include "gui/othello/game_sources.h"

#include "engines/othello/othello_engine.h"
#include "gui/button_command.h"
#include "gui/icons.h"
#include "gui/look.h"
#include "gui/othello/import_dialog.h"
#include "gui/page.h"
#include "gui/question.h"
#include "ui_game_sources.h"

#include <QFileDialog>

namespace mohreh::gui {

using engines::OthelloEngine;

GameSources::GameSources(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::GameSources>()) {
    ui_->setupUi(this);
    ui_->undoImport->setIcon(icon("undo"));
    sendOn(ui_->myGames, &QPushButton::clicked, &OthelloEngine::listMyGames);
    sendOn(ui_->reference, &QPushButton::clicked, &OthelloEngine::listReference);
    sendOn(ui_->undoImport, &QToolButton::clicked, &OthelloEngine::undoImport);
    for (const QPushButton* button :
         QList<QPushButton*>{ui_->myGames, ui_->reference, ui_->importGames})
        connect(button, &QPushButton::clicked, this, &GameSources::wanted);
    connect(ui_->importGames, &QPushButton::clicked, this, &GameSources::askForImport);
    connect(ui_->scoreSheet, &QPushButton::clicked, this, &GameSources::scoreSheetRequested);
    connect(ui_->openFile, &QPushButton::clicked, this, &GameSources::fileRequested);
    connect(ui_->openFolder, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a folder of games"));
            !path.isEmpty())
            emit openRequested({path});
    });
    connectReference();
    ui_->undoImport->hide();
    ui_->referenceTools->hide();
}

GameSources::~GameSources() = default;

void GameSources::connectReference() {
    ui_->addFiles->setIcon(icon("new"));
    ui_->addFolder->setIcon(icon("open"));
    ui_->removePart->setIcon(icon("clear"));
    ui_->removePart->setMenu(removals_);
    connect(ui_->addFiles, &QToolButton::clicked, this, [this] {
        addToReference(QFileDialog::getOpenFileNames(this, tr("Add to the reference")));
    });
    connect(ui_->addFolder, &QToolButton::clicked, this, [this] {
        addToReference({QFileDialog::getExistingDirectory(this, tr("Add to the reference"))});
    });
    showParts();
}

void GameSources::addToReference(QStringList paths) {
    paths.removeAll(QString());
    if (!paths.isEmpty())
        send(this, &OthelloEngine::addToReference, paths);
}

QList<QAction*> GameSources::makeCommands() {
    auto* others = new QMenu(tr("More games"), this);
    others->setObjectName("gamesMenu");
    others->addActions(
        commandsOf({ui_->importGames, ui_->scoreSheet, ui_->reference, ui_->openFolder}));
    return {new ButtonCommand(ui_->myGames, {Qt::CTRL | Qt::Key_L}), others->menuAction()};
}

void GameSources::askForImport() {
    (new ImportDialog(this, ownNames_))->open();
}

void GameSources::showParts() {
    removals_->clear();
    for (const auto& [name, games] : std::as_const(parts_)) {
        const QString text =
            tr("%1 (games: %2)").arg(QString(name).replace('&', "&&"), grouped(games));
        connect(removals_->addAction(text), &QAction::triggered, this, [this, part = name] {
            if (confirm(this, tr("Reference"),
                        tr("Remove the games of %1 from the reference? The file that they came "
                           "from stays.")
                            .arg(part),
                        tr("Remove")))
                send(this, &OthelloEngine::removeFromReference, part);
        });
    }
    ui_->removePart->setEnabled(!parts_.isEmpty());
}

void GameSources::showView(const engines::OthelloView& view) {
    ownNames_ = view.importing.ownNames;
    if (ownNames_.isEmpty() && !view.nextMatch.name.isEmpty())
        ownNames_ << view.nextMatch.name;
    if (auto* dialog = findChild<ImportDialog*>())
        dialog->showView(view.importing);
    const io::GameFiles& listed = *view.list.games.files;
    ui_->importGames->setEnabled(!view.importing.isImporting);
    ui_->importGames->setPrimary(listed.games.size() == 0 && !view.list.isReference);
    ui_->undoImport->setText(
        tr("Undo the last import (games: %1)").arg(grouped(view.importing.undoable)));
    ui_->undoImport->setVisible(view.importing.undoable > 0 && !view.importing.isImporting &&
                                listed.path == view.myGamesFolder);
    ui_->referenceTools->setVisible(view.list.isReference);
    if (takeIfChanged(parts_, view.list.referenceParts))
        showParts();
}

} // namespace mohreh::gui
