#include "support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTest>

#include <iostream>
#include <map>
#include <memory>

namespace mohreh::test {
namespace {

auto& suites() {
    static std::map<QString, QObject* (*)()> all;
    return all;
}

auto& childProcesses() {
    static std::map<QString, int (*)(const QStringList&)> all;
    return all;
}

} // namespace

bool addSuite(const char* file, QObject* (*make)()) noexcept {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), make).second;
}

bool addChildProcess(const char* option, int (*run)(const QStringList&)) noexcept {
    return childProcesses().emplace(option, run).second;
}

int runNamedSuite() {
    QStringList arguments = QCoreApplication::arguments();
    const QString name = arguments.value(1);
    if (childProcesses().contains(name))
        return childProcesses()[name](arguments.mid(2));
    if (!suites().contains(name)) {
        std::cerr << "Name a suite, and then any of Qt Test's arguments:\n";
        for (const auto& suite : suites())
            std::cerr << "  " << suite.first.toStdString() << '\n';
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(suites()[name]());
    return QTest::qExec(suite.get(), arguments);
}

} // namespace mohreh::test
