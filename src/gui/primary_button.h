#pragma once

#include <QPushButton>

namespace mohreh::gui {

// The one button of a page that is its next step. It is filled with the highlight colour.
class PrimaryButton : public QPushButton {
public:
    explicit PrimaryButton(QWidget* parent = nullptr);

    // Otherwise it looks like any button.
    void setPrimary(bool primary);
    bool isPrimary() const { return primary_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return QPushButton::sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool primary_ = true;
};

} // namespace mohreh::gui
