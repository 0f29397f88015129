#pragma once

#include <QTextBrowser>

namespace mohreh::gui {

// Shows the manual's Markdown pages, each in its own direction, with pictures that fit.
class ManualView : public QTextBrowser {
public:
    explicit ManualView(QWidget* parent = nullptr);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace mohreh::gui
