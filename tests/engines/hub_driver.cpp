#include "engines/hub_driver.h"

#include "engines/seeds.h"
#include "engines/toy_game.h"

namespace mohreh::test {

using namespace engines;

HubDriver::HubDriver(const QString& home, Start start) : hub(home, typesWithToy()) {
    restartSeeds();
    std::vector<Engine*> all = hub.engines();
    all.push_back(&hub);
    for (const Engine* engine : all)
        QObject::connect(engine, &Engine::noticed, [this](const Notice& said) { notice = said; });
    QObject::connect(hub.workspace, &Workspace::warningsChanged,
                     [this](const QStringList& now) { warnings = now; });
    QObject::connect(hub.workspace->replaced, &ReplacedGames::changed,
                     [this](const QList<ReplacedGame>& now) { replaced = now; });
    hub.resume();
    if (start == Start::Resumed)
        settle();
}

void HubDriver::settle() const {
    const QList<Job*> jobs = hub.findChildren<Job*>();
    while (std::ranges::any_of(jobs, &Job::isBusy))
        std::ranges::for_each(jobs, &Job::wait);
}

Document& HubDriver::document(const QString& gameName) const {
    return *hub.game(gameName)->document;
}

QByteArray HubDriver::text(const QString& gameName) const {
    return QByteArray::fromStdString(document(gameName).state()->text([](double) {}));
}

void HubDriver::open(const QString& path) {
    hub.openFiles({path}, "othello");
    settle();
}

void HubDriver::paste(const QString& text) {
    hub.paste(text, "othello");
    settle();
}

void HubDriver::takeSticks(int sticks) const {
    document("toy").edit(static_cast<const ToyState&>(*document("toy").state()).after(sticks));
}

} // namespace mohreh::test
