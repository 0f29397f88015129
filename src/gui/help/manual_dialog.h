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

    // In the window's one such dialog. A page's name is its file's path, without ".md".
    static void showPageIn(QWidget* window, const QString& name);

private:
    std::unique_ptr<Ui::ManualDialog> ui_;
};

} // namespace mohreh::gui
