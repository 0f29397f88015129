#pragma once

#include "engines/check/debugger.h"

#include <QWidget>

namespace Ui {
class OwnInputPanel;
}

namespace mohreh::gui {

// A box for an input of the person's own, and what their program makes of it.
class OwnInputPanel : public QWidget {
    Q_OBJECT

public:
    explicit OwnInputPanel(QWidget* parent = nullptr);
    ~OwnInputPanel() override;

    void showView(const engines::DebuggerView& view);
    // As a start, unless the person has typed their own.
    void offerInput(const QString& input);

signals:
    void runRequested(const QString& input);

private:
    void showRun();

    std::unique_ptr<Ui::OwnInputPanel> ui_;
    engines::Shared<std::optional<engines::OwnRun>> run_;
};

// "12 ms" and "9.1 MB"; the second is empty if the system has not told.
QString timeOf(const judge::CaseResult& result);
QString memoryOf(const judge::CaseResult& result);

} // namespace mohreh::gui
