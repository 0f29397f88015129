#include "gui/file_dialogs.h"

#include "gui/question.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace mohreh::gui {
namespace {

void takePath(QLineEdit* field, const QString& path) {
    if (path.isEmpty())
        return;
    field->setText(path);
    field->setFocus();
}

} // namespace

bool mayReplace(QWidget* parent, const QString& title, const QString& path) {
    return confirm(parent, title,
                   QCoreApplication::translate("gui", "%1 exists already. Replace it?")
                       .arg(QFileInfo(path).fileName()),
                   QCoreApplication::translate("gui", "Replace"));
}

// QFileDialog's own default suffix is added only after GTK's dialog has asked about replacing, and
// so about another file. It is added here instead, where the question can be asked again.
QString askForSavePath(QWidget* parent, const QString& title, const QString& suggested,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title, suggested);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(
        filters.filter("*." + QFileInfo(suggested).suffix() + ')').value(0, filters.first()));
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (path.isEmpty() || QFileInfo(path).fileName().contains('.'))
        return path;
    const QString filter = dialog.selectedNameFilter();
    path += '.' + (filter.isEmpty() ? filters.first() : filter).section("*.", -1).chopped(1);
    return !QFileInfo::exists(path) || mayReplace(parent, title, path) ? path : QString();
}

void keepLeftToRight(QLineEdit* field) {
    QObject::connect(field, &QLineEdit::textChanged, field, [field](const QString& text) {
        field->setLayoutDirection(text.isEmpty() ? QGuiApplication::layoutDirection()
                                                 : Qt::LeftToRight);
    });
}

void chooseFileFor(QLineEdit* field, QAbstractButton* button, const QString& title) {
    keepLeftToRight(field);
    QObject::connect(button, &QAbstractButton::clicked, field, [field, title] {
        takePath(field, QFileDialog::getOpenFileName(field, title));
    });
}

void chooseFolderFor(QLineEdit* field, QAbstractButton* button, const QString& title) {
    QObject::connect(button, &QAbstractButton::clicked, field, [field, title] {
        takePath(field, QFileDialog::getExistingDirectory(field, title));
    });
}

} // namespace mohreh::gui
