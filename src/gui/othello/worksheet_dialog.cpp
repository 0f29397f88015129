#include "gui/othello/worksheet_dialog.h"

#include "engines/othello/othello_engine.h"
#include "gui/file_dialogs.h"
#include "gui/look.h"
#include "gui/othello/worksheet_pdf.h"
#include "gui/page.h"
#include "gui/shell/language.h"
#include "othello/practice/endgames.h"
#include "ui_worksheet_dialog.h"

namespace mohreh::gui {
namespace {

using engines::WorksheetOrder;

// "club.pdf" has "club-key.pdf".
QString keyPathFor(const QString& path) {
    const QFileInfo sheet(path);
    return sheet.dir().filePath(sheet.completeBaseName() + "-key.pdf");
}

} // namespace

WorksheetDialog::WorksheetDialog(QWidget* parent, int lesson, bool deckHasCards)
    : QDialog(parent), ui_(std::make_unique<Ui::WorksheetDialog>()) {
    ui_->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    alignLabelsWithLayout(this);
    makeQuiet(ui_->aboutWorksheet);
    for (int index = 0; const othello::Lesson& offered : othello::lessons()) {
        if (offered.teachesIdea())
            ui_->worksheetIdea->addItem(QString::fromStdString(offered.title), index);
        ++index;
    }
    ui_->worksheetIdea->setCurrentIndex(std::max(0, ui_->worksheetIdea->findData(lesson)));
    ui_->worksheetEmpties->setRange(othello::fewestEndgameEmpties, othello::mostEndgameEmpties);
    ui_->worksheetLanguage->setCurrentIndex(isRightToLeft() ? 1 : 0);
    ui_->fromDeck->setEnabled(deckHasCards);
    for (const QRadioButton* choice : {ui_->fromIdea, ui_->fromEndgames})
        connect(choice, &QRadioButton::toggled, this, &WorksheetDialog::followSource);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::save);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followSource();
}

WorksheetDialog::~WorksheetDialog() = default;

WorksheetOrder::Source WorksheetDialog::source() const {
    if (ui_->fromIdea->isChecked())
        return WorksheetOrder::Source::Idea;
    if (ui_->fromEndgames->isChecked())
        return WorksheetOrder::Source::Endgames;
    return WorksheetOrder::Source::Deck;
}

void WorksheetDialog::followSource() {
    ui_->worksheetIdea->setEnabled(ui_->fromIdea->isChecked());
    ui_->worksheetEmpties->setEnabled(ui_->fromEndgames->isChecked());
}

void WorksheetDialog::save() {
    const QString title = tr("Save the worksheet");
    const QString path = askForSavePath(this, title, "worksheet.pdf", {"PDF (*.pdf)"});
    if (path.isEmpty())
        return;
    const QString keyPath = keyPathFor(path);
    if (QFileInfo::exists(keyPath) && !mayReplace(this, title, keyPath))
        return;
    const QString language = ui_->worksheetLanguage->currentIndex() == 0 ? "en" : "fa";
    using engines::Worksheet;
    const WorksheetOrder order{
        .source = source(),
        .lesson = ui_->worksheetIdea->currentData().toInt(),
        .empties = ui_->worksheetEmpties->value(),
        .pages = ui_->worksheetPages->value(),
        .translator = translatorFor(language),
        .path = path,
        .printSheet = [language](const Worksheet& sheet) { return worksheetPdf(sheet, language); },
        .keyPath = keyPath,
        .printKey =
            [language](const Worksheet& sheet) { return worksheetKeyPdf(sheet, language); }};
    send(this, &engines::OthelloEngine::exportWorksheet, order);
    accept();
}

} // namespace mohreh::gui
