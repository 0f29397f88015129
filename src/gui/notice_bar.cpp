#include "gui/notice_bar.h"

#include "gui/icons.h"
#include "gui/look.h"
#include "ui_notice_bar.h"

#include <QGuiApplication>

namespace mohreh::gui {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::NoticeBar>()) {
    ui_->setupUi(this);
    connect(ui_->restore, &QToolButton::clicked, this, &NoticeBar::restoreRequested);
    clear();
}

NoticeBar::~NoticeBar() = default;

void NoticeBar::showNotice(const engines::Notice& notice) {
    using Kind = engines::Notice::Kind;
    const bool refusal = notice.kind == Kind::Refusal;
    ui_->message->setText(notice.text);
    ui_->restore->setVisible(notice.kind == Kind::Replaced);
    ui_->symbol->clear();
    QPalette tinted;
    if (!notice.text.isEmpty()) {
        ui_->symbol->setPixmap(
            icon(refusal ? "refusal" : "note").pixmap(QSize(18, 18), devicePixelRatio()));
        tinted.setColor(QPalette::Window, mixed(QGuiApplication::palette().window().color(),
                                                refusal ? alarmColour : accentColour, 0.22));
    }
    setPalette(tinted);
}

} // namespace mohreh::gui
