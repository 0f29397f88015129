#pragma once

#include "engines/check/check_engine.h"

#include <QWidget>

class QSpinBox;

namespace Ui {
class VariantPanel;
}

namespace mohreh::gui {

// The numbers of the wall problem that is stated and checked, and a handout and a key for them. It
// never shows the answers.
class VariantPanel : public QWidget {
    Q_OBJECT

public:
    explicit VariantPanel(QWidget* parent = nullptr);
    ~VariantPanel() override;

    void showView(const engines::CheckView& view);

    problems::WallVariant variant() const;
    void setVariant(const problems::WallVariant& variant);

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void onEdit();
    void assess();
    void showWarnings(const problems::WallVariant& assessed,
                      const std::vector<core::Message>& warnings);
    void connectFiles();
    QString language() const;

    std::unique_ptr<Ui::VariantPanel> ui_;
    QTimer delay_;
};

} // namespace mohreh::gui
