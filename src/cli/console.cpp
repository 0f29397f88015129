#include "cli/console.h"

#include "cli/arguments.h"
#include "cli/windows_console.h"

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mohreh::cli {
namespace {

std::atomic<int> signalled = 0; // the signal's number

#ifdef SIGHUP
constexpr std::array terminations{SIGTERM, SIGHUP};
#else
constexpr std::array terminations{SIGTERM, SIGBREAK}; // Ctrl+Break
#endif

void noteSignal(int number) {
    signalled = number;
    std::signal(number, noteSignal); // Windows forgets a handler once it has been called
}

// QFile keeps reading until its buffer is full, which would stall a dialogue through a pipe.
class StandardInput final : public QIODevice {
public:
    StandardInput() { QIODevice::open(ReadOnly | Unbuffered); }
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 size) override {
#ifdef _WIN32
        if (const auto typed = readFromConsole({data, static_cast<std::size_t>(size)}))
            return static_cast<qint64>(*typed);
#endif
        const qint64 count = ::read(0, data, static_cast<unsigned>(size));
        if (count < 0)
            setErrorString(QString::fromLocal8Bit(std::strerror(errno)));
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
};

void write(std::FILE* stream, std::string_view text) {
#ifdef _WIN32
    if (writeToConsole(stream, text))
        return;
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
}

} // namespace

void setUpConsole() {
#ifdef _WIN32
    useBinaryStreams();
#endif
}

std::unique_ptr<QIODevice> standardInput() {
    return std::make_unique<StandardInput>();
}

void print(std::string_view text) {
    write(stdout, text);
}

void flushOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Failure(fmt::format("<stdout>: cannot be written: {}", std::strerror(errno)));
}

void complain(std::string_view message) {
    std::fflush(stdout);
    write(stderr, std::string(message) + '\n');
    std::fflush(stderr);
}

// A signal handler may do no more than set a flag, so a thread passes the request on.
Interruption::Interruption(Signals taken)
    : watcher_([this](const std::stop_token& leave) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any wake;
          while (!leave.stop_requested() && signalled == 0)
              wake.wait_for(lock, leave, std::chrono::milliseconds(10), [] { return false; });
          if (signalled != 0)
              source_.request_stop();
      }) {
    std::signal(SIGINT, noteSignal);
    for (const int number : terminations) {
        // nohup has asked for one to be ignored.
        if (taken == AlsoOnTermination && std::signal(number, noteSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

Interruption::~Interruption() {
    std::signal(SIGINT, SIG_DFL);
    for (const int number : terminations) {
        if (std::signal(number, SIG_DFL) == SIG_IGN)
            std::signal(number, SIG_IGN);
        if (signalled == number) {
            std::fflush(stdout);
            std::raise(number);
        }
    }
}

ProgressLine::~ProgressLine() {
    if (width_ > 0)
        fmt::print(stderr, "\r{:{}}\r", "", width_);
}

void ProgressLine::show(std::string_view text) {
    if (::isatty(2) == 0)
        return;
    width_ = std::max(width_, text.size());
    fmt::print(stderr, "\r{:{}}", text, width_);
}

void ProgressLine::showBar(double done) {
    constexpr int length = 30;
    show(fmt::format("[{:{}}] {:3.0f}%", std::string(static_cast<int>(done * length), '#'), length,
                     100 * done));
}

} // namespace mohreh::cli
