#include "gui/help/manual_dialog.h"

#include "ui_manual_dialog.h"

#include <QFileInfo>
#include <QScreen>

namespace mohreh::gui {
namespace {

constexpr std::array pages{
    "window",   "othello-rules", "othello", "othello-training", "othello-ideas", "chess-rules",
    "chess",    "wall-rules",    "wall",    "checker",          "debugger",      "gradebook",
    "packages", "confinement",   "files",   "command-line",     "engine",        "search",
    "speed",    "platforms",     "changes"};

QString pathOf(const QString& name, bool inPersian) {
    const QString persian = ":/manual/fa/" + name + ".md";
    return inPersian && QFile::exists(persian) ? persian : ":/manual/" + name + ".md";
}

QString titleIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).mid(2).trimmed()
                                          : QString();
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::ManualDialog>()) {
    ui_->setupUi(this);
    resize(size().boundedTo(screen()->availableSize()));
    for (const QString name : pages) {
        const QString path = pathOf(name, isRightToLeft());
        auto* item = new QListWidgetItem(titleIn(path), ui_->contents);
        item->setData(Qt::UserRole, path);
    }
    ui_->contents->setFixedWidth(ui_->contents->sizeHintForColumn(0) + 24);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ui_->contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) {
                ui_->page->setSource("qrc" + item->data(Qt::UserRole).toString());
            });
    connect(ui_->page, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        const QSignalBlocker quiet(ui_->contents);
        // With no row, the list would choose its first once it has the focus.
        const QFileInfo file(source.path());
        const auto page = std::ranges::find(
            pages, file.path().endsWith("/ideas") ? "othello-ideas" : file.baseName());
        ui_->contents->setCurrentRow(static_cast<int>(page - pages.begin()));
    });
}

ManualDialog::~ManualDialog() {
    ui_->contents->disconnect(this);
}

void ManualDialog::showPageIn(QWidget* window, const QString& name) {
    auto* dialog = window->findChild<ManualDialog*>();
    if (dialog == nullptr)
        dialog = new ManualDialog(window);
    dialog->show(); // first, so that pictures know their room
    dialog->raise();
    dialog->activateWindow();
    dialog->ui_->page->setSource("qrc" + pathOf(name, dialog->isRightToLeft()));
}

} // namespace mohreh::gui
