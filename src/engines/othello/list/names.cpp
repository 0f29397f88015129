#include "engines/othello/list/names.h"

#include "core/text.h"

#include <QHash>

namespace mohreh::engines {

QString searchKeyOf(const QString& text) {
    // Unicode does not decompose these.
    static const QHash<QChar, QString> plainLetters{
        {u'ي', "ی"}, {u'ى', "ی"}, {u'ك', "ک"},  {u'ة', "ه"},  {u'ە', "ه"},  {u'ـ', ""}, {u'ø', "o"},
        {u'ł', "l"}, {u'đ', "d"}, {u'æ', "ae"}, {u'œ', "oe"}, {u'ß', "ss"}, {u'ı', "i"}};
    QString key;
    for (const QChar letter : QString::fromStdString(core::cleaned(text.toStdString()))
                                  .normalized(QString::NormalizationForm_KD)
                                  .toCaseFolded()) {
        if (letter.isMark() || QStringView(u"'\"’").contains(letter))
            continue;
        key += letter.isPunct() ? " " : plainLetters.value(letter, letter);
    }
    return key.simplified();
}

QStringList searchWordsOf(const QString& typed) {
    return searchKeyOf(typed).split(' ', Qt::SkipEmptyParts);
}

bool holdsAll(const QString& key, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return key.contains(word); });
}

QString identityOf(const QString& name) {
    if (name.startsWith('#') && core::isInteger(name.mid(1).toStdString()))
        return {};
    QStringList words = searchWordsOf(name);
    words.sort();
    return words.join(' ');
}

} // namespace mohreh::engines
