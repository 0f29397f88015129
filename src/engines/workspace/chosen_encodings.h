#pragma once

#include "core/encoding_choice.h"

#include <QString>

namespace mohreh::engines {

// That the window is to offer other encodings for a file, a folder or a zip.
struct EncodingQuestion {
    QString path;
    QString tab; // that has read it
    core::AssumedEncoding assumed;
};

// The encodings that the user has chosen, for every running copy of the program. It is a value, and
// any thread may use it.
class ChosenEncodings {
public:
    explicit ChosenEncodings(QString settingsFile) : file_(std::move(settingsFile)) {}

    // The one that was chosen for this path is stated, and the last one for any game is likely.
    core::EncodingChoice choiceFor(const QString& path) const;
    void remember(const EncodingQuestion& question, const QString& encoding) const;

private:
    QString file_;
};

} // namespace mohreh::engines
