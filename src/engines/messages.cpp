#include "engines/messages.h"

#include <utility>

namespace mohreh::engines {

void Messages::say(const Notice& notice) {
    news_.notice = notice;
    news_.encoding.reset();
    emit changed();
}

void Messages::offerEncodings(const EncodingQuestion& question) {
    news_.encoding = question;
    emit changed();
}

void Messages::warn(const QString& warning) {
    if (!warnings_.contains(warning))
        warnings_.prepend(warning);
    emit changed();
}

void Messages::setNotSaved(const QString& what, const QString& text) {
    failures_.removeIf([&](const Failure& failure) { return failure.what == what; });
    if (!text.isEmpty())
        failures_.prepend({what, text});
    emit changed();
}

void Messages::dismiss(const QString& text) {
    warnings_.removeAll(text);
    failures_.removeIf([&](const Failure& failure) { return failure.text == text; });
    emit changed();
}

void Messages::showTab(const QString& name) {
    news_.tab = name;
    emit changed();
}

void Messages::copyToClipboard(const QString& text) {
    news_.copied = text;
    say({Notice::Kind::Note, tr("Copied.")});
}

void Messages::addRecentFile(const QString& path) {
    news_.usedFiles << path;
    emit changed();
}

QStringList Messages::notSaved() const {
    QStringList texts;
    for (const Failure& failure : failures_)
        texts << failure.text;
    return texts;
}

WindowNews Messages::takeNews() {
    return std::exchange(news_, {});
}

} // namespace mohreh::engines
