#pragma once

#include <QPointer>
#include <QTest>

#include <functional>

#define EVENTUALLY(actual, expected)                                                               \
    do {                                                                                           \
        QTRY_COMPARE_WITH_TIMEOUT(actual, expected, mohreh::test::patience());                     \
        mohreh::test::receiveRestOfAnswer();                                                       \
    } while (false)

namespace mohreh::test {

// Searches are slow under the sanitizers, so every wait is generous. None is a test of speed.
// MOHREH_PATIENCE, in milliseconds, makes a failure come sooner.
inline int patience() {
    return qEnvironmentVariable("MOHREH_PATIENCE", "60000").toInt();
}

// The hub of the window under test, if there is such a window.
inline QPointer<QObject> worker;

// The worker answers a command with a view for each tab, and a wait may end between two of them.
inline void receiveRestOfAnswer() {
    if (worker == nullptr)
        return;
    QMetaObject::invokeMethod(worker, "publish", Qt::BlockingQueuedConnection);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
}

inline bool waitFor(const std::function<bool()>& condition) {
    const bool holds = QTest::qWaitFor(condition, patience());
    receiveRestOfAnswer();
    return holds;
}

} // namespace mohreh::test
