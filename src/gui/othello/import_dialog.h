#pragma once

#include "engines/othello/othello_view.h"

#include <QDialog>

namespace Ui {
class ImportDialog;
}

namespace mohreh::gui {

// Asks for files or text and for the user's names, and says what importing them would do.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, const QStringList& names);
    ~ImportDialog() override;

    void showView(const engines::ImportView& view);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    engines::ImportOrder order() const;
    void connectFields();
    void setPaths(const QStringList& paths);
    void addName(const QString& name);
    void ask();
    void showPreview();
    static QString summaryOf(const engines::ImportPlan& plan);

    std::unique_ptr<Ui::ImportDialog> ui_;
    QStringList paths_;
    engines::Shared<engines::ImportPreview> preview_;
};

} // namespace mohreh::gui
