#include "gui/shell/language.h"

#include "core/phrase.h"
#include "io/oem_code_page.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLabel>
#include <QLibraryInfo>
#include <QStyle>
#include <QTranslator>

namespace mohreh::gui {
namespace {

// Keys keep the names that are printed on them.
class QtTranslator final : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        const bool key = qstrcmp(context, "QShortcut") == 0 || qstrncmp(source, "Alt+", 4) == 0;
        return key ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

// Loaded once and never freed, since a search's thread may be reading them.
QTranslator& ownPersian() {
    static QTranslator ours;
    [[maybe_unused]] static const bool isLoaded = ours.load(":/translations/mohreh_fa.qm");
    return ours;
}

QList<QTranslator*> persianTranslators() {
    static QtTranslator qt;
    QList<QTranslator*> loaded;
    if (!qt.isEmpty() || qt.load("qtbase_fa", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        loaded << &qt;
    return loaded << &ownPersian();
}

// The command line gives a place as compilers do, which editors can follow.
std::string inEnglish(const char* english) {
    return qstrcmp(english, "{0}:{1}: {2}") == 0 ? "{0}, line {1}: {2}" : english;
}

// lupdate files core::tr under either name, by what it has understood of a file's includes.
std::string inPersian(const char* english) {
    for (const char* context : {"mohreh::core", "core"}) {
        if (const QString text = ownPersian().translate(context, english); !text.isEmpty())
            return text.toStdString();
    }
    return inEnglish(english);
}

} // namespace

QString languageFor(const QString& choice, const QLocale& locale) {
    for (const QString& wanted : QStringList(choice) + locale.uiLanguages()) {
        if (QString language = wanted.section('-', 0, 0); language == "fa" || language == "en")
            return language;
    }
    return "en";
}

core::Translator translatorFor(const QString& language) {
    return language == "fa" ? inPersian : inEnglish;
}

QFont withPersianLetters(QFont font) {
    for (const char* family : {"Vazirmatn", "Noto Sans Arabic UI"}) {
        if (QFontDatabase::hasFamily(family)) {
            font.setFamilies({family, font.family()});
            break;
        }
    }
    return font;
}

void addPackagedFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf"}, QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

void useLanguage(const QString& language) {
    static QFont systemFont;
    static bool wasPersian = false;
    const bool persian = language == "fa";
    core::setTranslator(translatorFor(language));
    // Numbers stand beside coordinates and scripts, and get copied into programs.
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.zeroDigit() == "0" ? system : QLocale(QLocale::English));
    io::setLanguageOfUser(persian ? QLocale(QLocale::Persian) : system);
    if (std::exchange(wasPersian, persian) == persian)
        return;
    for (QTranslator* translator : persianTranslators()) {
        if (persian)
            QCoreApplication::installTranslator(translator);
        else
            QCoreApplication::removeTranslator(translator);
    }
    QApplication::setLayoutDirection(persian ? Qt::RightToLeft : Qt::LeftToRight);
    if (persian)
        systemFont = QApplication::font();
    QApplication::setFont(persian ? withPersianLetters(systemFont) : systemFont);
}

void alignLabelsWithLayout(const QWidget* root) {
    for (QLabel* label : root->findChildren<QLabel*>())
        label->setAlignment(QStyle::visualAlignment(label->layoutDirection(), label->alignment()) |
                            Qt::AlignAbsolute);
}

} // namespace mohreh::gui
