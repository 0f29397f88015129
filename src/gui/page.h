#pragma once

#include "engines/engine.h"
#include "engines/post.h"
#include "gui/settings.h"

#include <QWidget>

namespace mohreh::gui {

// One tab, on the window's thread. It shows the views of its engine, and keeps nothing else but its
// settings. Its actions are the Game menu.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(engines::Engine* engine) : engine_(engine) {}

    // Only to post to.
    engines::Engine* engine() const { return engine_; }

    virtual void restoreSettings(const QSettings& stored) = 0;
    virtual void storeSettings(QSettings& stored) const = 0;

    // The one that holds this widget or action.
    static const Page& of(const QObject* part) {
        const auto* page = qobject_cast<const Page*>(part);
        return page != nullptr ? *page : of(part->parent());
    }

private:
    engines::Engine* engine_;
};

// Posts a command to the engine of the page that holds `part`.
template <class Engine, class... Parameters, class... Arguments>
void send(const QObject* part, void (Engine::*command)(Parameters...),
          const Arguments&... arguments) {
    engines::post(qobject_cast<Engine*>(Page::of(part).engine()), command, arguments...);
}

// The same at each signal of `part`, with the signal's arguments.
template <class Part, class Signal, class Engine, class... Parameters>
void sendOn(const Part* part, Signal signal, void (Engine::*command)(Parameters...)) {
    QObject::connect(part, signal, part, [part, command](Parameters... arguments) {
        send(part, command, arguments...);
    });
}

// For a part of a view that is shown again only when it has changed.
template <class Part>
bool takeIfChanged(Part& shown, const Part& now) {
    if (shown == now)
        return false;
    shown = now;
    return true;
}

} // namespace mohreh::gui
