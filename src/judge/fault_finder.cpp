#include "judge/fault_finder.h"

#include "core/progress.h"
#include "judge/error.h"

#include <set>

namespace mohreh::judge {
namespace {

constexpr std::size_t mostFaults = 12;

struct Finding {
    Symptom symptom;
    Trial trial;
    std::size_t symptomsInTrial = 0;
    int count = 0;
};

// A few cases can fit a mistake by chance, so the traps are run as evidence, if they were not.
void addTraps(const Tester& tester, std::vector<Trial>& trials) {
    constexpr int mostTimeOuts = 2;
    if (std::ranges::count(trials, Verdict::WrongAnswer, &Trial::verdict) == 0)
        return;
    int timeOuts = 0;
    for (const std::string& trap : tester.problem().traps()) {
        const auto ran = [&](const Trial& trial) { return trial.test.input == trap; };
        if (timeOuts == mostTimeOuts || std::ranges::any_of(trials, ran))
            continue;
        trials.push_back(tester.attempt(trap));
        timeOuts += trials.back().verdict == Verdict::TimeLimit ? 1 : 0;
    }
}

// Each with the trial that shows it most plainly: with the fewest others, on the shortest input.
std::vector<Finding> findingsIn(std::span<const Trial> trials, const Diagnosis& diagnosis) {
    std::vector<Finding> findings;
    for (const Trial& trial : trials) {
        if (trial.verdict == Verdict::Accepted)
            continue;
        const std::vector<Symptom> symptoms = diagnosis.symptomsOf(trial);
        for (const Symptom& symptom : symptoms) {
            const auto known = std::ranges::find(findings, symptom, &Finding::symptom);
            if (known == findings.end())
                findings.push_back({symptom, trial, symptoms.size(), 1});
            else if (std::pair(symptoms.size(), trial.test.input.size()) <
                     std::pair(known->symptomsInTrial, known->trial.test.input.size()))
                *known = {symptom, trial, symptoms.size(), known->count + 1};
            else
                ++known->count;
        }
    }
    return findings;
}

// Keeps the symptom, so that one fault is not traded for another on some corner case.
void shrink(Finding& finding, const Tester& tester, const Diagnosis& diagnosis, double seconds) {
    const bool isSlow = finding.symptom.verdict == Verdict::TimeLimit;
    const double cost = isSlow ? tester.limits().seconds : 0;
    const core::Stopwatch clock;
    std::set<std::string> tried{finding.trial.test.input};
    bool shrank = true;
    const auto take = [&](const std::string& input) {
        if (clock.seconds() + cost > seconds)
            return true;
        if (!tried.insert(input).second || !diagnosis.mayShow(input, finding.symptom))
            return false;
        Trial trial = tester.attempt(input);
        if (trial.verdict == Verdict::Accepted)
            return false;
        const std::vector<Symptom> symptoms = diagnosis.symptomsOf(trial);
        const auto same = std::ranges::find(symptoms, finding.symptom);
        shrank = same != symptoms.end() && symptoms.size() <= finding.symptomsInTrial;
        if (shrank)
            finding = {*same, std::move(trial), symptoms.size(), finding.count};
        return shrank;
    };
    while (std::exchange(shrank, false))
        tester.problem().offerSimplerCases(std::string(finding.trial.test.input), take);
}

// The verdicts are in by now, and no failure in looking for their causes may take them away.
void investigate(Report& report, const std::function<void()>& work) {
    try {
        work();
    } catch (const core::Cancelled&) {
        return;
    } catch (const Error& error) {
        const core::Message note(core::tr("The search for the cause was cut short:\n{0}"),
                                 error.message);
        if (std::ranges::count(report.notes, note) == 0)
            report.notes.push_back(note);
    }
}

// It would spoil every case, and whatever else goes wrong follows from it.
std::optional<Fault> faultOfFiles(const Tester& tester, std::span<const Trial> trials) {
    const Trial& failed = *std::ranges::find_if(
        trials, [](const Trial& trial) { return trial.verdict != Verdict::Accepted; });
    const std::optional<Symptom> symptom = tester.symptomOfFiles(failed);
    return symptom ? std::optional(tester.faultOf(failed, *symptom)) : std::nullopt;
}

} // namespace

void addFaults(Report& report, Tester& tester, std::vector<Trial> trials, double seconds) {
    std::optional<Fault> ofFiles;
    investigate(report, [&] { ofFiles = faultOfFiles(tester, trials); });
    if (ofFiles) {
        report.faults = {*ofFiles};
        report.verdict = ofFiles->verdict;
        return;
    }
    const std::size_t ownTrials = trials.size();
    investigate(report, [&] { addTraps(tester, trials); });
    const auto diagnosis = tester.problem().diagnose(trials);
    std::vector<Finding> findings = findingsIn(std::span(trials).first(ownTrials), *diagnosis);
    const Verdict first = findings.front().trial.verdict;
    std::ranges::stable_sort(findings, {}, [first](const Finding& finding) {
        const Symptom& symptom = finding.symptom;
        return std::tuple(symptom.isMinor, symptom.verdict != first, symptom.kind.empty(),
                          -finding.count);
    });
    if (findings.size() > mostFaults) {
        report.notes.emplace_back(core::tr("Faults that are left out, as less grave: {0}"),
                                  findings.size() - mostFaults);
        findings.erase(findings.begin() + mostFaults, findings.end());
    }
    const auto passed = std::ranges::find(trials, Verdict::Accepted, &Trial::verdict);
    const TryCase tryCase = [&](const std::string& input) { return tester.attempt(input); };
    const core::Stopwatch clock;
    for (std::size_t left = findings.size(); Finding & finding : findings) {
        const double share = (seconds - clock.seconds()) / static_cast<double>(left--);
        if (finding.trial.test.file.isEmpty())
            investigate(report, [&] { shrink(finding, tester, *diagnosis, share); });
        Fault fault = tester.faultOf(finding.trial, finding.symptom);
        investigate(report, [&] {
            fault.comparison = diagnosis->compare(finding.trial, finding.symptom, tryCase);
        });
        investigate(report, [&] {
            tester.addSanitizerFinding(fault, passed == trials.end() ? nullptr : &passed->test);
        });
        // One bad index can be a crash on one case, and a wrong answer on another.
        if (fault.mistake.empty() ||
            std::ranges::count(report.faults, fault.mistake, &Fault::mistake) == 0)
            report.faults.push_back(std::move(fault));
    }
    report.verdict = report.faults.front().verdict;
    std::ranges::copy(diagnosis->notes(), std::back_inserter(report.notes));
}

} // namespace mohreh::judge
