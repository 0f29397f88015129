#pragma once

#include <QIODevice>

#include <memory>
#include <stop_token>
#include <string_view>
#include <thread>

// The terminal, and the few calls to the operating system that it takes.
namespace mohreh::cli {

// Before any input or output.
void setUpConsole();

// A read gives what has arrived, without waiting for more.
std::unique_ptr<QIODevice> standardInput();

void print(std::string_view text);
// Throws Failure if the results could not be written.
void flushOutput();
void complain(std::string_view message);

// While it lives, Ctrl+C asks for a stop and no longer ends the program.
class Interruption {
public:
    // With the second, so do SIGTERM and SIGHUP, which end the program when this is destroyed.
    enum Signals { OnlyOnCtrlC, AlsoOnTermination };

    explicit Interruption(Signals taken = OnlyOnCtrlC);
    ~Interruption();

    std::stop_token token() const { return source_.get_token(); }
    bool happened() const { return source_.stop_requested(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

// One line on standard error that is rewritten in place, if that is a terminal.
class ProgressLine {
public:
    ~ProgressLine();
    void show(std::string_view text);
    void showBar(double done);

private:
    std::size_t width_ = 0;
};

} // namespace mohreh::cli
