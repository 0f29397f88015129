#pragma once

#include "engines/notice.h"
#include "engines/workspace/chosen_encodings.h"

#include <QObject>

#include <optional>

namespace mohreh::engines {

// What the window is to do once.
struct WindowNews {
    QString tab = {}; // to be brought to the front
    std::optional<Notice> notice = {};
    std::optional<EncodingQuestion> encoding = {}; // that goes with the last notice
    std::optional<QString> copied = {};
    QStringList usedFiles = {};
};

// All that the engines say to the window as a whole, and not to one tab. It lives on the worker
// thread, and the hub puts it in the window's view.
class Messages : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // It takes the place of the last notice, and goes when the person goes on.
    void say(const Notice& notice);
    void offerEncodings(const EncodingQuestion& question);
    // It stays until it is dismissed, behind any notice.
    void warn(const QString& warning);
    // It stays in view, beside any notice, until it is dismissed or `what` is given an empty text.
    void setNotSaved(const QString& what, const QString& text);
    void dismiss(const QString& text);

    void showTab(const QString& name);
    void copyToClipboard(const QString& text);
    void addRecentFile(const QString& path);

    // Each with the newest first.
    const QStringList& warnings() const { return warnings_; }
    QStringList notSaved() const;
    WindowNews takeNews();

signals:
    void changed();

private:
    struct Failure {
        QString what;
        QString text;
    };

    QStringList warnings_;
    QList<Failure> failures_;
    WindowNews news_;
};

} // namespace mohreh::engines
