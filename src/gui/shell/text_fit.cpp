#include "gui/shell/text_fit.h"

#include <QEvent>
#include <QLabel>
#include <QTabWidget>

namespace mohreh::gui {
namespace {

// Watches a wrapping label, and its parent, which is told when the label's text changes.
class WrappedHeight final : public QObject {
public:
    explicit WrappedHeight(QLabel* label)
        : QObject(label), label_(label), least_(label->minimumHeight()) {
        label->installEventFilter(this);
        label->parentWidget()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
            return false;
        if (label_->isVisible() && (label_->width() != width_ || label_->text() != text_)) {
            width_ = label_->width();
            text_ = label_->text();
            label_->setMinimumHeight(least_); // which the next answer is never below
            label_->setMinimumHeight(std::max(least_, label_->heightForWidth(width_)));
        }
        return false;
    }

private:
    QLabel* label_;
    int least_;
    int width_ = 0;
    QString text_;
};

// Otherwise every tab would scroll as soon as the largest has to.
void ignoreHiddenPages(QTabWidget* tabs) {
    for (int index = 0; index < tabs->count(); ++index) {
        const auto policy =
            index == tabs->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        tabs->widget(index)->setSizePolicy(policy, policy);
    }
}

} // namespace

void makeRoomForText(QWidget& window) {
    auto* tabs = window.findChild<QTabWidget*>("tabs");
    ignoreHiddenPages(tabs);
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [tabs] { ignoreHiddenPages(tabs); });
    for (QLabel* label : tabs->findChildren<QLabel*>()) {
        if (label->wordWrap() && label->parentWidget()->layout() != nullptr)
            new WrappedHeight(label);
    }
}

} // namespace mohreh::gui
