#pragma once

#include "judge/run/source.h"

#include <QStringList>

// Finds compilers and interpreters on the PATH. A `language` is the one that the tool is for, and
// makes the message say what to install.
namespace mohreh::judge {

// The first that there is. Throws MissingTool.
QString toolNamed(const QStringList& names, Language language = Language::None);
// Each of the names in turn, in every folder that has it.
QStringList allToolsNamed(const QStringList& names);

// What a tool needs to read: the libraries and headers that were installed with it.
QStringList foldersOfTool(const QString& path);

[[noreturn]] void failToFind(const QString& tool, Language language);

} // namespace mohreh::judge
