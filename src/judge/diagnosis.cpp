#include "judge/diagnosis.h"

#include "core/text.h"
#include "judge/matching.h"

namespace mohreh::judge {
namespace {

core::Message mistakeOfForm(const std::string& expected, const std::string& actual) {
    const auto wordsOf = [](const std::string& text) { return core::split(text, " \t\r\n"); };
    if (actual.starts_with("\xEF\xBB\xBF"))
        return core::tr("its output starts with a byte order mark");
    if (wordsOf(actual) == wordsOf(expected))
        return core::tr("its answer is right, but the spaces or line breaks in it are not");
    if (wordsOf(core::lowered(actual)) == wordsOf(core::lowered(expected)))
        return core::tr("its answer is right, but for capital and small letters");
    if (differsOnlyInDecimals(actual, expected))
        return core::tr("its answer differs only in its decimals");
    return {};
}

} // namespace

CaseResult Trial::result(int number) const {
    return {number, test.file, verdict, qRound(run.seconds * 1000),
            static_cast<int>(run.bytes >> 10)};
}

std::vector<Symptom> Diagnosis::symptomsOf(const Trial& trial) const {
    const Crash& exception = trial.exception;
    if (!exception.cause.empty())
        return {{trial.verdict, exception.cause, exception.text(), exception.line}};
    if (!trial.run.succeeded() || !trial.comments.empty())
        return {{trial.verdict}};
    const core::Message form = mistakeOfForm(trial.test.expected, trial.run.output);
    return {{.kind = form, .isMinor = !form.empty()}};
}

} // namespace mohreh::judge
