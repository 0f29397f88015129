#pragma once

#include <QObject>

#include <functional>

namespace mohreh::engines {

// Calls a method of an engine on the engine's own thread, and does not wait for it.
template <class Engine, class Method, class... Arguments>
void post(Engine* engine, Method method, const Arguments&... arguments) {
    QMetaObject::invokeMethod(
        engine, [=] { std::invoke(method, engine, arguments...); }, Qt::QueuedConnection);
}

} // namespace mohreh::engines
