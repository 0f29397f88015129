#pragma once

#include "engines/notice.h"
#include "engines/workspace/part_folder.h"

#include <QObject>

namespace mohreh::engines {

// Something on the worker thread whose work comes back after a restart: a game, or a batch job.
class WorkspacePart : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // The state as it is now. Taking it is quick; another thread does the writing.
    virtual PartFolder::Writer stored() const = 0;
    // Throws core::InputError, having changed nothing. What takes long goes on in the background
    // and may end with `resumeFailed` or `resumeCancelled`.
    virtual void resume(const QJsonObject& state, const PartFolder& folder) = 0;
    virtual bool isResuming() const { return false; }
    // Says everything again, for a new window.
    virtual void announce() = 0;

signals:
    // What is stored is out of date.
    void touched();
    void resumeFailed(const QString& cause);
    void resumeCancelled();
    void noticed(const mohreh::engines::Notice& notice);
};

// Values that only the window understands.
class WindowValues : public WorkspacePart {
    Q_OBJECT

public:
    using WorkspacePart::WorkspacePart;

    void set(const QJsonObject& values) {
        if (std::exchange(values_, values) != values)
            emit touched();
    }

    PartFolder::Writer stored() const override {
        return [values = values_](PartFolder&) { return values; };
    }
    void resume(const QJsonObject& state, const PartFolder& /*folder*/) override {
        values_ = state;
    }
    void announce() override { emit announced(values_); }

signals:
    void announced(const QJsonObject& values);

private:
    QJsonObject values_;
};

} // namespace mohreh::engines
