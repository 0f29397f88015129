#pragma once

#include <QPlainTextEdit>

namespace mohreh::gui {

// A program's text, read-only, with a number before each line.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    // Marks that line, from 1, and brings it into view.
    void showSource(const std::string& source, int markedLine = 0);
    int markedLine() const;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void paintNumbers();
};

} // namespace mohreh::gui
