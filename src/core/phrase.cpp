#include "core/phrase.h"

#include <atomic>

namespace mohreh::core {
namespace {
std::atomic<Translator> installed = nullptr;
}

Phrase tr(const char* english) {
    const Translator translator = installed;
    return Phrase(translator ? translator(english) : english);
}

void setTranslator(Translator translator) {
    installed = translator;
}

} // namespace mohreh::core
