#include "gui/othello/import_dialog.h"

#include "engines/othello/othello_engine.h"
#include "gui/file_dialogs.h"
#include "gui/look.h"
#include "gui/page.h"
#include "io/files.h"
#include "ui_import_dialog.h"

#include <QDropEvent>
#include <QMimeData>

namespace mohreh::gui {

using engines::ImportPlan;
using engines::OthelloEngine;

ImportDialog::ImportDialog(QWidget* parent, const QStringList& names)
    : QDialog(parent), ui_(std::make_unique<Ui::ImportDialog>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    ui_->names->setText(names.join("; "));
    ui_->remarks->setMaximumHeight(4 * fontMetrics().lineSpacing());
    ui_->summary->setMinimumHeight(3 * fontMetrics().lineSpacing());
    ui_->reading->setTitle(tr("Reading games…"));
    makeQuiet(ui_->chosen);
    connectFields();
    setPaths({});
    showPreview();
    resize(62 * fontMetrics().horizontalAdvance('0'), 28 * fontMetrics().lineSpacing());
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::connectFields() {
    connect(ui_->chooseFiles, &QPushButton::clicked, this, [this] {
        setPaths(paths_ + QFileDialog::getOpenFileNames(this, tr("Import my games")));
    });
    connect(ui_->chooseFolder, &QPushButton::clicked, this, [this] {
        setPaths(paths_ +
                 QStringList{QFileDialog::getExistingDirectory(this, tr("Import my games"))});
    });
    connect(ui_->clearFiles, &QPushButton::clicked, this, [this] { setPaths({}); });
    connect(ui_->pasted, &QPlainTextEdit::textChanged, this, &ImportDialog::ask);
    connect(ui_->names, &QLineEdit::textChanged, this, &ImportDialog::ask);
    connect(ui_->unnamedSide, &QComboBox::currentIndexChanged, this, &ImportDialog::ask);
    for (int index = 0; const QPushButton* offer : {ui_->firstName, ui_->secondName}) {
        connect(offer, &QPushButton::clicked, this,
                [this, index] { addName(preview_->plan.likelyNames.value(index).spelling); });
        ++index;
    }
    connect(ui_->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(ui_->start, &QPushButton::clicked, this, [this] {
        send(this, &OthelloEngine::importGames, order());
        accept();
    });
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event) {
    QStringList paths = paths_;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    setPaths(paths);
}

void ImportDialog::setPaths(const QStringList& paths) {
    paths_ = paths;
    paths_.removeAll(QString());
    paths_.removeDuplicates();
    QStringList names;
    std::ranges::transform(std::as_const(paths_), std::back_inserter(names), io::fileNameOf);
    ui_->chosen->setFullText(names.isEmpty() ? tr("No file is chosen.") : names.join(", "));
    ui_->clearFiles->setEnabled(!paths_.isEmpty());
    ask();
}

void ImportDialog::addName(const QString& name) {
    ui_->names->setText((order().names + QStringList{QString(name).remove(';')}).join("; "));
    ui_->names->setFocus();
}

engines::ImportOrder ImportDialog::order() const {
    engines::ImportOrder order{paths_, ui_->pasted->toPlainText()};
    for (const QString& name : ui_->names->text().replace(u'؛', ';').split(';')) {
        if (!name.trimmed().isEmpty())
            order.names << name.trimmed();
    }
    if (const int side = ui_->unnamedSide->currentIndex(); side > 0)
        order.sideIfUnnamed = static_cast<othello::Side>(side - 1);
    return order;
}

void ImportDialog::ask() {
    ui_->start->setEnabled(false);
    send(this, &OthelloEngine::previewImport, order());
}

void ImportDialog::showView(const engines::ImportView& view) {
    ui_->reading->showStatus(view.previewing);
    if (takeIfChanged(preview_, view.preview) && preview_->order == order())
        showPreview();
}

QString ImportDialog::summaryOf(const ImportPlan& plan) {
    QStringList lines{tr("Games to import: %1.").arg(grouped(std::ssize(plan.games)))};
    if (plan.known > 0)
        lines << tr("There already: %1.").arg(grouped(plan.known));
    if (plan.others > 0)
        lines << tr("Left out, since neither player has your name: %1.").arg(grouped(plan.others));
    if (plan.positions > 0)
        lines << tr("Left out, since they have no move: %1.").arg(grouped(plan.positions));
    return lines.join('\n');
}

void ImportDialog::showPreview() {
    const auto& [asked, plan, remarks] = *preview_;
    const bool isEmpty = asked.paths.isEmpty() && asked.text.trimmed().isEmpty();
    ui_->summary->setText(isEmpty ? tr("Each game is reviewed in the background, and only your own "
                                       "mistakes join the deck.")
                                  : summaryOf(plan));
    for (int index = 0; QPushButton * offer : {ui_->firstName, ui_->secondName}) {
        const ImportPlan::Name name = plan.likelyNames.value(index++);
        offer->setText(tr("I am %1").arg(name.spelling.left(30).replace('&', "&&")));
        offer->setVisible(name.games > 0);
    }
    if (asked.names.isEmpty() && plan.others > 0)
        ui_->summary->setText(
            tr("Give your name above, so that your games and your side can be found."));
    ui_->unnamedLabel->setVisible(plan.unnamed > 0);
    ui_->unnamedSide->setVisible(plan.unnamed > 0);
    ui_->remarks->setPlainText(remarks.join('\n'));
    ui_->remarks->setVisible(!remarks.isEmpty());
    ui_->start->setEnabled(!plan.games.empty());
}

} // namespace mohreh::gui
