#pragma once

#include "core/input_error.h"
#include "core/message.h"

#include <QString>

namespace mohreh::io {

// A failure whose sentence is kept, so that it can follow a change of language.
struct Error : std::runtime_error {
    explicit Error(core::Message what)
        : std::runtime_error(what.text()), message(std::move(what)) {}
    Error(const QString& path, const core::Message& cause)
        : Error(core::Message(core::tr("{0}: {1}"), path.toStdString(), cause)) {}

    core::Message message;
};

inline QString describe(const core::InputError& error, const QString& fileName) {
    return QString::fromStdString(error.describe(fileName.toStdString()));
}

// Runs `work`. A core::InputError comes out as a std::runtime_error that names the file.
template <class Work>
auto namingErrors(const QString& fileName, const Work& work) {
    try {
        return work();
    } catch (const core::InputError& error) {
        throw std::runtime_error(describe(error, fileName).toStdString());
    }
}

} // namespace mohreh::io
