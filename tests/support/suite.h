#pragma once

#include <QObject>

// A test program holds the suites of one layer, and runs the one that its first argument names. A
// suite goes by its file: `kill_test.cpp` is `kill`.
namespace mohreh::test {

bool addSuite(const char* file, QObject* (*make)()) noexcept;
// For a test that needs a second process: this program, with `option` as its first argument.
bool addChildProcess(const char* option, int (*run)(const QStringList& arguments)) noexcept;

// The application object must exist. With no argument, it lists the suites.
int runNamedSuite();

} // namespace mohreh::test

#define MOHREH_SUITE(Class)                                                                        \
    [[maybe_unused]] static const bool suiteIsAdded =                                              \
        mohreh::test::addSuite(__FILE__, []() -> QObject* { return new (Class); });

#define MOHREH_CHILD_PROCESS(option, run)                                                          \
    [[maybe_unused]] static const bool childIsAdded = mohreh::test::addChildProcess(option, run);
