#include "judge/report.h"

#include "core/text.h"
#include "judge/error.h"
#include "judge/run/source.h"

#include <fmt/ranges.h>

namespace mohreh::judge {

core::Message titleOf(Verdict verdict) {
    const std::array titles{
        core::tr("Accepted"),         core::tr("Wrong answer"),  core::tr("Time limit"),
        core::tr("Memory limit"),     core::tr("Runtime error"), core::tr("Interrupted"),
        core::tr("Does not compile"), core::tr("Skipped"),       core::tr("The checker failed")};
    return titles.at(static_cast<std::size_t>(verdict));
}

QString Fault::headline() const {
    QString text = QString::fromStdString((mistake.empty() ? titleOf(verdict) : mistake).text());
    if (!text.isEmpty() && !text.section(' ', 0, 0).contains('_')) // is_mate is a name
        text[0] = text[0].toUpper();
    return text;
}

std::string Fault::details() const {
    return std::string(core::trimmed(core::textOf(notes) + '\n' + errors));
}

std::string Report::mistakes() const {
    std::vector<std::string> known;
    for (const Fault& fault : faults) {
        if (!fault.mistake.empty())
            known.push_back(fault.mistake.text());
    }
    return fmt::to_string(fmt::join(known, "; "));
}

std::string Report::summaryOfNotes() const {
    std::vector<std::string> sentences;
    std::vector<core::Message> all = notes;
    if (!faults.empty() && faults.front().mistake.empty() && !faults.front().notes.empty())
        all.insert(all.begin(), faults.front().notes.front());
    for (const core::Message& note : all) {
        const std::string text = note.text();
        sentences.push_back(text.substr(0, std::min({text.find(":\n"), text.find('\n')})));
    }
    return fmt::to_string(fmt::join(sentences, " "));
}

Report reportOf(const CompileError& error, const QString& sourcePath) {
    return {.verdict = Verdict::CompileError,
            .notes = {error.message},
            .source = Source(sourcePath).listing(),
            .compilersLine = error.line};
}

std::vector<MistakeCount> commonMistakes(std::span<const Report* const> reports) {
    std::vector<MistakeCount> counts;
    for (const Report* report : reports) {
        for (const Fault& fault : report->faults) {
            const Fault& firstOfKind = *std::ranges::find(report->faults, fault.kind, &Fault::kind);
            if (fault.kind.empty() || &firstOfKind != &fault)
                continue;
            const auto counted = std::ranges::find(counts, fault.kind, &MistakeCount::kind);
            if (counted == counts.end())
                counts.push_back({fault.kind, 1});
            else
                ++counted->programs;
        }
    }
    std::ranges::stable_sort(counts, std::greater(), &MistakeCount::programs);
    return counts;
}

} // namespace mohreh::judge
