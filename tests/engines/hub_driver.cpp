#include "engines/hub_driver.h"

#include "engines/seeds.h"
#include "engines/toy_game.h"

namespace mohreh::test {

using namespace engines;

HubDriver::HubDriver(const QString& home, Start start)
    : hub(home, {&toyType, 1},
          [this] { return QDateTime::currentDateTime().addMSecs(clockAhead_); }) {
    restartSeeds();
    QObject::connect(&hub, &EngineHub::viewChanged, [this](const WindowView& view) {
        window_ = view;
        notice_ = view.news.notice.value_or(notice_);
    });
    hub.resume();
    if (start == Start::Resumed)
        settle();
}

void HubDriver::settle() {
    const QList<Job*> jobs = hub.findChildren<Job*>();
    while (std::ranges::any_of(jobs, &Job::isBusy))
        std::ranges::for_each(jobs, &Job::wait);
    hub.publish();
}

const WindowView& HubDriver::window() {
    hub.publish();
    return window_;
}

Notice HubDriver::notice() {
    hub.publish();
    return notice_;
}

void HubDriver::forgetNotice() {
    hub.publish();
    notice_ = {};
}

GameEngine& HubDriver::game(const QString& name) const {
    return *hub.findChild<GameEngine*>(name);
}

Document& HubDriver::document(const QString& gameName) const {
    return *game(gameName).document;
}

QByteArray HubDriver::text(const QString& gameName) const {
    return QByteArray::fromStdString(document(gameName).state()->text([](double) {}));
}

void HubDriver::open(const QString& path) {
    hub.opener->openFiles({path}, "othello");
    settle();
}

void HubDriver::paste(const QString& text) {
    hub.opener->paste(text, "othello");
    settle();
}

void HubDriver::takeSticks(int sticks) const {
    document("toy").edit(static_cast<const ToyState&>(*document("toy").state()).after(sticks));
}

} // namespace mohreh::test
