#include "cli/command.h"
#include "cli/console.h"

#include <QCoreApplication>

namespace {

using namespace mohreh::cli;

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto& group : {othelloCommands(), othelloSearchCommands(), chessCommands(),
                              wallCommands(), wallSearchCommands(), checkCommands()})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

std::string overview(const std::vector<Command>& commands, const QString& group) {
    std::string text = "Usage: mohreh-cli COMMAND [options]\n\n";
    QString example;
    for (const Command& command : commands) {
        if (!command.name.startsWith(group))
            continue;
        text += fmt::format("  {:<17}{}\n", command.name.toStdString(),
                            command.summary.section('\n', 0, 0).toStdString());
        example = example.isEmpty() ? command.example : example;
    }
    return text +
           "\nEach command has its own --help; --version prints the version.\n\nExample:\n  " +
           example.toStdString() + '\n';
}

int run(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, "Show this help."});
    try {
        if (!parser.parse(QStringList("mohreh-cli") + words))
            throw UsageError(parser.errorText().toStdString());
        if (parser.isSet("help")) {
            print(fmt::format("Usage: mohreh-cli {} [options]\n{}\nExample:\n  {}\n",
                              (command.name + ' ' + command.operands).trimmed().toStdString(),
                              parser.helpText().section('\n', 1).toStdString(),
                              command.example.toStdString()));
            return exitDone;
        }
        const Arguments arguments(parser);
        if (arguments.operands().size() < command.leastOperands)
            throw UsageError(command.operands.toStdString() + " must be given");
        if (arguments.operands().size() > command.mostOperands) {
            throw UsageError(mohreh::core::quoted(arguments.operands().last().toStdString()) +
                             " is one argument too many");
        }
        return command.run(arguments);
    } catch (const UsageError& error) {
        throw Failure(fmt::format("mohreh-cli {0}: {1}\nSee mohreh-cli {0} --help.",
                                  command.name.toStdString(), error.what()));
    }
}

int dispatch(const QStringList& words) {
    if (words.mid(0, words.indexOf("--"))
            .contains("--version")) { // later words are another program's
        print("mohreh-cli " MOHREH_VERSION "\n");
        return exitDone;
    }
    const auto commands = allCommands();
    QString group;
    for (const Command& command : commands) {
        const QStringList name = command.name.split(' ');
        if (words.mid(0, name.size()) == name)
            return run(command, words.mid(name.size()));
        group = name.first() == words.value(0) ? name.first() : group;
    }
    const QString unknown = words.value(group.isEmpty() ? 0 : 1);
    if (unknown == "--help" || unknown == "-h" || unknown == "help") {
        print(overview(commands, group));
        return exitDone;
    }
    const std::string cause =
        unknown.isEmpty() ? "a command is missing"
                          : mohreh::core::quoted(unknown.toStdString()) + " is not a command";
    throw Failure("mohreh-cli: " + cause + '\n' + overview(commands, group));
}

} // namespace

int main(int argc, char** argv) {
    // Qt would warn, on standard error, about a locale that is not UTF-8. We print UTF-8 in any.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    setUpConsole();
    try {
        const int code = dispatch(QCoreApplication::arguments().mid(1));
        flushOutput();
        return code;
    } catch (const Failure& failure) {
        complain(failure.what());
    } catch (const std::bad_alloc&) {
        complain("mohreh-cli: there is not enough memory; try a lower --memory");
    }
    return exitBadInput;
}
