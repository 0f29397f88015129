#pragma once

#include "core/encoding_choice.h"

#include <QString>

// A file of a package in UTF-8, with plain line ends and no byte order mark. Both throw Error.
namespace mohreh::judge {

std::string packedText(const QString& path, const QString& shownName,
                       const core::EncodingChoice& encoding = {});
// An input or an answer. A guess at its encoding would decide a mark, so that is refused.
std::string packedCase(const QString& path, const QString& shownName,
                       const core::EncodingChoice& encoding = {});

} // namespace mohreh::judge
