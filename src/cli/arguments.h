#pragma once

#include "core/text.h"
#include "wall/rules.h"

#include <QCommandLineParser>

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace mohreh::cli {

// Bad usage or bad input. Its text is the whole message.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct UsageError : Failure {
    using Failure::Failure;
};

QCommandLineOption jsonOption();

template <class Number>
Number numberIn(const QString& text, const QString& name, Number least, Number most) {
    const auto number = core::parseNumber<Number>(core::cleaned(text.toStdString()));
    if (!number || !(*number >= least && *number <= most)) {
        throw UsageError(fmt::format("{} must be a {} from {} to {}, not {}", name.toStdString(),
                                     std::is_integral_v<Number> ? "whole number" : "number", least,
                                     most, core::quoted(text.toStdString())));
    }
    return *number;
}

template <class Choice, class Names>
Choice choiceOf(const std::string& word, const char* what, const Names& names) {
    const auto found = std::ranges::find(names, core::lowered(word));
    if (found == names.end())
        throw UsageError(fmt::format("{} must be {} or {}, not {}", what,
                                     fmt::join(names.begin(), names.end() - 1, ", "), names.back(),
                                     core::quoted(word)));
    return static_cast<Choice>(found - names.begin());
}

class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    QStringList operands() const { return parser_.positionalArguments(); }
    // A file's path, which may be given as a file:// URL; "-" stands for standard input, and for a
    // name that was left out.
    QString file(int index = 0) const;
    bool has(const QString& option) const { return parser_.isSet(option); }
    bool json() const { return has("json"); }
    QString text(const QString& option) const { return parser_.value(option); }
    QString path(const QString& option) const;
    // Cleaned, and in lower case.
    std::string word(const QString& option) const;

    template <class Number>
    std::optional<Number> number(const QString& option, Number least,
                                 Number most = std::numeric_limits<Number>::max()) const {
        if (!has(option))
            return std::nullopt;
        return numberIn(parser_.value(option), "--" + option, least, most);
    }

private:
    const QCommandLineParser& parser_;
};

// What every search takes.
QCommandLineOption threadsOption();
QCommandLineOption memoryOption(std::size_t usualBytes);
int threadsOf(const Arguments& arguments);
std::optional<std::size_t> memoryOf(const Arguments& arguments); // in bytes

std::optional<wall::Rules> rulesOf(const Arguments& arguments);

} // namespace mohreh::cli
