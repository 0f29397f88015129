#include "judge/package/kattis_data.h"

#include <cmath>

namespace mohreh::judge {
namespace {

using Rule = Scoring::Rule;

// The format has scored groups in two ways. Packages mix their keys, whatever version they state.
const QString legacyKeys = "on_reject grading grader_flags accept_score reject_score range";
const QString newerKeys = "max_score score_aggregation require_pass scoring";
const QString otherKeys = "args output_validator_args output_validator_flags input_validator_args "
                          "input_validator_flags input_visualizer_args output_visualizer_args "
                          "full_feedback hint description";

// What a folder passes on to the folders in it.
struct Inherited {
    QStringList arguments = {};
    QStringList validatorArguments = {};
    QStringList graderFlags = {};
    std::optional<double> acceptScore = {};
    double rejectScore = 0;
    bool breaks = false;
    std::optional<double> mostScore = {};
};

class DataReader {
public:
    DataReader(const PackageFiles& files, const YamlMap& problem, Package& package)
        : files_(files), package_(package), flags_(problem.words("validator_flags")),
          isScored_(problem.words("type").contains("scoring")),
          isLegacy_(problem.text("problem_format_version", "legacy").startsWith("legacy")) {
        for (const QString& name : files.namesUnder("data/")) {
            if (name.contains(".files/"))
                files.refuse(name, core::tr("files beside a case's input"));
            if (name.endsWith("/testdata.yaml") &&
                std::ranges::any_of(YamlMap(files, name).keys(), isLegacyKey))
                isLegacy_ = true;
        }
    }

    Scoring read() {
        const YamlMap settings = settingsOf("data/");
        const Inherited top = inherit({}, settings);
        Scoring sample = readGroup("data/sample/", top);
        sampleTests_ = sample.tests();
        Scoring secret = readGroup("data/secret/", top);
        if (secret.tests().empty() && !files_.namesUnder("generators/").isEmpty())
            files_.caseOf("data/secret", {});
        if (secret.tests().empty())
            package_.notes.emplace_back(core::tr("The package has no tests but its samples."));
        if (!isLegacy_)
            return !isScored_ ? secret : withNewerScores(secret, "data/secret/", 100);
        if (package_.takesCheckersPoints)
            package_.fullPoints = inherit(top, settingsOf("data/secret/")).mostScore;
        // Samples give points only where the package says how many.
        if (top.graderFlags.contains("ignore_sample") || sample.parts.empty() ||
            !inherit(top, settingsOf("data/sample/")).acceptScore)
            return secret;
        sample.name = "sample";
        return withLegacyRule({.parts = {sample, secret}}, top);
    }

private:
    static bool isLegacyKey(const QString& key) { return legacyKeys.split(' ').contains(key); }

    YamlMap settingsOf(const QString& folder) const {
        const QString newer = folder + "test_group.yaml";
        YamlMap settings(files_, files_.has(newer) ? newer : folder + "testdata.yaml");
        settings.refuseKeysBesides(otherKeys + ' ' + (isLegacy_ ? legacyKeys : newerKeys));
        if (settings.text("grading", "default") != "default")
            settings.refuse("grading");
        return settings;
    }

    static Inherited inherit(Inherited all, const YamlMap& settings) {
        for (const auto& [key, words] : {std::pair("args", &all.arguments),
                                         {"output_validator_flags", &all.validatorArguments},
                                         {"output_validator_args", &all.validatorArguments},
                                         {"grader_flags", &all.graderFlags}}) {
            if (settings.has(key))
                *words = settings.words(key);
        }
        if (settings.has("accept_score"))
            all.acceptScore = settings.get<double>("accept_score");
        all.rejectScore = settings.get<double>("reject_score").value_or(all.rejectScore);
        // The format's own default would let the order of the groups decide the mark.
        if (settings.has("on_reject"))
            all.breaks = settings.text("on_reject") == "break";
        if (settings.has("range")) {
            const double most = settings.words("range").value(1).toDouble();
            all.mostScore = most > 0 && std::isfinite(most) ? std::optional(most) : std::nullopt;
        }
        return all;
    }

    Scoring withLegacyRule(Scoring group, const Inherited& settings) const {
        const std::map<QString, Rule> rules{
            {"sum", Rule::Sum}, {"avg", Rule::Mean}, {"min", Rule::Least}, {"max", Rule::Most}};
        const QStringList ofVerdictsOnly{"worst_error", "no_errors", "first_error",
                                         "ignore_sample"};
        for (const QString& flag : settings.graderFlags) {
            if (rules.contains(flag))
                group.rule = rules.at(flag);
            else if (flag == "always_accept")
                group.accepted = Scoring::Accepted::Always;
            else if (flag == "accept_if_any_accepted")
                group.accepted = std::max(group.accepted, Scoring::Accepted::IfAnyIs);
            else if (!ofVerdictsOnly.contains(flag))
                files_.refuseValue("data", "grader_flags", flag);
        }
        group.stopsAtFailure = settings.breaks;
        return group;
    }

    Matching matchingOf(const QString& input, const QStringList& flags) const {
        Matching matching{Matching::Ignores::All, true};
        for (qsizetype index = 0; index < flags.size(); ++index) {
            const QString& flag = flags[index];
            bool isKnown = flag == "case_sensitive" || flag == "space_change_sensitive";
            if (flag == "case_sensitive")
                matching.ignoresCase = false;
            if (flag == "space_change_sensitive")
                matching.ignores = Matching::Ignores::Nothing;
            if (flag == "float_tolerance" || flag == "float_absolute_tolerance")
                matching.absoluteError = flags.value(index + 1).toDouble(&isKnown);
            if (flag == "float_tolerance" || flag == "float_relative_tolerance")
                matching.relativeError = flags.value(index + 1).toDouble(&isKnown);
            if (!isKnown)
                files_.refuseValue(input, "validator_flags", flag);
            index += flag.startsWith("float") ? 1 : 0;
        }
        return matching;
    }

    Scoring readCase(const QString& stem, const Inherited& group) {
        const YamlMap own(files_, stem + ".yaml");
        own.refuseKeysBesides(otherKeys);
        const Inherited settings = inherit(group, own);
        PackedCase test = files_.caseOf(stem + ".in", stem + ".ans");
        test.arguments = settings.arguments;
        test.checkerArguments = flags_ + settings.validatorArguments;
        if (package_.checker.command.isEmpty())
            test.matching = matchingOf(stem + ".in", test.checkerArguments);
        package_.cases.push_back(test);
        Scoring leaf = Scoring::ofCase(static_cast<int>(package_.cases.size()) - 1,
                                       settings.acceptScore.value_or(1));
        leaf.pointsIfFailed = settings.rejectScore;
        return leaf;
    }

    // A group is named as the format names it, less "secret/".
    Scoring readGroup(const QString& folder, const Inherited& outer) {
        const Inherited settings = inherit(outer, settingsOf(folder));
        std::map<QString, bool> isFolder;
        for (const QString& name : files_.namesUnder(folder)) {
            const QString rest = name.sliced(folder.size());
            if (rest.endsWith(".in") && !rest.startsWith('.'))
                isFolder[rest.contains('/') ? rest.section('/', 0, 0) : rest.chopped(3)] =
                    rest.contains('/');
        }
        Scoring group{.name = folder.section('/', 2, -2)};
        for (const auto& [name, holdsCases] : isFolder)
            group.parts.push_back(holdsCases ? readGroup(folder + name + '/', settings)
                                             : readCase(folder + name, settings));
        if (!isLegacy_)
            return group;
        group = withLegacyRule(group, settings);
        if (settings.mostScore && package_.takesCheckersPoints)
            shareOutRange(group, *settings.mostScore, settingsOf(folder).has("range"));
        return group;
    }

    // A group's own range is the scale of its cases, unless it is the sum of several.
    void shareOutRange(const Scoring& group, double most, bool isOwn) {
        const std::size_t shares = group.rule == Rule::Sum ? group.parts.size() : 1;
        for (const Scoring& part : group.parts) {
            if (part.rule != Rule::Case)
                continue;
            package_.cases[part.test].points = most / static_cast<double>(shares);
            if (isOwn && shares == 1)
                package_.cases[part.test].checkerScale = most;
        }
    }

    // A draft of the newer format has the same three settings under "scoring".
    struct NewerScores {
        QString most;
        QString aggregation;
        QStringList required;
    };
    NewerScores newerScoresOf(const QString& folder) const {
        const YamlMap settings = settingsOf(folder);
        const YamlMap draft = settings.map("scoring");
        draft.refuseKeysBesides("score aggregation require-pass require_pass");
        const QString usual = folder == "data/secret/" ? "sum" : "pass-fail";
        NewerScores scores{settings.text("max_score", draft.text("score")),
                           settings.text("score_aggregation", draft.text("aggregation", usual)),
                           settings.words("require_pass") + draft.words("require-pass") +
                               draft.words("require_pass")};
        if (!QStringList{"sum", "min", "pass-fail"}.contains(scores.aggregation))
            files_.refuseValue(settings.file(), "score_aggregation", scores.aggregation);
        return scores;
    }

    // A folder with no settings of its own is no group. Points that are not stated are shared
    // evenly.
    Scoring withNewerScores(const Scoring& read, const QString& folder, double usualPoints) {
        const NewerScores scores = newerScoresOf(folder);
        const bool isUnbounded =
            scores.most == "unbounded" || (scores.most.isEmpty() && usualPoints < 0);
        const double points = isUnbounded             ? -1
                              : scores.most.isEmpty() ? usualPoints
                                                      : scores.most.toDouble();
        const auto folderOf = [](const Scoring& part) { return "data/secret/" + part.name + '/'; };
        const auto isGroup = [&](const Scoring& part) {
            return part.rule != Rule::Case && files_.has(settingsOf(folderOf(part)).file());
        };
        if (std::ranges::any_of(read.parts, isGroup) && !std::ranges::all_of(read.parts, isGroup))
            files_.fail(
                folder,
                core::tr("some of its tests are in groups with settings, and some are not"));
        Scoring group{scores.aggregation == "sum" ? Rule::Sum : Rule::Least, read.name};
        if (std::ranges::all_of(read.parts, isGroup) && scores.aggregation != "pass-fail") {
            double rest = points;
            int unstated = 0;
            for (const Scoring& part : read.parts) {
                rest -= newerScoresOf(folderOf(part)).most.toDouble();
                unstated += newerScoresOf(folderOf(part)).most.isEmpty() ? 1 : 0;
            }
            const double each = isUnbounded || group.rule == Rule::Least
                                    ? points
                                    : std::max(0.0, rest) / std::max(1, unstated);
            for (const Scoring& part : read.parts)
                group.parts.push_back(withNewerScores(part, folderOf(part), each));
        } else {
            const std::vector<int> tests = read.tests();
            const double each =
                points / (group.rule == Rule::Sum ? static_cast<double>(tests.size()) : 1);
            group = Scoring::ofCases(group.rule, tests, isUnbounded ? 1 : each, read.name);
            package_.takesCheckersPoints = package_.takesCheckersPoints || isUnbounded;
            for (const int test : tests)
                package_.cases[test].checkerScale =
                    isUnbounded ? std::nullopt : std::optional(each);
        }
        testsOf_["secret/" + read.name] = read.tests();
        testsOf_["sample"] = sampleTests_;
        for (const QString& name : scores.required) {
            if (!testsOf_.contains(name))
                files_.refuseValue(settingsOf(folder).file(), "require_pass", name);
            std::ranges::copy(testsOf_[name], std::back_inserter(group.needs));
        }
        return group;
    }

    const PackageFiles& files_;
    Package& package_;
    QStringList flags_;
    bool isScored_;
    bool isLegacy_;
    std::vector<int> sampleTests_;
    std::map<QString, std::vector<int>> testsOf_; // the groups so far, which a later one may need
};

} // namespace

void addKattisData(const PackageFiles& files, const YamlMap& problem, Package& package) {
    const Scoring scoring = DataReader(files, problem, package).read();
    if (!problem.words("type").contains("scoring"))
        return;
    if (scoring.tests().empty())
        files.caseOf("data/secret", {});
    package.scoring = scoring;
}

} // namespace mohreh::judge
