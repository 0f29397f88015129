#pragma once

#include "core/input_error.h"

#include <QString>

namespace mohreh::test {

// The message that `read` refuses its input with, as from a file named "f"; or "accepted".
template <class Read>
QString refusalOf(const Read& read) {
    try {
        read();
        return "accepted";
    } catch (const core::InputError& error) {
        return QString::fromStdString(error.describe("f"));
    }
}

} // namespace mohreh::test
