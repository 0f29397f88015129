#pragma once

#include <QTextBrowser>

namespace mohreh::gui {

// Gives a page that was read from Markdown its direction, margins and borders.
void formatPage(QTextDocument& page, const QPalette& palette);

// Shows the manual's Markdown pages, each in its own direction, with pictures that fit.
class ManualView : public QTextBrowser {
public:
    explicit ManualView(QWidget* parent = nullptr);

    void showMarkdown(const QString& text);
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace mohreh::gui
