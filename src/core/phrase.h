#pragma once

#include <fmt/format.h>

#include <string>

namespace mohreh::core {

// A sentence for people, from code that has no Qt: core::tr("row {0} is short").with(3).
class Phrase {
public:
    explicit Phrase(const char* english) : english_(english) {}

    template <class... Values>
    std::string with(const Values&... values) const {
        return fmt::vformat(std::string(*this), fmt::make_format_args(values...));
    }

    // In the language that is in use now.
    operator std::string() const;
    const char* english() const { return english_; }

private:
    const char* english_;
};

Phrase tr(const char* english);

// The window installs Qt's translator here; the command line stays in English.
using Translator = std::string (*)(const char* english);
void setTranslator(Translator translator);

// While it lives, its own thread uses this translator instead, as for an export in another
// language.
class ThreadTranslator {
public:
    explicit ThreadTranslator(Translator translator);
    ~ThreadTranslator();
    ThreadTranslator(const ThreadTranslator&) = delete;
    ThreadTranslator& operator=(const ThreadTranslator&) = delete;

private:
    Translator before_;
};

} // namespace mohreh::core
