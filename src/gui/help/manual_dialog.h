#pragma once

#include <QDialog>

namespace Ui {
class ManualDialog;
}

namespace mohreh::gui {

// The manual beside its list of pages, in the window's language where a page has it.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);
    ~ManualDialog() override;

    // A page's name is its file's, without ".md".
    void showPage(const QString& name);

private:
    std::unique_ptr<Ui::ManualDialog> ui_;
};

} // namespace mohreh::gui
