#pragma once

#include <QStringList>

namespace mohreh::engines {

// A name as it is searched for: without case, accents or punctuation, and with the Arabic and
// Persian forms of a letter alike.
QString searchKeyOf(const QString& text);

// What a person has typed, as the parts that a search key must all hold.
QStringList searchWordsOf(const QString& typed);
bool holdsAll(const QString& key, const QStringList& words);

// The same for one whole name, whatever the order of its words. It is empty for no name, and for
// the number that stands for one in WTHOR.
QString identityOf(const QString& name);

} // namespace mohreh::engines
