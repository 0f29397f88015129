#include "gui/notice_bar.h"

#include "gui/encoding_menu.h"
#include "gui/icons.h"
#include "gui/job_bar.h"
#include "gui/look.h"
#include "ui_notice_bar.h"

#include <QAccessible>
#include <QPainter>

namespace mohreh::gui {

using engines::Notice;

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::NoticeBar>()), encodings_(new EncodingMenu(this)) {
    ui_->setupUi(this);
    layout()->setContentsMargins(space::wide, 0, space::wide, 0);
    ui_->symbol->setFixedSize(18, 18);
    // A long name must not widen the window.
    ui_->message->setMinimumWidth(1);
    ui_->encoding->setMenu(encodings_);
    connect(encodings_, &EncodingMenu::chosen, this, &NoticeBar::encodingChosen);
    connect(ui_->restore, &QToolButton::clicked, this,
            [this] { emit restoreRequested(notice_.tab); });
    connect(ui_->dismiss, &QToolButton::clicked, this, [this] { emit dismissed(lasting()); });
    refresh();
}

NoticeBar::~NoticeBar() = default;

void NoticeBar::showView(const engines::WindowView& view) {
    if (view.news.notice)
        notice_ = *view.news.notice;
    if (view.news.notice || view.news.encoding)
        offersEncodings_ = view.news.encoding.has_value();
    if (view.news.encoding)
        encodings_->offer(*view.news.encoding);
    const bool isWarned = !view.warnings.isEmpty() && view.warnings != warnings_;
    const bool hasFailed = !view.notSaved.isEmpty() && view.notSaved != notSaved_;
    if ((isWarned || hasFailed) && notice_.kind == Notice::Kind::Note)
        notice_ = {};
    notSaved_ = view.notSaved;
    warnings_ = view.warnings;
    showJobs(view.jobs);
    refresh();
}

void NoticeBar::clear() {
    notice_ = {};
    offersEncodings_ = false;
    refresh();
}

void NoticeBar::showJobs(const std::vector<engines::JobStatus>& jobs) {
    QList<JobBar*> bars = findChildren<JobBar*>();
    while (bars.size() < std::ssize(jobs)) {
        bars << new JobBar(this);
        bars.last()->setContentsMargins(space::margin, 0, space::margin, 0);
        layout()->addWidget(bars.last());
    }
    for (qsizetype index = 0; index < bars.size(); ++index)
        bars[index]->showStatus(index < std::ssize(jobs) ? jobs[index] : engines::JobStatus());
}

// The text that Dismiss is for.
QString NoticeBar::lasting() const {
    if (!notSaved_.isEmpty())
        return notSaved_.first();
    const bool isHidden = !notice_.text.isEmpty() && notice_.kind != Notice::Kind::Replaced;
    return isHidden ? QString() : warnings_.value(0);
}

void NoticeBar::refresh() {
    ui_->encoding->setVisible(offersEncodings_);
    ui_->restore->setVisible(notice_.kind == Notice::Kind::Replaced);
    ui_->dismiss->setVisible(!lasting().isEmpty());
    const QString text = (notice_.text + ' ' + lasting()).trimmed();
    if (text == ui_->message->text())
        return;
    ui_->message->setText(text);
    update();
    if (!text.isEmpty()) {
        QAccessibleEvent alert(ui_->message, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    if (ui_->message->text().isEmpty())
        return;
    const bool refusal = notice_.kind == Notice::Kind::Refusal || !lasting().isEmpty();
    QPainter painter(this);
    const Tone tone = refusal ? Tone::Bad : Tone::Plain;
    painter.fillRect(rect(), washOf(tone, palette()));
    icon(refusal ? "refusal" : "note", tone).paint(&painter, ui_->symbol->geometry());
}

} // namespace mohreh::gui
