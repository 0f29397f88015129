#include "core/phrase.h"
#include "gui/icons.h"
#include "gui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>

namespace {

// --help and --version need no display.
bool onlyPrints(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
}

} // namespace

int main(int argc, char** argv) {
    const std::unique_ptr<QCoreApplication> application(onlyPrints({argv, argv + argc})
                                                            ? new QCoreApplication(argc, argv)
                                                            : new QApplication(argc, argv));
    QCoreApplication::setApplicationName("Mohreh");
    QCoreApplication::setApplicationVersion(MOHREH_VERSION);
    mohreh::core::setTranslator([](const char* english) {
        return QCoreApplication::translate("core", english).toStdString();
    });

    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("Othello, infinite chess and the wall."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QObject::tr("A game, script or wall to open."),
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        qCritical("%s", qPrintable(parser.errorText()));
        return 2;
    }
    parser.process(*application);

    QApplication::setWindowIcon(mohreh::gui::icon("mohreh"));
    mohreh::gui::MainWindow window;
    for (const QString& file : parser.positionalArguments())
        window.openFile(file);
    window.show();
    return QApplication::exec();
}
