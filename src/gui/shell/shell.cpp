#include "gui/shell/shell.h"

#include "core/zeroed_array.h"
#include "engines/post.h"
#include "gui/access/accessible_board.h"
#include "gui/look.h"
#include "gui/shell/earlier_settings.h"
#include "gui/shell/language.h"
#include "gui/shell/main_window.h"
#include "gui/shell/theme.h"

#include <QCoreApplication>

namespace mohreh::gui {

using engines::EngineHub;
using engines::post;

Shell::Shell(const QString& home, const QStringList& files)
    : hub_(new EngineHub(home)), preferences_(home + "/preferences.ini", QSettings::IniFormat),
      layout_(hub_->workspace->path + "/layout.ini", QSettings::IniFormat) {
    core::giveLargeBlocksBack();
    exposeBoardsToScreenReaders();
    useLanguage(languageFor(Preferences::from(preferences_).language));
    for (const auto& [folder, settings] : {std::pair(home + "/preferences", &preferences_),
                                           {hub_->workspace->path + "/layout", &layout_}}) {
        try {
            takeSettingsFromFolder(folder, *settings);
        } catch (const core::InputError& error) {
            hub_->workspace->setAside(folder, QString::fromUtf8(error.what()));
        }
    }
    migrateLayout(layout_);
    apply(Preferences::from(preferences_));
    hub_->moveToThread(&worker_);
    connect(&worker_, &QThread::finished, hub_, &QObject::deleteLater);
    post(hub_, &EngineHub::resume); // first in the queue, before anything that the window asks
    makeWindow();
    window_->openFiles(files);
    worker_.start();
    connect(&storingLayout_, &QTimer::timeout, this, [this] { window_->storeSettings(layout_); });
    storingLayout_.start(500);
}

Shell::~Shell() {
    window_->storeSettings(layout_);
    qDeleteAll(oldWindows_);
    delete window_;
    // Behind whatever is queued, so that a save that was just asked for still happens.
    QMetaObject::invokeMethod(hub_, [this] {
        hub_->flush();
        worker_.quit();
    });
    worker_.wait();
}

bool Shell::mayEnd() {
    engines::Unfinished left;
    QMetaObject::invokeMethod(hub_, [&] { left = hub_->flush(); }, Qt::BlockingQueuedConnection);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (left.failedSave) {
        window_->show(); // with the reason in its strip
        return false;
    }
    return left.isNothing() || window_->askToLose(left);
}

void Shell::apply(const Preferences& preferences) {
    useTheme(preferences.theme);
    Transition::setEnabled(preferences.animations);
    language_ = languageFor(preferences.language);
    useLanguage(language_);
}

void Shell::choose(const Preferences& preferences) {
    preferences.storeIn(preferences_);
    const QString before = language_;
    apply(preferences);
    if (language_ == before)
        return;
    MainWindow* old = window_;
    old->storeSettings(layout_);
    makeWindow();
    post(hub_, &EngineHub::updateAll);
    old->hide();
    old->deleteLater(); // its menu is still on the stack
    oldWindows_.removeAll(nullptr);
    oldWindows_ << old;
}

void Shell::makeWindow() {
    window_ = new MainWindow(hub_, Preferences::from(preferences_));
    connect(window_, &MainWindow::preferencesChanged, this, &Shell::choose);
    window_->restoreSettings(layout_);
    window_->show();
}

} // namespace mohreh::gui
