#include "gui/question.h"

#include <QMessageBox>
#include <QPushButton>

namespace mohreh::gui {

bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& deed) {
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* agree = box.addButton(deed, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace mohreh::gui
