#include "core/phrase.h"

#include <atomic>

namespace mohreh::core {
namespace {
std::atomic<Translator> installed = nullptr;
thread_local Translator ofThread = nullptr;
} // namespace

Phrase::operator std::string() const {
    const Translator translator = ofThread != nullptr ? ofThread : installed.load();
    return translator ? translator(english_) : english_;
}

Phrase tr(const char* english) {
    return Phrase(english);
}

ThreadTranslator::ThreadTranslator(Translator translator) : before_(ofThread) {
    ofThread = translator;
}

ThreadTranslator::~ThreadTranslator() {
    ofThread = before_;
}

void setTranslator(Translator translator) {
    installed = translator;
}

} // namespace mohreh::core
