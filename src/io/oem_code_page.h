#pragma once

#include <QLocale>

#include <string>

namespace mohreh::io {

// The encoding in which the user's Windows would write the names in a zip: the system's own there,
// and elsewhere that of the user's language.
std::string oemCodePage();
// The language is the system's until this is called. Any thread may call either.
void setLanguageOfUser(const QLocale& locale);

} // namespace mohreh::io
