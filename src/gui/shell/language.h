#pragma once

#include "core/phrase.h"

#include <QFont>
#include <QLocale>

class QWidget;

namespace mohreh::gui {

// "fa" or "en": the choice if it is one of them, or else the first that the locale prefers.
QString languageFor(const QString& choice, const QLocale& locale = QLocale::system());

// For the sentences of code without Qt. Any thread may use it.
core::Translator translatorFor(const QString& language);
// A font that was made for Persian, where there is one; the given one has what that lacks.
QFont withPersianLetters(QFont font);

// Those in the folder "fonts" beside the program, where a package for Windows has a Persian one.
void addPackagedFonts();

// Sets the words, the direction, the font and the digits of the windows that are made afterwards.
void useLanguage(const QString& language);

// Qt aligns a label by its own text, which would put numbers on the wrong side of a Persian window.
void alignLabelsWithLayout(const QWidget* root);

} // namespace mohreh::gui
