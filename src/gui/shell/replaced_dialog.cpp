#include "gui/shell/replaced_dialog.h"

#include "core/text.h"
#include "ui_replaced_dialog.h"

#include <QPushButton>

namespace mohreh::gui {

ReplacedDialog::ReplacedDialog(const QStringList& games, QWidget* parent)
    : QDialog(parent), games_(games) {
    Ui::ReplacedDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    found_.setSourceModel(&games_);
    found_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    ui.games->setModel(&found_);
    ui.games->setCurrentIndex(found_.index(0, 0));
    connect(ui.filter, &QLineEdit::textChanged, this, [this, ui](const QString& text) {
        found_.setFilterFixedString(QString::fromStdString(core::cleaned(text.toStdString())));
        ui.games->setCurrentIndex(found_.index(0, 0));
        ui.buttons->button(QDialogButtonBox::Open)->setEnabled(found_.rowCount() > 0);
    });
    connect(ui.games, &QListView::doubleClicked, this, &QDialog::accept);
    connect(ui.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, list = ui.games] {
        if (list->currentIndex().isValid())
            emit chosen(found_.mapToSource(list->currentIndex()).row());
    });
}

} // namespace mohreh::gui
