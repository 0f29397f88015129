#pragma once

#include "cli/arguments.h"

namespace mohreh::cli {

constexpr int exitDone = 0;
constexpr int exitFailureFound = 1;
constexpr int exitBadInput = 2;
constexpr int exitInterrupted = 130;

struct Command {
    QString name; // "wall solve"
    QString operands;
    QString summary;
    QString example;
    int leastOperands;
    int mostOperands;
    QList<QCommandLineOption> options;
    int (*run)(const Arguments&); // gives the exit code, or throws Failure
};

std::vector<Command> othelloCommands();
std::vector<Command> othelloSearchCommands();
std::vector<Command> chessCommands();
std::vector<Command> wallCommands();
std::vector<Command> wallSearchCommands();
std::vector<Command> checkCommands();

} // namespace mohreh::cli
