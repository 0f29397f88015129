#include "gui/file_dialogs.h"

namespace mohreh::gui {

QString askForSavePath(QWidget* parent, const QString& title, const QString& suggested,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title, suggested);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (!filters.isEmpty()) {
        const auto follow = [&dialog](const QString& filter) {
            dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
        };
        const QString own =
            filters.filter("*." + QFileInfo(suggested).suffix() + ')').value(0, filters.first());
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(own);
        follow(own);
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace mohreh::gui
