#include "judge/run/crash.h"

#include <QRegularExpression>

#include <csignal>

namespace mohreh::judge {
namespace {

using core::Message;

QRegularExpression linesLike(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

QRegularExpressionMatch lastMatch(const QString& pattern, const QString& text) {
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : linesLike(pattern).globalMatch(text))
        last = match;
    return last;
}

Message causeOfException(const QString& name) {
    const std::string text = name.toStdString();
    if (name == "IndexError" || name.endsWith("IndexOutOfBoundsException"))
        return {core::tr("it uses an index that is out of range ({0})"), text};
    if (name == "KeyError")
        return {core::tr("it looks up a key that is not there ({0})"), text};
    if (name == "EOFError" || name == "NoSuchElementException")
        return {core::tr("it reads past the end of the input ({0})"), text};
    if (name == "RecursionError" || name == "StackOverflowError")
        return {core::tr("it recurses too deeply ({0})"), text};
    if (name == "SyntaxError" || name == "IndentationError" || name == "TabError")
        return {core::tr("it is not valid Python ({0})"), text};
    if (name == "ModuleNotFoundError")
        return {core::tr("it imports a module that is not installed ({0})"), text};
    return {core::tr("it raises {0}"), text};
}

Message causeOfFinding(const QString& words) {
    const auto says = [&](const char* pattern) { return words.contains(linesLike(pattern)); };
    if (says("signed integer overflow|negation of|left shift"))
        return core::tr("a signed integer overflows");
    if (says("out of bounds|buffer-(over|under)flow|size\\(\\)|insufficient space"))
        return core::tr("it uses an index that is out of range");
    if (says("division by zero|FPE"))
        return core::tr("it divides by zero");
    if (says("stack-overflow"))
        return core::tr("it recurses too deeply");
    if (says("use-after|null pointer|SEGV"))
        return core::tr("it uses memory that is not its own");
    if (says("without returning a value"))
        return core::tr("a function ends without returning its value");
    if (says("ABRT"))
        return core::tr("it aborts, on a failed assertion or an exception that nothing catches");
    return core::tr("it does something that the language leaves undefined");
}

// Windows ends a program with the code of its exception, whose highest bit is set.
Message describeException(std::uint32_t code) {
    const std::string name = fmt::format("0x{:08X}", code);
    if (code == 0xC0000005)
        return {core::tr("It crashed, with the code {0}: it used memory that is not its own."),
                name};
    if (code == 0xC0000094)
        return {core::tr("It crashed, with the code {0}: it divided by zero."), name};
    if (code == 0xC00000FD)
        return {core::tr("It crashed, with the code {0}: its stack overflowed."), name};
    return {core::tr("It crashed, with the code {0}."), name};
}

Message describeSignal(int number) {
    if (number < 0)
        return describeException(static_cast<std::uint32_t>(number));
    if (number == SIGSEGV)
        return {core::tr("It crashed, with signal {0}: it used memory that is not its own."),
                number};
    if (number == SIGFPE)
        return {core::tr("It crashed, with signal {0}: it divided by zero."), number};
    return {core::tr("It crashed, with signal {0}."), number};
}

} // namespace

Message Crash::text() const {
    return line == 0 ? cause : Message(core::tr("{0}, on line {1}"), cause, line);
}

Message legacyEncodingMistake() {
    return core::tr("its source is in an encoding other than UTF-8; save it as UTF-8");
}

Crash exceptionIn(const std::string& errors, const QString& fileName) {
    if (errors.empty())
        return {};
    const QString text = QString::fromStdString(errors);
    static const QRegularExpression undecoded =
        linesLike(R"(^SyntaxError: (Non-UTF-8 code|\(unicode error\) 'utf-8'|.* null bytes).*)");
    if (const QRegularExpressionMatch match = undecoded.match(text); match.hasMatch())
        return {legacyEncodingMistake(), 0, match.captured().toStdString()};
    const QString file = QRegularExpression::escape(fileName);
    const QRegularExpressionMatch java =
        linesLike(R"(^Exception in thread "[^"]*" (?:\w+\.)*([\w$]+).*)").match(text);
    if (java.hasMatch()) {
        return {causeOfException(java.captured(1)),
                linesLike("\\(" + file + ":(\\d+)\\)").match(text).captured(1).toInt(),
                java.captured().toStdString()};
    }
    const QRegularExpressionMatch frame = lastMatch(R"(^  File ".*", line \d+.*)", text);
    const QRegularExpressionMatch python =
        linesLike(R"(^(?:\w+\.)*(\w+)(:.*)?\r?$)").match(text, frame.capturedEnd());
    if (!frame.hasMatch() || !python.hasMatch())
        return {};
    return {
        causeOfException(python.captured(1)),
        lastMatch(R"(^  File "(?:.*[/\\])?)" + file + R"(", line (\d+))", text).captured(1).toInt(),
        python.captured().toStdString()};
}

Crash sanitizerFindingIn(const std::string& errors, const QString& fileName) {
    const QString text = QString::fromStdString(errors);
    const QRegularExpressionMatch finding =
        linesLike(R"(runtime error: \K.*|Assertion '.*' failed|ERROR: AddressSanitizer: \K\S+)")
            .match(text);
    if (!finding.hasMatch())
        return {};
    const QString place = R"([/\\ ])" + QRegularExpression::escape(fileName) + R"(:(\d+))";
    return {causeOfFinding(finding.captured()), linesLike(place).match(text).captured(1).toInt(),
            finding.captured().toStdString()};
}

bool ranOutOfMemory(const Run& run) {
    // It finds Python's MemoryError and Java's OutOfMemoryError.
    const bool saysSo = run.errors.find("MemoryError") != std::string::npos ||
                        run.errors.find("std::bad_alloc") != std::string::npos;
    return run.end == Run::End::TooLarge || (run.code != 0 && saysSo);
}

Message describeEnd(const Run& run, const Limits& limits) {
    if (run.end == Run::End::TooSlow)
        return {core::tr("It ran past {0} s of processor time."), limits.seconds};
    if (run.end == Run::End::Waiting)
        return {core::tr("It had not ended after {0} s by the clock; it seems to be waiting."),
                std::lround(limits.secondsByTheClock())};
    if (ranOutOfMemory(run))
        return {core::tr("It needs more than {0} MB, with its stack."), limits.megabytes};
    if (run.end == Run::End::Flooded)
        return core::tr("It printed far too much, and was stopped.");
    if (run.end == Run::End::FilledFolder)
        return core::tr("It wrote far too much to files, and was stopped.");
    if (run.end == Run::End::Signalled)
        return describeSignal(run.code);
    if (run.code != 0)
        return {core::tr("It ended with the exit code {0}."), run.code};
    return {};
}

} // namespace mohreh::judge
