#include "judge/check.h"

#include "judge/series.h"

namespace mohreh::judge {

Report check(const QStringList& command, const ProblemMaker& makeProblem, const Settings& settings,
             const std::stop_token& stop, const core::Progress& progress) {
    using enum Sandbox::Refuses;
    try {
        Sandbox sandbox(settings.allowsUnconfined ? None : OtherPeoples, {settings.pack}, stop);
        Judge judge(makeProblem, settings, sandbox, stop);
        Series series(judge, command, {},
                      settings.pack.isEmpty() ? Series::Aim::Faults : Series::Aim::Mark, progress);
        series.run(settings.threads);
        Report report = series.report(settings.shrinkingSeconds);
        std::ranges::copy(judge.notes(), std::back_inserter(report.notes));
        if (const core::Message open = sandbox.whatIsOpen(); !open.empty()) {
            report.wasUnconfined = true;
            report.notes.emplace_back(core::tr("The program was not confined: {0}."), open);
        }
        return report;
    } catch (const core::Cancelled&) {
        return {.verdict = Verdict::Interrupted, .stopped = true};
    }
}

} // namespace mohreh::judge
