#include "gui/icons.h"
#include "gui/shell/language.h"
#include "gui/shell/shell.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

#include <span>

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
    QGuiApplication::setDesktopFileName("org.mohreh.Mohreh");

    // The terminal is in English, as mohreh-cli is.
    QCommandLineParser parser;
    parser.setApplicationDescription("Othello, infinite chess and the wall.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A game, script or wall to open.", "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        qCritical("%s", qPrintable(parser.errorText()));
        return 2;
    }
    parser.process(*application);

    mohreh::gui::addPackagedFonts();
    QApplication::setWindowIcon(mohreh::gui::icon("mohreh"));
    mohreh::gui::Shell shell(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                             parser.positionalArguments());
    do
        QApplication::exec();
    while (!shell.mayEnd());
    return 0;
}
